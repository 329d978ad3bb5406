// A student's work outlasts other views, Back and a restart, and nothing outlives what it was about.
import {
  button,
  cell,
  expect,
  expectPieces,
  expectStats,
  open,
  setSize,
  pickPuzzle,
  queensAt,
  sentence,
  stat,
  test,
} from "./app.js";
import { CLASHES, answerClash } from "./hosts.js";

const FOUR = [0, 4, 7, 5];
const tab = (page, name) => page.getByRole("link", { name }).click();

async function place(page, columns) {
  for (const [row, col] of columns.entries()) await cell(page, row, col).click();
}

/** Opens the page as a bookmark does, with no fragment. */
async function restart(page) {
  await page.goto("about:blank");
  await open(page, "");
}

test("a cleared board comes back after another view, Back and a restart", async ({ page }) => {
  await open(page);
  await place(page, FOUR);
  await button(page, "Clear").click();
  await tab(page, "Solutions");
  await page.goBack();
  await button(page, "Undo").click();
  await expectPieces(page, queensAt(FOUR));
  await button(page, "Redo").click();
  await restart(page);
  await expectPieces(page, []);
  await button(page, "Undo").click();
  await expectPieces(page, queensAt(FOUR));
});

test("Watch it being found and Open in Play leave the board, and claim no credit", async ({ page }) => {
  await open(page);
  await place(page, FOUR);
  await page.getByLabel("Tap to block squares instead").check();
  await expect(sentence(page)).toContainText("to block it");
  await cell(page, 7, 7).click();
  await tab(page, "Solutions");
  await button(page, "Watch it being found").click();
  await expectStats(page, { solutions: 1 });
  await tab(page, "Play");
  await expectPieces(page, queensAt(FOUR));
  await tab(page, "Solutions");
  await button(page, "Open in Play").click();
  await expect(sentence(page)).toHaveText(/^This is a solution.*Undo brings your own board back/);
  await page.keyboard.press("Control+z");
  await expectPieces(page, queensAt(FOUR));
});

test("the knight's path comes back after Find me a tour, and each puzzle keeps its board", async ({ page }) => {
  await open(page);
  await place(page, FOUR);
  await pickPuzzle(page, "Knight");
  await page.getByText("Board 8 × 8").first().click();
  await setSize(page, 6);
  await button(page, "Closed tour").click();
  await cell(page, 5, 0).click();
  await expectPieces(page, []);
  await cell(page, 5, 0).click();
  await button(page, "Find me a tour").click();
  await expect(sentence(page)).toContainText("The computer finished it");
  await restart(page);
  await expect(page.getByText("Closed 6 × 6")).toBeVisible();
  await button(page, "Undo").click();
  await expectPieces(page, ["5,0"]);
  await pickPuzzle(page, "Queens");
  await expectPieces(page, queensAt(FOUR));
});

test("a lesson keeps its search and its board, and a knight lesson keeps the set", async ({ page }) => {
  await open(page, `view=practice&${CLASHES}`);
  await answerClash(page, 0);
  await tab(page, "Learn");
  await cell(page, 0, 1).click();
  await button(page, /^7 /).click();
  await button(page, /^1 /).click();
  await expect(cell(page, 0, 1)).toHaveAttribute("data-piece");
  await button(page, /^7 /).click();
  await tab(page, "Practice");
  await expectStats(page, { right: 1 });
  await expect(page.getByText("Pass mark 60%")).toBeVisible();

  await open(page, "view=learn&lesson=3");
  // Each figure fills when its own worker answers, so "the first" means nothing until all have.
  await expect(page.locator(".live-board:empty")).toHaveCount(0);
  const figure = page.locator(".live-board", { has: button(page, "Open in Watch") }).first();
  await button(figure, "Next solution").click();
  await expectStats(figure, { solutions: 1 });
  await button(figure, "Open in Watch").click();
  await button(page, "Back to the lesson").click();
  await expectStats(figure, { solutions: 1 });
  await restart(page);
  await tab(page, "Learn");
  await expect(page.locator("#lesson-title")).toContainText("Lesson 3");
  await expectStats(figure, { solutions: 1 });
});

test("a long count is kept, and needs no worker the second time", async ({ page }) => {
  await open(page, "view=solutions&n=15");
  await expectStats(page, { total: 2_279_184 }, { timeout: 45_000 });
  await page.addInitScript(() => (globalThis.Worker = undefined));
  await page.reload();
  await expectStats(page, { total: 2_279_184, unique: 285_053 });
});

test("a family's chosen board is in the link, and in its file's name", async ({ page }) => {
  await open(page, "view=solutions&families=1");
  await page.locator('[data-number="1"][data-member="2"]').click();
  await tab(page, "Play");
  await tab(page, "Solutions");
  await expect(page).toHaveURL(/member=3/);
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "SVG").click()]);
  expect(file.suggestedFilename()).toBe("queens-families-8x8-1-3.svg");
});

test("Solutions drops a filter whose queens are gone, and a notice about another list", async ({ page }) => {
  await open(page);
  await place(page, FOUR);
  await button(page, "See the solutions").click();
  await expect(page.locator(".figure").first()).toHaveText("1solution");
  await tab(page, "Play");
  await button(page, "Clear").click();
  await tab(page, "Solutions");
  await expectStats(page, { total: 92 });
  await page.getByText("Save or print").click();
  await Promise.all([page.waitForEvent("download"), button(page, "Save the file").click()]);
  await expect(page.getByText(/is ready/)).toBeVisible();
  await setSize(page, 3);
  await expectStats(page, { total: 0 });
  await expect(page.getByText(/is ready/)).toHaveCount(0);
  await page.getByText("Save or print").click();
  await expect(button(page, "Save the file")).toBeDisabled();
});

test("Share and the tabs take the step on show during playback", async ({ page }) => {
  const step = async () => Number(await stat(page, "step").getAttribute("data-value"));
  await open(page, "view=watch&n=10");
  await page.getByLabel("Speed").selectOption("100 steps/s");
  await button(page, "Run").click();
  await expect.poll(step).toBeGreaterThan(20);
  await button(page, "Share").click();
  expect(Number(await page.getByRole("dialog").getByLabel("Open at", { exact: true }).inputValue())).toBeGreaterThan(
    20,
  );
  await page.keyboard.press("Escape");
  await tab(page, "Play");
  await tab(page, "Watch");
  await expect.poll(step).toBeGreaterThan(20);
});

test("a second Practice tab follows the first, so its first click counts", async ({ page, context }) => {
  const other = await context.newPage();
  for (const each of [page, other]) await open(each, `view=practice&${CLASHES}`);
  await answerClash(page, 0);
  await button(page, "Next exercise").click();
  await expectStats(other, { right: 1 });
  await expect(button(other, "Submit")).toBeVisible();
  await answerClash(other, 1);
  await expectStats(other, { right: 2 });
});

test("a link escaped by an embed code or a chat opens what it names", async ({ page }) => {
  for (const link of ["view=watch&amp;n=6&amp;at=end", encodeURIComponent("view=watch&n=5&at=end")]) {
    await open(page, link);
    await expectStats(page, { solutions: link.includes("amp") ? 4 : 10 });
  }
});
