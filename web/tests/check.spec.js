import { readFileSync } from "node:fs";
import {
  PHONE,
  button,
  expect,
  expectAccessible,
  expectPieces,
  expectStats,
  open,
  sentence,
  test,
  trackWorkers,
} from "./app.js";
import { FIXTURES, TOUR, box, check, choose, file, sample, saved } from "./checking.js";

test("every sample gets its verdict as the text changes", async ({ page }) => {
  await open(page, "view=check");
  for (const expected of JSON.parse(readFileSync(new URL("expected.json", FIXTURES), "utf8"))) {
    await box(page).fill(sample(expected.file.replace(".txt", "")));
    if (expected.question) {
      await expect(sentence(page)).toContainText("?");
      continue;
    }
    await expectStats(page, { boards: expected.boards, valid: expected.valid, distinct: expected.distinct_valid });
    const causes = () => page.locator("[data-cause]").evaluateAll((all) => all[0]?.dataset.cause ?? null);
    await expect.poll(causes, expected.file).toBe(expected.cause);
  }
});

test("a wrong board is drawn, leads to its line, and its bug can be watched", async ({ page }) => {
  await check(page, sample("queens-braces"));
  await expect(page.getByRole("grid")).toHaveCount(4);
  await expect(page.getByRole("grid").first().locator("[data-conflict]")).toHaveCount(2);
  await button(page, "Line 4").click();
  expect(await box(page).evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toBe(
    "{ 1, 3, 0, 4, 2 }",
  );
  await button(page, "Watch this bug").click();
  await expect(sentence(page)).toContainText("Illegal placement");
  await expect(page.locator("[data-conflict]")).toHaveCount(2);
  await button(page, "Go to the end").click();
  await expectStats(page, { solutions: 14 });
  await page.goBack();
  await expect(box(page)).toHaveValue(sample("queens-braces"));
  await expectStats(page, { boards: 14 });
});

test("every other sample's bug opens in Watch at a step that goes wrong", async ({ page }) => {
  await open(page, "view=check");
  for (const [name, words] of [
    ["knight-json-grid", "steps on its start again"],
    ["knight-unfinished-grid", "gives up"],
    ["knight-zero-padded-grid", "Missing undo"],
    ["queens-crowded-grids", "Missing undo"],
    ["queens-empty-boards", "saved solution changes"],
    ["queens-short-pairs", "print loop stops"],
  ]) {
    await box(page).fill(sample(name));
    await button(page, "Watch this bug").first().click();
    await expect(sentence(page), name).toContainText(words);
    await button(page, "Back to Check").click();
  }
});

test("a log is replayed to its missing undo, with the tree and the timeline", async ({ page }) => {
  await check(page, "place 0 0\nplace 1 2\nplace 1 3\nplace 2 1\n");
  await button(page, "Replay my program").click();
  await expect(sentence(page)).toContainText("Line 3: Missing undo");
  await button(page, "Step").click();
  await expectPieces(page, ["0,0", "1,2", "1,3"]);
  await expect(page.locator(".tree svg").last()).toBeVisible();
  await expect(page.getByRole("slider")).toHaveAttribute("max", "5");
  await expectAccessible(page);
  await expect(page).toHaveURL(/replay=1/);
  await page.reload();
  await expect(box(page)).toHaveValue(/place 2 1/);
});

test("a knight's log is replayed to its impossible jump", async ({ page }) => {
  await check(page, "place 0 0\nplace 1 2\nplace 2 4\nplace 4 3\nplace 3 2\n");
  await button(page, "Replay my program").click();
  await expect(sentence(page)).toContainText("Line 5");
  await expectPieces(page, ["3,2"]);
});

test("a board too large to draw is checked, and the limits are named", async ({ page }) => {
  // Even columns and then odd ones solve any n that leaves 4 when divided by 6.
  const solution = (n) => Array.from({ length: n }, (_, row) => (2 * row + (row < n / 2 ? 1 : 0)) % n).join(" ");
  await check(page, solution(1000));
  await expectStats(page, { valid: 1 });
  await expect(page.getByText("too large to draw")).toBeVisible();
  await box(page).fill(solution(1006));
  await expect(sentence(page)).toContainText("from 1 to 1,000");
  await choose(page, file("long.txt", Buffer.alloc(2 ** 25 + 1, "1 ")));
  await expect(page.getByRole("alert")).toContainText("limit of 32 MB");
  await expect(box(page)).toHaveValue(solution(1006));
});

test("examples never push out the student's text", async ({ page }) => {
  await check(page, sample("queens-grids"));
  await button(page, "Try an example").click();
  await button(page, "Clear").click();
  await button(page, "Previous text").click();
  await expect(box(page)).toHaveValue(sample("queens-grids"));
});

test("an answer printed twice can be counted twice", async ({ page }) => {
  await check(page, "1 3 0 2\n.Q..\n...Q\nQ...\n..Q.\n");
  await expectStats(page, { boards: 1 });
  await page.getByText("Read it another way").click();
  await page.getByLabel("An answer printed twice counts once").uncheck();
  await expectStats(page, { boards: 2, distinct: 1 });
});

test("questions are answered in place, and an answer does not outlive its text", async ({ page }) => {
  await check(page, sample("queens-blocked-squares-and-count"));
  await button(page, "Blocked squares").click();
  await expect(sentence(page)).toContainText("The count is correct");
  await box(page).fill(sample("queens-grids"));
  await expectStats(page, { boards: 4 });
  await box(page).fill(sample("knight-all-zeros"));
  await page.getByLabel("The start’s row and column").fill("0,1");
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-cause=impossible-start]")).toBeVisible();
  await button(page, "Watch this bug").click();
  await expect(page).toHaveURL(/start=0(,|%2C)1/);
});

test("the task and the reading can be changed, and a damaged line is named", async ({ page }) => {
  await check(page, sample("queens-first-three-then-total"));
  await expect(sentence(page)).toHaveText("3 of 92, all correct.");
  await page.getByLabel("What was asked for").selectOption({ label: "All solutions" });
  await expect(page.locator(".findings")).toContainText("Missing: 89 of 92");
  await expect(page.getByRole("grid")).toHaveCount(3 + 12);
  await page.getByText("Read it another way").click();
  await page.getByLabel("Numbering").selectOption({ label: "0-based" });
  await expectStats(page, { valid: 0 });
  await button(page, "Detect again").click();
  await expectStats(page, { valid: 3 });
  await box(page).fill("1 3 0 2\n<img src=x> 2 0 3 1 7 7 7\n2 0 3 1\n2 0 3 1\n");
  await expect(page.locator(".unread")).toContainText("Line 2<img src=x>");
  await expect(page.locator(".checker img")).toHaveCount(0);
});

test("a long paste survives a killed worker, a wrong file and a reload", async ({ page, context }) => {
  const killWorkers = await trackWorkers(page);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const text = `${sample("queens-grids")}\n`.repeat(10_000);
  await check(page, "1 3 0 2");
  await expectStats(page, { boards: 1 });
  // The worker is killed in the very task that hands it the text.
  await page.evaluate(async (text) => {
    await navigator.clipboard.writeText(text);
    const [worker] = globalThis.workers;
    worker.postMessage = (message) => (Worker.prototype.postMessage.call(worker, message), worker.terminate());
  }, text);
  await box(page).press("ControlOrMeta+a");
  await box(page).press("ControlOrMeta+v");
  await expect(sentence(page)).toHaveText("Checking…");
  await expectStats(page, { boards: 40_000, distinct: 4 }, { timeout: 40_000 });
  expect(await killWorkers()).toBe(2);
  await choose(page, file("a.exe", [77, 90, 0, 0, 0, 1, 2, 0]));
  await expect(page.getByRole("alert")).toContainText("binary file");
  await page.reload();
  expect(await saved(page, "Save the whole text")).toBe(text);
  await button(page, "Clear").click();
  await button(page, "Previous text").click();
  await expectStats(page, { boards: 40_000 }, { timeout: 40_000 });
});

test("a text kept by version 1 is read", async ({ page }) => {
  await page.addInitScript(() => sessionStorage.setItem("backtrack-lab:check-text:v1", "1 3 0 2"));
  await open(page, "view=check");
  await expectStats(page, { valid: 1 });
});

test("an answered start or size does not stick to the next text", async ({ page }) => {
  await check(page, sample("knight-all-zeros"));
  await page.getByLabel("The start’s row and column").fill("0,1");
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-cause=impossible-start]")).toBeVisible();
  await box(page).fill(TOUR);
  await expect(sentence(page)).toContainText("Correct");
  await box(page).fill("92");
  await page.getByLabel("The size").fill("8");
  await page.keyboard.press("Enter");
  await expect(sentence(page)).toHaveText("The count is correct.");
  await expect(page.locator(".verdict .counters")).toHaveCount(0);
  await box(page).fill("1 3 5 0 2 4");
  await expect(sentence(page)).toContainText("correct");
});

test("a locked board decides the size", async ({ page }) => {
  await check(page, "92", "n=6&lock=board");
  await expect(page.getByText("The task: N queens, 6×6.")).toBeVisible();
  await expect(sentence(page)).toHaveText("The count is wrong.");
  await box(page).fill("1 3 0 2");
  await expect(page.locator(".verdict > .sentence")).not.toHaveClass(/success/);
  await box(page).fill("1 3 5 0 2 4");
  await expect(page.locator(".verdict > .sentence")).toHaveClass(/success/);
  await page.getByText("Read it another way").click();
  await expect(page.getByLabel("Board size")).toHaveCount(0);
});

test("a crash and pasted source are explained, and neither is green", async ({ page }) => {
  const crash = `1 3 0 2
Traceback (most recent call last):
  File "q.py", line 12, in solve
    board[row] = col
IndexError: list assignment index out of range`;
  await check(page, crash);
  await expect(page.locator("[data-incident=bad-index]")).toContainText("line 12 of your program");
  await expect(page.locator(".verdict > .sentence")).toHaveClass(/conflict/);
  // A piece of a program, which is too little to run.
  await box(page).fill("for (col = 0; col < 8; col++) {\n  if (safe(row, col)) {\n    solve(row + 1);\n  }\n}\n");
  await expect(page.locator("[data-incident=source-code]")).toBeVisible();
  await expect(page.locator(".verdict > .sentence")).not.toHaveClass(/success/);
  await button(page, "Clear").click();
  await page.getByText("My program prints nothing, or never ends").click();
  await expect(page.locator(".no-output p")).toHaveCount(2);
});

test("a pencilled placement is answered in its own numbering, and a total of 0 has no cause", async ({ page }) => {
  await check(page, "1 5 8 6 3 7 4 2");
  await expect(sentence(page)).toContainText("This is not a solution.");
  await expect(sentence(page)).toContainText("Row 7, column 4");
  await expect(page.locator("[data-cause]")).toHaveCount(0);
  await box(page).fill("1 5 8 6 _ _ _ _");
  await expect(sentence(page)).toContainText("can be finished");
  await box(page).fill("n = 8: 0 solutions");
  await expect(page.locator(".look-at li").first()).toBeVisible();
  await expect(page.locator("[data-cause]")).toHaveCount(0);
});

test("Watch says that it is getting ready while its worker starts", async ({ page }) => {
  await check(page, sample("queens-braces"));
  await expectStats(page, { boards: 14 });
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    const spawn = globalThis.backtrackLab.spawnWorker;
    globalThis.backtrackLab.spawnWorker = () => {
      const [worker, held] = [spawn(), []];
      worker.postMessage = (message) => held.push(message);
      globalThis.release = () => (delete worker.postMessage, held.forEach((message) => post.call(worker, message)));
      return worker;
    };
  });
  await button(page, "Watch this bug").click();
  await expect(page.getByText("Getting the search ready…")).toBeVisible();
  await page.evaluate(() => globalThis.release());
  await expect(sentence(page)).toContainText("Illegal placement");
  await expect(page.getByText("Getting the search ready…")).toHaveCount(0);
});

for (const [lang, theme] of [
  ["en", "light"],
  ["zh", "dark"],
]) {
  test(`it fits a phone and passes axe (${lang}, ${theme})`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await check(page, sample("queens-disc-glyphs"), `lang=${lang}&theme=${theme}`);
    await expectStats(page, { boards: 23 });
    await choose(page, [file("a.txt", "92"), file(`${"b".repeat(80)}.txt`, "1 3 0 2")]);
    await expect(page.locator(".batch .success")).toHaveCount(1);
    await page.locator(".checker details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  });
}
