// Placing queens by hand.
import { PHONE, button, cell, expect, expectPieces, open, queensAt, sentence, test } from "./app.js";

const FIRST_SOLUTION = [0, 4, 7, 5, 2, 6, 1, 3];
const conflicts = (page) => page.locator("[role=gridcell][data-conflict]");

test("eight queens placed by mouse, in any order, are accepted", async ({ page }) => {
  await open(page);
  await expect(page.locator(".task")).toHaveText(/Place 8 queens/);
  for (const row of [5, 0, 7, 2, 1, 6, 3, 4]) await cell(page, row, FIRST_SOLUTION[row]).click();
  await expectPieces(page, queensAt(FIRST_SOLUTION));
  await expect(sentence(page)).toHaveText(/Solved!/);
  await expect(conflicts(page)).toHaveCount(0);
});

test("eight queens placed by keyboard are accepted, from the board's one tab stop", async ({ page }) => {
  await open(page);
  await page.locator("[role=gridcell][tabindex='0']").focus();
  for (const [row, col] of FIRST_SOLUTION.entries()) {
    await page.keyboard.press("Home");
    for (let moved = 0; moved < col; moved++) await page.keyboard.press("ArrowRight");
    await page.keyboard.press(row % 2 ? "Enter" : "Space");
    await page.keyboard.press("ArrowDown");
  }
  await expectPieces(page, queensAt(FIRST_SOLUTION));
  await expect(sentence(page)).toHaveText(/Solved!/);
  await expect(cell(page, 1, 4)).toHaveAccessibleName(/^row 1, column 4, queen/);
});

for (const [row, col, english, chinese] of [
  [2, 6, /along its row by the queen at \(2,\s3\): both are in row 2/, /同行/],
  [5, 3, /along its column by the queen at \(2,\s3\): both are in column 3/, /同列/],
  [4, 5, /↘ diagonal by the queen at \(2,\s3\): \|4\s−\s2\|\s=\s\|5\s−\s3\|\s=\s2/, /主对角线/],
  [5, 0, /↙ diagonal by the queen at \(2,\s3\): \|5\s−\s2\|\s=\s\|0\s−\s3\|\s=\s3/, /副对角线/],
]) {
  test(`a queen at ${row},${col} stays on the board with its conflict explained`, async ({ page }) => {
    await open(page, "queens=2,3");
    await cell(page, row, col).click();
    await expect(sentence(page)).toHaveText(english);
    await expect(conflicts(page)).toHaveCount(2);
    await expect(page.locator(".overlay .attack")).toHaveAttribute("points", new RegExp(`${col}50,${row}50 350,250`));
    await button(page, "中文").click();
    await expect(sentence(page)).toHaveText(chinese);
  });
}

test("strict mode refuses a conflict with the same explanation", async ({ page }) => {
  await open(page, "queens=2,3");
  await page.getByLabel(/^Strict/).check();
  await cell(page, 5, 3).click();
  await expect(sentence(page)).toHaveText(/along its column by the queen at \(2,\s3\).*refused/);
  await expectPieces(page, ["2,3"]);
});

test("a queen is dragged, moved by keys, and lifted; undo, redo and clear follow", async ({ page }) => {
  await open(page, "queens=0,0");
  await cell(page, 0, 0).dragTo(cell(page, 3, 4));
  await expectPieces(page, ["3,4"]);
  await cell(page, 3, 4).press("Shift+ArrowRight");
  await expectPieces(page, ["3,5"]);
  await cell(page, 3, 5).click();
  await expectPieces(page, []);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expectPieces(page, ["3,4"]);
  await button(page, "Redo").click();
  await expectPieces(page, ["3,5"]);
  await button(page, "Clear").click();
  await expectPieces(page, []);
  await page.keyboard.press("Control+z");
  await expectPieces(page, ["3,5"]);
});

test("the array can be typed into, and a bad entry is named", async ({ page }) => {
  await open(page);
  await page.getByLabel("q[0]").focus();
  await page.keyboard.type(FIRST_SOLUTION.join(" "));
  await expect(sentence(page)).toHaveText(/Solved!/);
  await page.getByLabel("q[2]").fill("9");
  await expect(sentence(page)).toHaveText(/“9” does not fit.*0 to 7/);
  await expectPieces(page, queensAt(FIRST_SOLUTION));
});

test("shading marks exactly the attacked squares", async ({ page }) => {
  await open(page, "queens=0,0");
  await page.getByLabel("Shade attacked squares").check();
  await expect(page.getByRole("gridcell", { name: /, attacked/ })).toHaveCount(21);
});

test("the smallest boards say what is true of them", async ({ page }) => {
  for (const n of [2, 3]) {
    await open(page, `n=${n}`);
    await expect(sentence(page)).toHaveText(new RegExp(`${n} × ${n} has no solution`));
  }
  await open(page, "n=1");
  await cell(page, 0, 0).click();
  await expect(sentence(page)).toHaveText(/Solved!/);
});

test("numbering from 1 changes the words and leaves the hooks alone", async ({ page }) => {
  await open(page, "queens=0,0&base=1");
  await cell(page, 1, 1).click();
  await expect(sentence(page)).toHaveText(/Row 2, column 2 is attacked.*\(1,\s1\)/);
  await expect(page.getByLabel("q[1]")).toHaveValue("1");
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, locale: "zh-CN" });

  test("the page is in Chinese, and takes taps", async ({ page }) => {
    await open(page, "n=4");
    for (const [row, col] of [1, 3, 0, 2].entries()) await cell(page, row, col).tap();
    await expect(sentence(page)).toHaveText(/成功了/);
    await expect(sentence(page)).toBeInViewport({ ratio: 1 });
  });

  test("a large board zooms until its squares can be tapped", async ({ page }) => {
    await open(page, "n=32");
    await button(page, "放大").tap();
    await cell(page, 30, 29).tap();
    await expectPieces(page, ["30,29"]);
    expect((await cell(page, 30, 29).boundingBox()).width).toBeGreaterThanOrEqual(24);
  });
});

test("Undo brings back the board that a solution took the place of", async ({ page }) => {
  await open(page, "n=4");
  await cell(page, 2, 2).click();
  await page.getByRole("link", { name: "Solutions" }).click();
  await button(page, "Open in Play").click();
  await expectPieces(page, ["0,1", "1,3", "2,0", "3,2"]);
  await button(page, "Undo").click();
  await expectPieces(page, ["2,2"]);
});

test("an array typed with commas fills every row, across a fixed queen, and 25 is no column", async ({ page }) => {
  await open(page, "fixed=2,7");
  await page.getByLabel("q[0]").focus();
  await page.keyboard.type(`[${FIRST_SOLUTION.join(", ")}]`);
  await expectPieces(page, queensAt(FIRST_SOLUTION));
  await expect(sentence(page)).toHaveText(/Solved!/);
  await open(page, "n=12");
  await page.getByLabel("q[0]").focus();
  await page.keyboard.type("11 25");
  await expect(sentence(page)).toHaveText(/“25” does not fit/);
  await expectPieces(page, ["0,11"]);
});
