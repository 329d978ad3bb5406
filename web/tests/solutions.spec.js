import { readFile } from "node:fs/promises";
import {
  PHONE,
  button,
  cell,
  expect,
  expectAccessible,
  expectPieces,
  expectStats,
  open,
  queensAt,
  sentence,
  stat,
  test,
  trackWorkers,
} from "./app.js";
import { count, keysOf, randomPositions, solutions } from "./queens.js";

const SLOW = { timeout: 25_000 };

const show = (page, keys) => open(page, `view=solutions&${keys}`);
const entry = (page, number) => page.locator(`[role=option][data-number="${number}"]`);
const chosen = (page) => page.locator(".chosen code");
const useCores = (page, cores) =>
  page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);

async function goTo(page, number) {
  await page.getByLabel("Go to number").fill(String(number));
  await page.keyboard.press("Enter");
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await file.path());
}

test.describe("counting", () => {
  test("totals and families are the published ones, unasked up to 16", async ({ page }) => {
    const totals = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512];
    const families = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955];
    await useCores(page, 3);
    for (const [index, total] of totals.entries()) {
      await show(page, `n=${index + 1}`);
      await expectStats(page, { total, unique: families[index] }, SLOW);
    }
  });

  test("the wasm kernel agrees with a plain counter around random fixed queens and blocked squares", async ({
    page,
  }) => {
    test.slow();
    const random = randomPositions(2024);
    // Thirteen open rows and more make lists long enough for the SIMD join, and for splitting it.
    const shapes = [
      [5, 5],
      [8, 7],
      [10, 10],
      [11, 11],
      [12, 11],
      [12, 12],
      [13, 13],
      [14, 13],
      [14, 14],
      [15, 14],
      [16, 14],
      [17, 15],
      [18, 15],
      [19, 15],
      [20, 16],
    ];
    for (const position of [...shapes, ...shapes].map(([n, rows]) => random(n, rows))) {
      await show(page, keysOf(position));
      await expect(stat(page, "total"), keysOf(position)).toHaveAttribute("data-value", String(count(position)), SLOW);
    }
  });

  test("above 16 it estimates and asks, and a cancelled count carries on to the right total", async ({ page }) => {
    test.slow();
    await useCores(page, 2);
    await show(page, "n=18");
    await expect(sentence(page)).toContainText(/needs about \d+ (second|minute)/, SLOW);
    await expect(stat(page, "total")).not.toHaveAttribute("data-value");
    await button(page, "Count").click();
    await page.getByRole("progressbar", { name: "Counting" }).locator("..").getByRole("button").click();
    await expect(button(page, "Count")).toBeVisible();
    await expect.poll(() => page.workers().length).toBe(1);
    await button(page, "Count").click();
    await expectStats(page, { total: 666_090_624, unique: 83_263_591 }, { timeout: 80_000 });
  });

  test("above 20 nothing is claimed, and solutions are still listed", async ({ page }) => {
    await show(page, "n=21");
    await expect(sentence(page)).toContainText("Too large to count");
    await expect(chosen(page)).toHaveText("0 2 4 1 3 8 10 14 20 17 19 16 18 6 11 9 7 5 13 15 12");
    await expect(stat(page, "total")).not.toHaveAttribute("data-value");
  });
});

test.describe("gallery", () => {
  test("365,596 solutions scroll from end to end with few of them drawn", async ({ page }) => {
    await show(page, "n=14");
    await expectStats(page, { total: 365_596 });
    await expect(entry(page, 1)).toBeInViewport();
    await page.getByRole("listbox").evaluate((list) => list.scrollTo(0, list.scrollHeight));
    await expect(entry(page, 365_596)).toBeInViewport({ ratio: 0.9 });
    expect(await page.getByRole("option").count()).toBeLessThan(60);
    await goTo(page, "200,000");
    await expect(chosen(page)).toHaveText(solutions({ n: 14 })[199_999].join(" "));
    await expect(entry(page, 200_000)).toBeInViewport({ ratio: 0.9 });
    await page.reload();
    await expect(entry(page, 200_000)).toBeInViewport({ ratio: 0.9 });
  });

  test("a number outside the list is refused with the range", async ({ page }) => {
    await show(page, "n=8");
    await expectStats(page, { total: 92 });
    for (const typed of ["93", "0", "abc"]) {
      await goTo(page, typed);
      await expect(page.getByRole("alert")).toContainText("from 1 to 92");
      await entry(page, 2).click();
      await expect(page.getByRole("alert")).toHaveCount(0);
    }
  });

  test("the keyboard moves through it, and a solution opens in Play", async ({ page }) => {
    const all = solutions({ n: 8 });
    await show(page, "n=8");
    await expectStats(page, { total: 92 });
    for (const key of ["End", "ArrowLeft"]) await page.getByRole("listbox").press(key);
    await expect(entry(page, 91)).toBeInViewport();
    await expect(chosen(page)).toHaveText(all[90].join(" "));
    await button(page, "Open in Play").click();
    await expectPieces(page, queensAt(all[90]));
  });

  test("a filtered solution opens in Watch at the moment the whole search finds it", async ({ page }) => {
    const all = solutions({ n: 8, blocked: [[0, 0]] });
    const matching = all.filter((columns) => columns[4] === 3);
    await show(page, "n=8&algo=swap&blocked=0,0");
    await expect(cell(page, 4, 3)).toHaveAttribute("data-count", String(matching.length));
    await cell(page, 0, 0).click();
    await expect(page.getByRole("alert")).toContainText("cannot be a filter");
    await cell(page, 4, 3).click();
    await expectStats(page, { total: matching.length });
    await entry(page, 3).click();
    await expect(chosen(page)).toHaveText(matching[2].join(" "));
    await button(page, "Watch it being found").click();
    await expectStats(page, { solutions: all.indexOf(matching[2]) + 1 });
    await expectPieces(page, queensAt(matching[2]));
  });

  test("twelve families hold all 92 solutions", async ({ page }) => {
    await page.setViewportSize({ width: 1366, height: 2200 });
    await show(page, "n=8");
    await button(page, "By symmetry").click();
    const gallery = page.getByRole("listbox");
    await expect(gallery.getByRole("group")).toHaveCount(12);
    await expect(gallery.getByRole("group", { name: "4 solutions" })).toHaveCount(1);
    const labels = await gallery
      .getByRole("option")
      .evaluateAll((options) => options.map((option) => option.ariaLabel));
    expect(labels.map((label) => label.split(": ")[1]).sort()).toEqual(
      solutions({ n: 8 }).map((columns) => columns.join(" ")),
    );
    await gallery.getByRole("option", { name: "Left–right" }).first().click();
    await button(page, "Watch it being found").click();
    await expectStats(page, { solutions: 92 });
  });
});

test.describe("files", () => {
  test("every format holds all the solutions, at the stated size", async ({ page }) => {
    const all = solutions({ n: 5 });
    const grids = all.map((columns) => columns.map((col) => "Q".padStart(col + 1, ".").padEnd(5, ".")));
    const lines = (base, separator) =>
      all.map((columns) => `${columns.map((col) => col + base).join(separator)}\n`).join("");
    const files = {
      "Lists of columns, from 0": lines(0, " "),
      "Lists of columns, from 1": lines(1, " "),
      "Grids of Q and dots": grids.map((rows) => `${rows.join("\n")}\n`).join("\n"),
      "LeetCode 51 (JSON)": `[${grids.map((rows) => JSON.stringify(rows)).join(",\n")}]\n`,
      "CSV, from 0": `row0,row1,row2,row3,row4\n${lines(0, ",")}`,
    };
    await show(page, "n=5");
    await page.getByText("Save or print").click();
    for (const [label, text] of Object.entries(files)) {
      await page.getByLabel("File format").selectOption({ label });
      await expect(page.getByText(`10 solutions: ${text.length} B.`)).toBeVisible();
      expect(String(await download(page, "Save the file"))).toBe(text);
    }
  });

  test("Check reads every format back as complete", async ({ page }) => {
    test.slow();
    for (const [keys, boards] of [
      ["n=8", 92],
      ["n=11&base=1", 2680],
      ["puzzle=knight&n=5", 304],
    ]) {
      await show(page, keys);
      await page.getByText("Save or print").click();
      const files = [];
      for (const label of await page.getByLabel("File format").locator("option").allTextContents()) {
        await page.getByLabel("File format").selectOption({ label });
        files.push([label, await download(page, "Save the file")]);
      }
      await open(page, `view=check&${keys}`);
      for (const [label, buffer] of files) {
        await page.locator("textarea").fill("");
        await expect(stat(page, "boards")).toHaveCount(0);
        await page.locator("input[type=file]").setInputFiles({ name: "saved.txt", mimeType: "text/plain", buffer });
        await expectStats(page, { boards, valid: boards, distinct: boards }, SLOW);
        await expect(page.locator("main"), label).toContainText(/Complete\b.*every (solution|tour from there) is here/);
      }
    }
  });

  test("a file that is too large is refused with its size", async ({ page }) => {
    await show(page, "n=16");
    await page.getByText("Save or print").click();
    await expect(page.getByText("561.4 MB. That is too large to save")).toBeVisible(SLOW);
    await expect(button(page, "Save the file")).toBeDisabled();
  });

  test("one board saves as SVG and as PNG", async ({ page }) => {
    await show(page, "n=4&number=2");
    const svg = String(await download(page, "SVG"));
    expect([...svg.matchAll(/M(\d)00 \d00m/g)].map((match) => match[1]).join(" ")).toBe("2 0 3 1");
    const png = await download(page, "PNG");
    const centres = await page.evaluate(
      async (bytes) => {
        const context = new OffscreenCanvas(1200, 1200).getContext("2d");
        context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        return [0, 1, 2, 3].map((col) => context.getImageData(col * 300 + 150, 180, 1, 1).data[0]);
      },
      [...png],
    );
    expect(centres).toEqual([0xf0, 0xcf, 0x1d, 0xcf]);
  });

  test("printing gives a handout of all 92, without the controls", async ({ page }) => {
    await show(page, "n=8");
    await expectStats(page, { total: 92 });
    await expect(chosen(page)).toHaveText("0 4 7 5 2 6 1 3");
    const pages = String(await page.pdf({ format: "A4" })).match(/\/Type \/Page\b/g);
    expect(pages).toHaveLength(3);
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("heading", { name: "Solutions 1–92 / 92" })).toBeVisible();
    await expect(page.getByRole("figure")).toHaveCount(92);
    await expect(page.getByRole("button")).toHaveCount(0);
  });
});

test.describe("knight", () => {
  test("tours are counted by start square, and one opens in Watch", async ({ page }) => {
    await show(page, "puzzle=knight&n=5");
    await expectStats(page, { total: 1728, "from-start": 304 });
    await cell(page, 0, 1).click();
    await expect(sentence(page)).toContainText("No tour starts on this colour");
    await cell(page, 2, 2).click();
    await expectStats(page, { "from-start": 64 });
    await goTo(page, 64);
    await expect(page.getByRole("heading", { name: "Tour 64" })).toBeVisible();
    const squares = await page
      .locator(".chosen text")
      .evaluateAll((steps) => steps.map((step) => ["y", "x"].map((axis) => step.getAttribute(axis)[0])));
    await button(page, "Watch it being found").click();
    await expectStats(page, { solutions: 64 });
    for (const [index, [row, col]] of squares.entries())
      await expect(cell(page, row, col)).toHaveAttribute("data-step", String(index + 1));
    expect(squares).toHaveLength(25);
  });

  test("a larger count asks first and can be cancelled", async ({ page }) => {
    await show(page, "puzzle=knight&rows=6&cols=7");
    await button(page, "Count").click();
    await expect(sentence(page)).toContainText("Counting");
    await page.locator(".summary").getByRole("button", { name: "Cancel" }).click();
    await expect(sentence(page)).toContainText("Not counted yet");
  });
});

test.describe("a killed worker is replaced", () => {
  test.slow();

  test("with part of a count done", async ({ page }) => {
    const killWorkers = await trackWorkers(page);
    await useCores(page, 2);
    await show(page, "n=17");
    await button(page, "Count").waitFor();
    await killWorkers();
    await button(page, "Count").click();
    await expect(stat(page, "total")).not.toHaveAttribute("data-value");
    await expectStats(page, { total: 95_815_104, unique: 11_977_939 }, { timeout: 80_000 });
  });

  test("while the knight's tours are counted", async ({ page }) => {
    const killWorkers = await trackWorkers(page);
    await show(page, "puzzle=knight&n=6");
    await killWorkers();
    await expect(stat(page, "total")).not.toHaveAttribute("data-value");
    await expectStats(page, { total: 6_637_920 }, { timeout: 80_000 });
  });

  test("when boards are listed and numbered", async ({ page }) => {
    const killWorkers = await trackWorkers(page);
    const all = solutions({ n: 11 });
    const wanted = all.filter((columns) => columns[5] === 0)[299];
    await show(page, "n=11&through=5,0");
    await expect(page.getByText("The whole search finds it")).toBeVisible();
    await killWorkers();
    await goTo(page, 300);
    await expect(chosen(page)).toHaveText(wanted.join(" "), SLOW);
    await expect(page.locator(".chosen")).toContainText(
      `solution ${(all.indexOf(wanted) + 1).toLocaleString("en")}`,
      SLOW,
    );
  });

  test("while a file is written", async ({ page }) => {
    const killWorkers = await trackWorkers(page);
    await show(page, "n=14");
    await expectStats(page, { total: 365_596 });
    await page.getByText("Save or print").click();
    const saved = download(page, "Save the file");
    await page.waitForFunction(() => document.querySelector(".remarks progress")?.value > 0);
    await killWorkers();
    await expect(page.getByRole("progressbar")).toBeVisible();
    const expected = solutions({ n: 14 }).map((columns) => `${columns.join(" ")}\n`);
    expect((await saved).equals(Buffer.from(expected.join("")))).toBe(true);
  });
});

for (const [colorScheme, keys] of [
  ["light", "n=8&families=1"],
  ["dark", "n=10&through=0,2&lang=zh"],
  ["dark", "puzzle=knight&n=5"],
]) {
  test(`it is accessible on a phone: ${colorScheme}, ${keys}`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await page.emulateMedia({ colorScheme });
    await show(page, keys);
    await expect(stat(page, "total")).toHaveAttribute("data-value");
    await expect(page.locator(".chosen")).toBeVisible();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  });
}
