import {
  PHONE,
  button,
  cell,
  expect,
  expectAccessible,
  expectPieces,
  expectStats,
  open,
  pickPuzzle,
  sentence,
  stat,
  test,
  trackWorkers,
} from "./app.js";
import { keysOf, randomPositions, solutions } from "./queens.js";

const outlook = (page) => page.locator(".outlook");
const counts = (page) =>
  page
    .locator("[data-count]")
    .evaluateAll((cells) => cells.map(({ dataset }) => [dataset.row, dataset.col, dataset.count].map(Number)));

test("every move says how many solutions are left", async ({ page }) => {
  await open(page, "n=8");
  await expectStats(page, { completions: 92 });
  await cell(page, 0, 0).click();
  await expectStats(page, { completions: 4 });
  await cell(page, 1, 4).click();
  await expect(outlook(page)).toHaveText("1 way to finish from here.");
  await cell(page, 2, 4).click();
  await expectStats(page, { completions: 0 });
  await button(page, "Undo").click();
  await expectStats(page, { completions: 1 });
  await button(page, "See the solutions").click();
  await expectStats(page, { total: 1 });
});

test("the heat map matches a plain search, around fixed queens and blocked squares", async ({ page }) => {
  const random = randomPositions(6);
  for (const position of [random(8, 8), random(10, 9), random(11, 9), random(12, 11), random(13, 13)]) {
    const all = solutions(position);
    await open(page, `heat=1&${keysOf(position)}`);
    await expectStats(page, { completions: all.length });
    await expect(outlook(page)).toContainText("Each free square");
    const shown = await counts(page);
    expect(shown).toEqual(shown.map(([row, col]) => [row, col, all.filter((columns) => columns[row] === col).length]));
    expect(shown.reduce((sum, [, , count]) => sum + count, 0)).toBe(all.length * (position.n - position.fixed.length));
  }
});

test("a hint comes in three stages, and following hints solves the board", async ({ page }) => {
  await open(page, "n=6");
  for (let placed = 0; placed < 6; placed++) {
    await button(page, "Hint").click();
    await expect(sentence(page)).toContainText("There is a way on");
    await button(page, "Which row?").click();
    await expect(sentence(page)).toContainText("Look at row");
    await expect(page.locator("[role=gridcell].hint")).toHaveCount(0);
    const row = (await sentence(page).textContent()).match(/row (\d)/)[1];
    await button(page, "Which square?").click();
    await page.locator(`.hint[data-row="${row}"]`).click();
  }
  await expect(sentence(page)).toContainText("Solved!");
});

test("a dead end names the fewest queens to take back, which need not be the latest", async ({ page }) => {
  await open(page, "n=6&queens=0,0;1,3;2,5;4,2");
  await expectStats(page, { completions: 0 });
  await expect(outlook(page)).toContainText(/fewest to take back is 1 queen: \(0,\s0\)/);
  await button(page, "Hint").click();
  await expect(sentence(page)).toContainText("impossible");
  await expect(cell(page, 0, 0)).toHaveAccessibleName(/hint/);
  await button(page, "Take back").click();
  await expectPieces(page, ["1,3", "2,5", "4,2"]);
  await expectStats(page, { completions: 1 });
});

test("a puzzle with no solution does not blame the student's queens", async ({ page }) => {
  await open(page, "n=4&fixed=0,0&queens=1,2");
  await expect(outlook(page)).toContainText("no solution, wherever your queens go");
});

test("a board too large to count still gets a hint, and claims only what is proven", async ({ page }) => {
  await open(page, "n=32&queens=0,0;1,2");
  await expect(outlook(page)).toContainText("too large to count");
  await expect(stat(page, "completions")).toHaveCount(0);
  for (const name of ["Hint", "Which row?", "Which square?"]) await button(page, name).click();
  await expect(page.locator("[role=gridcell].hint")).toHaveCount(1);

  // Sixteen rows share fifteen columns: impossible, but by an argument that the search lacks.
  const squares = Array.from({ length: 1024 }, (_, index) => [index >> 5, index % 32]);
  const blocked = squares.filter(([row, col]) => row % 2 === 1 && (col % 2 === 1 || col === 0));
  await open(page, keysOf({ n: 32, fixed: [], blocked }));
  await expect(outlook(page)).toContainText("Not known", { timeout: 20_000 });
});

test("hints=0 turns off every hint in both puzzles, and outlasts a change of board", async ({ page }) => {
  await open(page, "n=6&hints=0&heat=1&onward=1");
  await cell(page, 0, 1).click();
  await expect(sentence(page)).toContainText("is safe");
  await expect(page.locator(".outlook, [data-count]").or(button(page, "Hint"))).toHaveCount(0);
  await pickPuzzle(page, "Knight");
  await cell(page, 0, 0).click();
  await expect(sentence(page)).toContainText("Step 1");
  await expect(page.locator("[data-count]").or(button(page, /Hint|Find me/))).toHaveCount(0);
});

test("the count arrives although its worker is killed", async ({ page }) => {
  const killWorkers = await trackWorkers(page);
  await open(page, "n=17");
  expect(await killWorkers()).toBe(1);
  await expect(stat(page, "completions")).toHaveCount(0);
  await expectStats(page, { completions: 95_815_104 }, { timeout: 25_000 });
});

for (const colorScheme of ["light", "dark"]) {
  test(`hints are accessible on a phone, ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await open(page, "n=8&queens=0,3&heat=1&lang=zh");
    await expectStats(page, { completions: 18 });
    for (const name of ["提示", "哪一行？", "哪一格？"]) await button(page, name).click();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  });
}
