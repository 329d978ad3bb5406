// Replaying the queens' searches from the real worker.
import {
  PHONE,
  button,
  cell,
  expect,
  expectPieces,
  expectStats,
  open,
  setSize,
  queensAt,
  sentence,
  stat,
  test,
} from "./app.js";

const currentLine = (page) => page.locator(".listing [aria-current]");
const stepOf = async (page) => Number(await stat(page, "step").getAttribute("data-value"));

test("it opens paused, finds the first solution after 876 checks, and plays to all 92", async ({ page }) => {
  await open(page);
  await page.getByRole("link", { name: "Watch" }).click();
  await expectStats(page, { step: 0, checks: 0 });
  await button(page, "Next solution").click();
  await expectStats(page, { checks: 876, placements: 113, solutions: 1 });
  await expectPieces(page, queensAt([0, 4, 7, 5, 2, 6, 1, 3]));
  await page.getByLabel("Speed").selectOption("Fastest");
  await button(page, "Run").click();
  await expectStats(page, { step: 19_924, checks: 15_720, placements: 2056, backtracks: 2056, solutions: 92 });
  await expect(sentence(page)).toHaveText(/The search is over: 92 solutions/);
  await button(page, "Previous solution").click();
  await expectPieces(page, queensAt([7, 3, 0, 2, 5, 1, 6, 4]));
  await button(page, "Restart").click();
  await expectStats(page, { step: 0 });
});

test("board, sentence, code and stack move together, forward and back", async ({ page }) => {
  await open(page, "view=watch&n=4");
  const panes = async () => [
    await sentence(page).innerText(),
    await page.locator(".stack").innerText(),
    await page.locator(".listing").innerText(),
  ];
  const seen = [];
  for (let step = 0; step <= 14; step++) {
    await expectStats(page, { step });
    seen.push(await panes());
    if (step === 3) {
      await expect(sentence(page)).toHaveText(/Row 1, column 0 is attacked along its column/);
      await expect(currentLine(page)).toHaveText(/fails/);
      await expect(page.locator(".stack li")).toHaveCount(2);
    }
    await button(page, "Step").click();
  }
  for (let step = 14; step >= 0; step--) {
    await button(page, "Back").click();
    await expectStats(page, { step });
    expect(await panes()).toEqual(seen[step]);
  }
});

test("pause holds the step, and the link reopens it", async ({ page }) => {
  await open(page, "view=watch&n=10");
  await page.getByLabel("Speed").selectOption("100 steps/s");
  await button(page, "Run").click();
  await expect.poll(() => stepOf(page)).toBeGreaterThan(20);
  await button(page, "Pause").click();
  await expect(page).toHaveURL(/at=\d+/);
  const step = Number(page.url().match(/at=(\d+)/)[1]);
  await expectStats(page, { step });
  await page.reload();
  await expectStats(page, { step });
  await expect(button(page, "Run")).toBeVisible();
});

test("after a blur, the board and the stack show the same step", async ({ page }) => {
  await open(page, "view=watch&n=20");
  await page.getByLabel("Speed").selectOption("Fastest");
  await button(page, "Run").click();
  await expect.poll(() => stepOf(page)).toBeGreaterThan(1_000_000);
  await button(page, "Pause").click();
  await expect(page).toHaveURL(/at=\d+/);
  const step = Number(page.url().match(/at=(\d+)/)[1]);
  const shown = async () => {
    await expectStats(page, { step });
    return [await page.locator(".stage").innerText(), await page.locator(".stack li").allInnerTexts()];
  };
  const paused = await shown();
  await page.reload();
  expect(await shown()).toEqual(paused);
});

test("the keyboard drives the transport, and the timeline seeks", async ({ page }) => {
  await open(page, "view=watch");
  await expectStats(page, { step: 0 });
  for (const [key, values] of [
    ["ArrowRight", { step: 1 }],
    ["n", { checks: 876 }],
    ["n", { solutions: 2 }],
    ["p", { checks: 876 }],
    ["End", { step: 19_924 }],
    ["ArrowLeft", { step: 19_923 }],
    ["Home", { step: 0 }],
  ]) {
    await page.keyboard.press(key);
    await expectStats(page, values);
  }
  await page.getByLabel("Timeline").fill("12345");
  await expectStats(page, { step: 12_345 });
});

for (const [algo, checks, data] of [
  ["scan", 15_720, /q\[7\]/],
  ["swap", 5508, /q\[7\]/],
  ["flags", 15_720, /14/],
  ["loop", 15_720, /\[7\]/],
  ["bits", 2056, /free/],
  ["brute", 16_777_216, /q\[7\]/],
]) {
  test(`${algo} ends at its reference numbers, with its code in three languages`, async ({ page }) => {
    await open(page, `view=watch&algo=${algo}&at=end`);
    await expectStats(page, { checks, solutions: 92 }, { timeout: 30_000 });
    await expect(page.locator(".stage")).toHaveText(data);
    await button(page, "Previous solution").click();
    for (const language of ["Java", "C++", "Python"]) {
      await button(page, language).click();
      await expect(page.locator(".listing .success")).toHaveCount(1);
    }
  });
}

test("the goal of one solution ends the search there, and `at` names checks and solutions", async ({ page }) => {
  await open(page, "view=watch&goal=first&at=end");
  await expectStats(page, { checks: 876, solutions: 1 });
  await open(page, "view=watch&algo=swap&at=solution:1");
  await expectStats(page, { checks: 344, solutions: 1 });
  await open(page, "view=watch&at=check:500");
  await expectStats(page, { checks: 500 });
  await open(page, "view=watch&at=solution:93");
  await expect(page.locator(".progress p")).toHaveText(/ends before that/);
});

test("the listing downloads as a whole program", async ({ page }) => {
  await open(page, "view=watch&n=6&code=java");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download the whole program").click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/\.java$/);
  expect((await (await download.createReadStream()).toArray()).join("")).toContain("public static void main");
});

test("the search continues from the student's queens and around blocked squares", async ({ page }) => {
  await open(page, "queens=1,3");
  await button(page, "Watch the search from here").click();
  await button(page, "Go to the end").click();
  await expectStats(page, { solutions: 8 });
  await open(page, "view=watch&blocked=0,0;0,3&continue=1&at=end");
  await expectStats(page, { solutions: 92 - 4 - 18 });
  await open(page, "view=watch&queens=0,0;1,1&continue=1");
  await expect(page.getByRole("alert")).toHaveText(/No search can go on/);
});

test("Compare runs two searches under one transport", async ({ page }) => {
  await open(page, "view=watch");
  await button(page, "Compare").click();
  await expect(page.getByRole("grid")).toHaveCount(2);
  await button(page, "Go to the end").click();
  await expectStats(page, { checks: 15_720, "vs-checks": 16_777_216, "vs-solutions": 92 }, { timeout: 30_000 });
  await expect(page.locator(".costs")).toHaveText(/16,777,216 full boards into 15,720 checks/, { timeout: 30_000 });
  await expect(page.locator(".costs table")).toHaveText(/348,150/, { timeout: 30_000 });
});

test("a search that cannot end in a lifetime says so, and still plays", async ({ page }) => {
  await open(page, "view=watch&n=32");
  await button(page, "Go to the end").click();
  await expect(page.locator(".progress p")).toHaveText(/will not end in a lifetime/);
  await page.getByLabel("Speed").selectOption("Fastest");
  await button(page, "Run").click();
  await expect.poll(() => stepOf(page)).toBeGreaterThan(1_000_000);
  await setSize(page, 4);
  await expectStats(page, { step: 0 });
  await expect(cell(page, 4, 4)).toHaveCount(0);
});

test("a laptop shows every pane without scrolling", async ({ page }) => {
  for (const link of ["algo=scan", "algo=flags", "vs=brute", "puzzle=knight", "puzzle=knight&lang=zh&algo=custom"]) {
    await open(page, `view=watch&at=40&${link}`);
    await expectStats(page, { step: 40 });
    expect(await page.evaluate(() => document.documentElement.scrollHeight), link).toBe(768);
  }
});

test("a phone keeps board, sentence and transport together, with the other panes as tabs", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "view=watch&at=40");
  await expectStats(page, { step: 40 });
  const [said, transport] = [await sentence(page).boundingBox(), await page.locator(".transport").boundingBox()];
  expect(said.y + said.height).toBeLessThanOrEqual(transport.y);
  for (const part of [page.getByRole("grid"), button(page, "Run")]) await expect(part).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("tree")).toBeHidden();
  await button(page, "Tree").click();
  await expect(page.getByRole("treeitem").first()).toBeVisible();
});

test("the board keeps its size while the counters grow", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 768 });
  await open(page, "puzzle=knight&view=watch&algo=clockwise");
  const before = await page.getByRole("grid").boundingBox();
  await page.evaluate(() => (location.hash += "&at=20000000"));
  await expectStats(page, { step: 20_000_000 });
  expect(await page.getByRole("grid").boundingBox()).toEqual(before);
});

test("Compare marks its table's row only for the search on show, and says when there is no tour", async ({ page }) => {
  await open(page, "view=watch&n=6&vs=flags&at=end");
  await expect(page.locator(".costs .current")).toContainText("894");
  await open(page, "view=watch&n=6&fixed=0,1&continue=1&vs=flags&at=end");
  await expect(page.locator(".headline")).toHaveText(/from this start.*168/);
  await expect(page.locator(".costs .current")).toHaveCount(0);
  await open(page, "puzzle=knight&view=watch&rows=3&cols=7&start=1,3&vs=clockwise");
  await expect(page.locator(".headline")).toContainText("There is no tour");
});

test("a hidden page does no indexing until it is shown", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(document, "hidden", { get: () => !globalThis.isShown }));
  await open(page, "view=watch&n=8&at=5");
  await button(page, "Step").click();
  await expectStats(page, { step: 6 });
  await expect(page.locator(".scrubber .note")).toHaveText(/more than \d$/);
  await page.evaluate(() => {
    globalThis.isShown = true;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(page.locator(".scrubber .note")).toContainText("19,924");
});
