// The marks table, on a class whose hand-ins and saved table are those of format version 1.
import { readFileSync } from "node:fs";
import { PHONE, button, expect, expectAccessible, open, test, trackWorkers } from "./app.js";
import { RIGHT_PROGRAM } from "./assignment.js";

const fixture = (name) => readFileSync(new URL(`fixtures/assignment/${name}`, import.meta.url), "utf8").trim();
const [KEYS, CODES] = [fixture("link.txt"), fixture("codes.txt").split("\n")];
const ROSTER = ["学号,姓名", ...[0, 1, 2, 3, 9].map((number) => `002100${number},学生${number}`)].join("\n");
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const column = (page, place) => page.locator(`tbody tr > :nth-child(${place})`);

async function paste(page, text) {
  await page.locator("#marks-codes").fill(text);
  await page.locator(".marks-intake .primary").click();
  await expect(page.locator("#marks-codes")).toHaveValue("");
}

async function openClass(page, keys = "") {
  await open(page, `view=marks&${KEYS}${keys}`);
  await paste(page, CODES.join("\n好的\n"));
  await expect(column(page, 3)).toHaveText(["9", "9", "3", "9"]);
}

test("nothing that comes in is dropped, and the table sorts, filters and saves", async ({ page }) => {
  await openClass(page);
  await page.getByRole("textbox", { name: "Roster" }).fill(ROSTER);
  await paste(page, `${CODES[0].toLowerCase()} ${fixture("other-assignment.txt")}\n某人\n${CODES[1].slice(0, 50)}`);
  await page
    .locator("#marks-files")
    .setInputFiles([
      file("0021005-=王五.py", RIGHT_PROGRAM),
      file("0021006.py", "print(1, 3)\nimport numpy"),
      file("x.rar", "Rar!"),
    ]);
  const statuses = [
    "Handed in",
    "Handed in",
    "Handed in",
    "Handed in",
    "Needs a look",
    "Needs a look",
    "Missing",
    "Another assignment",
    "Unreadable",
    "Damaged code",
  ];
  await expect(column(page, 8)).toHaveText(statuses);
  await expect(page.locator(".marks-table h2")).toHaveText(
    "Handed in: 6 · Need a look: 2 · Missing: 1 · Not counted: 3",
  );

  await page.getByRole("combobox", { name: "Show" }).selectOption("Missing");
  await expect(column(page, 1)).toHaveText(["0021009"]);
  await button(page, /diagonal is never tested/).click();
  await expect(column(page, 1)).toHaveText(["0021002"]);
  await page.getByRole("combobox", { name: "Show" }).selectOption("Everyone");
  await page.getByRole("searchbox").fill("002100");
  for (const order of ["ascending", "descending"]) {
    await button(page, "Total / 9").press("Enter");
    await expect(page.locator("th[aria-sort]")).toHaveAttribute("aria-sort", order);
  }
  await expect(column(page, 3)).toHaveText(["9", "9", "9", "4", "3", "0", "", ""]);

  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "CSV").click()]);
  const lines = readFileSync(await saved.path(), "utf8")
    .trim()
    .split("\r\n");
  expect(lines).toHaveLength(statuses.length + 1);
  expect(lines[5]).toMatch(/^"0021005","王五","Needs a look","4","0","0","4","0",/);
});

test("a student's work opens and replays, and corrections survive a reload", async ({ page }) => {
  await openClass(page);
  await button(page, /^0021002/).click();
  await expect(page.getByText("7 of 8:")).toBeVisible();
  await button(page, "Watch it").click();
  await button(page, "Back to the marks").click();
  const mark = page.getByRole("textbox", { name: /Your mark/ });
  await mark.fill("3");
  await mark.press("Enter");
  await expect(mark).toHaveJSProperty(
    "validationMessage",
    "Give a number from 0 to 2, with two decimals at most, or leave it empty.",
  );
  await mark.fill("1.5");
  await page.getByRole("textbox", { name: "Comment" }).fill("<b>差一步</b>");
  await button(page, /^Q2/).click();
  await button(page, "One move back").click();
  await expect(page.getByText("24 / 25")).toBeVisible();
  await button(page, /^Q3/).click();
  await expect(page.locator(".listing [aria-current]")).toContainText("(col - c)");

  await open(page, "view=check");
  await page.reload();
  await button(page, "Teachers: mark an assignment").click();
  await expect(page.locator("tbody tr").nth(2)).toHaveText(/^0021002.*4\.51\.5\*201Handed in<b>差一步<\/b>$/);
  await button(page, "Empty the table").click();
  await button(page, "Yes, empty it").click();
  await page.reload();
  await expect(page.locator(".marks-intake")).toBeVisible();
  await expect(page.locator("table")).toHaveCount(0);
});

test("marking can be cancelled, and goes on after a worker's death", async ({ page }) => {
  const kill = await trackWorkers(page);
  await open(page, `view=marks&${KEYS}`);
  const slow = (number) =>
    file(`1000${number}.py`, `x = ${number}\nfor i in range(9000000):\n    x += i\n${RIGHT_PROGRAM}`);
  await page.locator("#marks-files").setInputFiles([1, 2, 3, 4, 5, 6].map(slow));
  await expect(page.getByRole("progressbar", { name: "Marking" })).toBeVisible();
  await button(page, "Cancel").click();
  await expect(button(page, "Save as Excel")).toBeDisabled();
  await button(page, "Go on").click();
  await kill();
  await expect(column(page, 3)).toHaveText(Array(6).fill("4"), { timeout: 45_000 });
});

test("a table and a student's work that version 1 stored open whole", async ({ page }) => {
  await page.addInitScript((records) => Object.assign(localStorage, records), JSON.parse(fixture("storage.json")));
  await open(page, "view=marks");
  await expect(column(page, 3)).toHaveText(["9", "9", "4.5", "9", "4", "", ""]);
  await expect(page.locator("tbody")).toContainText("差一步");
  await open(page, `view=assignment&embed=1&${KEYS}`);
  await page.locator("#student-name").fill("张三");
  await page.locator("#student-number").fill("0021");
  await button(page, "Start").click();
  await expect(page.locator(".cm-content")).toContainText("def place");
});

test("it fits a phone and passes axe in Chinese", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openClass(page, "&lang=zh");
  for (const next of [
    page.locator("tbody button").nth(2),
    page.locator(".stops button").nth(2),
    button(page, "成绩表"),
  ]) {
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    await next.click();
  }
  await expect(page.locator("tbody button").nth(2)).toBeFocused();
});
