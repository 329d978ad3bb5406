// The maze, in every view.
import { readFile } from "node:fs/promises";
import { PHONE, button, cell, expect, expectAccessible, expectStats, open, sentence, test } from "./app.js";
import { input, openDialog } from "./hosts.js";

const show = (page, keys) => open(page, `puzzle=maze&${keys}`);
const squares = (list) => list.split(" ").map((pair) => pair.split(",").map(Number));
const mazeInLink = (page) => page.evaluate(() => new URLSearchParams(location.hash.slice(1)).get("maze"));
const SHORTEST = "1,0 2,0 2,1 3,1 4,1 4,2 4,3 4,4";

async function pick(scope, list) {
  for (const [row, col] of squares(list)) await cell(scope, row, col).click();
}

test("a maze is walked by hand, and each bad move is explained", async ({ page }) => {
  await show(page, "view=play");
  await pick(page, "2,2");
  await expect(sentence(page)).toContainText("is not beside");
  await pick(page, "1,0 1,1");
  await expect(sentence(page)).toContainText("is a wall");
  await button(page, "Hint").click();
  await expect(sentence(page)).toContainText("Try");
  await pick(page, SHORTEST.slice(4));
  await expect(sentence(page)).toContainText("You are out! Your path has 8 moves. No path is shorter.");
  await expectAccessible(page);
});

test("walls are drawn by dragging, and the maze before comes back with its own walk", async ({ page }) => {
  await show(page, "view=play&maze=S.../..../..../...E");
  await pick(page, "0,1");
  await page.getByText("Draw walls").click();
  await cell(page, 1, 0).hover();
  await page.mouse.down();
  await cell(page, 1, 3).hover();
  await page.mouse.up();
  await expect.poll(() => mazeInLink(page)).toBe("S.../XXXX/..../...E");
  await expect(sentence(page)).toContainText("This maze has no path");
  await button(page, "Previous maze").last().click();
  await expect.poll(() => mazeInLink(page)).toBe("S.../..../..../...E");
  await page.getByText("Walk", { exact: true }).click();
  await expect(cell(page, 0, 1)).toHaveAttribute("data-piece");
});

test("a textbook's grid is pasted, and a bad one is told why", async ({ page }) => {
  await show(page, "view=play");
  await page.getByText("Maze 5 × 5").click();
  const box = page.getByLabel("Or paste a grid");
  for (const [grid, cause] of [
    ["S..\n..\n..E", "row 2 from the top has 2 squares"],
    ["S.#\n...", "no exit"],
    ["..#\n..E", "no start"],
  ]) {
    await box.fill(grid);
    await button(page, "Use this grid").click();
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await box.fill("{0,0,1},\n{1,0,0},\n{1,1,0}");
  await button(page, "Use this grid").click();
  await expect.poll(() => mazeInLink(page)).toBe("S.X/X../XXE");
});

test("a seed gives the same maze for everyone, and a bad link names its cause", async ({ page }) => {
  await show(page, "view=play&rows=8&cols=12&seed=7");
  await pick(page, "1,0");
  await expect.poll(() => mazeInLink(page)).toMatch(/^SX\.\.\.XX\.\.\.X\.\//);
  await show(page, "view=play&maze=S../...");
  await expect(page.getByText("This maze has no exit")).toBeVisible();
});

test("Watch finds one path, all, and the shortest, and shows what the marks do", async ({ page }) => {
  await show(page, "view=watch&goal=all&at=end");
  await expectStats(page, { solutions: 8 });
  await show(page, "view=watch&goal=all&algo=keep&at=end");
  await expectStats(page, { solutions: 1 });
  await expect(page.getByText("Keeping the marks is right only for one path")).toBeVisible();
  await show(page, "view=watch&goal=best&at=end");
  await expect(page.getByText("the shortest path has 8 moves")).toBeVisible();
  await page.getByLabel("Order of the directions").selectOption("→ ↓ ← ↑");
  await expect(page).toHaveURL(/order=RDLU/);
  await expectAccessible(page);
});

test("the paths are counted, listed and saved", async ({ page }) => {
  await show(page, "view=solutions&maze=S.../..../..../...E");
  await expectStats(page, { total: 184, best: 6 });
  await page.getByText("Save or print").click();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save the file").click()]);
  const numbers = (await readFile(await file.path(), "utf8")).match(/\d+/g);
  expect(numbers).toHaveLength(184 * 16);
});

test("a printed path is checked on the link's maze", async ({ page }) => {
  await show(page, "view=check&goal=first");
  const box = page.getByLabel("What your program printed");
  await box.fill("DDRDDRRR");
  await expect(sentence(page)).toContainText("Correct");
  await box.fill("(0,0) (1,0) (1,1) (2,1) (2,2) (3,2) (4,2) (4,3) (4,4)");
  await expect(sentence(page)).toContainText("is a wall");
  await page.reload();
  await expect(sentence(page)).toContainText("is a wall");
});

test("the lesson and an exercise fit a phone in Chinese", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await show(page, "view=learn&lang=zh");
  await expect(page.getByRole("heading", { name: "第 9 课 迷宫" })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  await show(page, "view=practice&exercise=finish:1:1:maze:DRUL&lang=en");
  await pick(page, "1,0 1,1 2,1 2,2 2,3 3,3 4,3 4,4");
  await button(page, "Submit").click();
  await expectStats(page, { right: 1, tried: 1 });
});

test("Share carries the maze and its search", async ({ page }) => {
  const { dialog, preview } = await openDialog(page, "puzzle=maze&view=watch&maze=S../.X./..E&goal=all&order=RULD");
  await input(dialog, "Open at").fill("end");
  await expectStats(preview, { solutions: 2 });
  await expect(input(dialog, "Link")).toHaveValue(/order=RULD&goal=all&maze=S\.\.\/\.X\.\/\.\.E/);
});
