// Setting an assignment and doing it. engines.spec.js has the whole journey.
import { readFileSync } from "node:fs";
import { PHONE, button, cell, expect, expectAccessible, open, sentence, test } from "./app.js";
import { RIGHT_PROGRAM, WRONG_PROGRAM, keys } from "./assignment.js";

const QUESTIONS =
  "q1.exercise=clash:1:0:scan&q2.program=queens&q2.n=6&q2.languages=java;python&q3.exercise=gap:2:0:scan&q4.board=sudoku";
const assignment = (help) => `view=assignment&embed=1&feedback=${help}&${keys(QUESTIONS)}`;
const stop = (page, number) => page.locator(".stops button").nth(number - 1);
const pieces = (scope) =>
  scope.locator("[data-piece]").evaluateAll((cells) => cells.map(({ dataset }) => [+dataset.row, +dataset.col]));

async function signIn(scope, number, name = "张三") {
  await scope.locator("#student-name").fill(name);
  await scope.locator("#student-number").fill(number);
  await scope.locator("#student-number").press("Enter");
  await expect(scope.locator("[data-piece]").first()).toBeVisible();
}

async function run(page, source) {
  await page.locator("#task-file").setInputFiles({ name: "a.py", mimeType: "text/plain", buffer: Buffer.from(source) });
  await expect(page.locator(".cm-content")).toHaveText(source.replaceAll("\n", ""));
  await button(page, "Run").click();
}

test("two students on one computer have their own questions and their own work", async ({ page, context }) => {
  await open(page, assignment("result"));
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toHaveText("Enter your name.");
  await signIn(page, "0021");
  const first = await pieces(page);
  await cell(page, ...first[0]).click();
  await expect(stop(page, 1).getByRole("img", { name: "answered" })).toBeVisible();
  await page.reload();
  await expect(sentence(page)).toContainText("Picked");

  await button(page, "Not you?").click();
  await signIn(page, "0022", "李四");
  expect(await pieces(page)).not.toEqual(first);
  await expect(page.getByRole("img", { name: "answered" })).toHaveCount(0);

  const later = await context.newPage();
  await open(later, assignment("result"));
  await signIn(later, "２１");
  expect(await pieces(later)).toEqual(first);
  await expect(sentence(later)).toContainText("Picked");
});

test("a student is told no more than the teacher allows", async ({ page }) => {
  await open(page, assignment("none"));
  await signIn(page, "1");
  await expect(button(page, /Check|Give up|Submit/)).toHaveCount(0);
  await stop(page, 2).click();
  await run(page, WRONG_PROGRAM);
  await expect(sentence(page)).toContainText("up to you");
  await expect(page.locator("[data-output]")).toContainText("[5, 4, 3, 2, 1, 0]");

  await open(page, assignment("result"));
  await button(page, "Run").click();
  await expect(sentence(page)).toHaveText("Not right yet. The output is not what the task asks for.");
  await expect(button(page, "Find my bug")).toHaveCount(0);
  await stop(page, 1).click();
  await expect(page.locator("[data-piece]")).toHaveCount(6);
  const queens = await pieces(page);
  const isSafe = ([r, c]) => c !== queens[0][1] && Math.abs(c - queens[0][1]) !== r - queens[0][0];
  for (const queen of [queens[0], queens.find(isSafe)]) await cell(page, ...queen).click();
  await button(page, "Check my answer").click();
  await expect(sentence(page)).toHaveText("Not right yet. Change it, and check again.");

  await open(page, assignment("mistake"));
  await button(page, "Check my answer").click();
  await expect(sentence(page)).toContainText(`(${queens[0].join(", ")})`);
  await stop(page, 2).click();
  await button(page, "Run").click();
  await button(page, "Find my bug").click();
  await expect(sentence(page)).toContainText("Line 9");
  await expect(page.locator(".diff")).toHaveCount(0);
  await button(page, "Step through it").click();
  await expect(button(page, "Edit and run")).toHaveCount(0);
  await button(page, /Back to/).click();
  await run(page, RIGHT_PROGRAM);
  await expect(sentence(page)).toContainText("Correct");

  await stop(page, 3).click();
  await page.locator(".cm-content").getByText("____").dblclick();
  await page.keyboard.type("pass");
  await button(page, "Check my answer").click();
  await expect(sentence(page)).toContainText("Not right for the input");
});

test("an exported assignment is previewed as any student, and reopens as it was", async ({ page }) => {
  await open(page, `view=marks&title=第三周&feedback=none&${keys(QUESTIONS)}`);
  await button(page, "Share").click();
  await expect(page.locator(".share-items > div").nth(2)).toContainText("Few variants");
  await expect(page.locator(".share-items > div").first()).not.toContainText("variants");
  const preview = page.frameLocator("dialog iframe");
  await signIn(preview, "0021");
  await page.getByRole("combobox", { name: "Level of exercise 1" }).selectOption("Hard");
  await expect(preview.locator("[data-piece]")).toHaveCount(10);
  await expectAccessible(page);
  const link = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Download HTML file").click()]);

  await page.goto("about:blank");
  await open(page, "view=play&puzzle=maze");
  await button(page, "Share").click();
  await page.getByRole("combobox", { name: "View" }).selectOption("Assignment");
  await page
    .locator("#share-reopen")
    .setInputFiles({ name: "a.html", mimeType: "text/html", buffer: Buffer.from("<p>") });
  await expect(page.getByText("That file holds no assignment")).toBeVisible();
  await page
    .locator("#share-reopen")
    .setInputFiles({ name: "a.html", mimeType: "text/html", buffer: readFileSync(await saved.path()) });
  await expect(page.getByRole("textbox", { name: "Link", exact: true })).toHaveValue(link);
});

test("a shared Check carries its whole task", async ({ page }) => {
  await open(page, "view=check&n=6&base=1");
  await page.getByRole("combobox", { name: /asked for/i }).selectOption({ index: 3 });
  await page.getByRole("textbox", { name: /Fixed queens/ }).fill("1,2");
  await button(page, "Share").click();
  await page.getByRole("checkbox", { name: "The board" }).check();
  await expect(page.getByRole("textbox", { name: "Link", exact: true })).toHaveValue(/asked=all&task-fixed=0,1/);
  const preview = page.frameLocator("dialog iframe");
  await expect(preview.locator(".set-board")).toContainText("Fixed queens (row,column): 1,2.");
  await preview.locator("textarea").fill("3 6 2 5 1 4");
  await expect(preview.locator(".sentence.conflict").first()).toBeVisible();
  await preview.locator("textarea").fill("2 4 6 1 3 5");
  await expect(sentence(preview)).toContainText("Correct");
});

test("every screen fits a phone and passes axe in Chinese", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, `${assignment("result")}&lang=zh&theme=dark`);
  await expectAccessible(page);
  await signIn(page, "0021");
  for (const number of [2, 4, 5]) {
    await stop(page, number).click();
    await expect(page.locator("#exercise")).toBeVisible();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  }
});
