// Help with a wrong program, its search on a board, and exercises that are answered in code.
import { readFileSync } from "node:fs";
import { PHONE, button, expect, expectAccessible, expectStats, open, sentence } from "./app.js";
import { choose, file } from "./checking.js";
import { test } from "./hosts.js";

const sample = (name) => readFileSync(new URL(`../../crates/runner/tests/samples/${name}`, import.meta.url), "utf8");
const link = (name, keys) => `${keys}&source=${encodeURIComponent(sample(name))}`;
const editor = (page) => page.locator("[contenteditable]");
const stage = (page, name) => page.getByRole("region", { name });
const queens = (page) => page.locator("[data-piece=queen]");

test("help comes in stages, and its edit is applied and undone", async ({ page }) => {
  await open(page, link("queens-01.cpp", "view=check&input=6"));
  await expect(sentence(page)).toContainText("Wrong");
  await button(page, "Find my bug").click();
  const moment = stage(page, "The first wrong step");
  await expect(moment).toBeFocused();
  await expect(moment).toContainText(/“Place\(3\)” returned true.*Row 3, column 2 is attacked.*n = 4/);
  await expect(page.locator(".help")).not.toContainText("Line 33");
  await button(page, "Which line is it?").click();
  await expect(stage(page, "Where to look").locator("[data-line]")).toHaveAttribute("data-line", "33");
  await expect(page.locator(".help")).not.toContainText("abs(");
  await button(page, "Show me the edit").click();
  await expect(page.locator(".diff ins")).toContainText("abs(x[k] - x[j])");
  await expectAccessible(page);
  await button(page, "Apply").click();
  await expectStats(page, { boards: 4, valid: 4 });
  await expect(page.locator(".verdict")).toContainText("also right for n = 4, 5");
  await expect(button(page, "Find my bug")).toHaveCount(0);
  await button(page, "Undo the edit").click();
  await expect(button(page, "Find my bug")).toBeVisible();
});

test("the wrong step opens on the board, and the smaller copy never replaces the student's source", async ({
  page,
}) => {
  // With a second slip, no one edit mends it.
  const twice = sample("queens-15.py").replace("len(self.results)))", "len(self.results) + 7))");
  await open(page, `view=check&source=${encodeURIComponent(twice)}`);
  await button(page, "Find my bug").click();
  await button(page, "Watch it happen").click();
  await expect(sentence(page)).toContainText("“is_safe(3)” returned True");
  await expect(queens(page)).toHaveCount(4);
  await expect(page.locator(".source [aria-current]")).toContainText("return True");
  await expect(page.locator(".board-choice")).toContainText("queens");
  await expectAccessible(page);
  await button(page, "Line by line").click();
  await expect(page.locator(".variables")).toContainText("is_safe(3)");
  await button(page, "Back to Check").click();
  await button(page, "Which line is it?").click();
  await expect(stage(page, "Where to look")).toContainText("this is all that is known");
  await expect(button(page, "Show me the edit")).toHaveCount(0);

  await open(page, link("queens-10.java", "view=check"));
  await button(page, "Find my bug").click();
  await button(page, "Watch it happen").click();
  await expect(page.locator(".source")).toContainText("SIZE = 4");
  await page.locator("header").getByText("Check", { exact: true }).click();
  await expect(editor(page)).toContainText("SIZE = 6");
});

test("a right program's search has the textbook's counts, beside ours, and its link outlasts a reload", async ({
  page,
}) => {
  await open(page, link("queens-03.java", "view=watch&input=6"));
  await button(page, "On the board").click();
  await button(page, "Compare").first().click();
  await expect(page.getByRole("grid")).toHaveCount(2);
  await page.keyboard.press("End");
  const counts = { checks: 894, placements: 152, solutions: 4, "vs-checks": 894, "vs-placements": 152 };
  await expectStats(page, counts);
  await expect(page).toHaveURL(/at=\d{4}/);
  await page.reload();
  await expectStats(page, counts);
  await open(page, link("queens-05.cpp", "view=watch&board=&input=6"));
  await expect(sentence(page)).toContainText("No variable of this program reads as a board");
});

test("a teacher stops the help at a stage, and a student cancels the search", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, link("queens-09.cpp", "view=check&embed=1&help=moment&lang=zh&input=6"));
  await button(page, "帮我找错").click();
  await expect(page.locator(".help")).toContainText("“you[3]”的标记没有撤销");
  await expect(button(page, "是哪一行？")).toHaveCount(0);
  await open(page, link("queens-09.cpp", "view=watch&board=&help=result&input=4"));
  await expect(page.locator(".board-choice")).toBeVisible();
  await expect(page.getByRole("button", { name: /First wrong step/ })).toHaveCount(0);

  // No edit mends two bugs, so the search for one is long.
  const twice = sample("knight-04.c").replace("%2d]", "%2d][0]");
  await open(page, `view=check&source=${encodeURIComponent(twice)}`);
  await button(page, "Find my bug").click();
  await button(page, "Which line is it?").click();
  await button(page, "Cancel").click();
  await expect(stage(page, "Where to look")).toContainText("was stopped");
});

test("several sources get a table, with the line of each bug", async ({ page }) => {
  await open(page, "view=check");
  await choose(
    page,
    ["knight-07.java", "queens-02.py", "queens-11.py", "queens-13.c"].map((name) => file(name, sample(name))),
  );
  const row = (name) => page.getByRole("row", { name });
  await expect(row("knight-07.java")).toContainText("Right");
  await expect(row("queens-11.py")).toContainText(/Wrong.*Line 9/);
  await expect(row("queens-13.c")).toContainText(/Wrong.*Line 25/);
  await expect(row("queens-02.py")).toContainText("reads input");
  await button(page, "queens-02.py").click();
  await page.getByLabel("Input", { exact: true }).fill("6");
  await expect(row("queens-02.py")).toContainText("Right");
});

test("a set in code takes any right answer, and keeps marks and edits through a reload", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "view=practice&set=gap:1:0:scan;fix:1:0:maze:DRUL");
  const fillGap = async (text) => {
    await page.locator(".cm-line.marked").click();
    await page.keyboard.press("End");
    await page.keyboard.press("Shift+Home");
    await page.keyboard.insertText(text);
  };
  await fillGap("if row >");
  await button(page, "Submit").click();
  await expect(sentence(page)).toContainText("Nothing has been handed in");
  await page.reload();
  await expect(editor(page)).toContainText("if row >");
  await button(page, "Reset").click();
  await fillGap("if n <= row:");
  await button(page, "Run").click();
  await expect(page.locator("[data-output]")).toContainText("1 3 5 0 2 4");
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await button(page, "Submit").click();
  await expect(sentence(page)).toContainText("Right.");
  await button(page, "Next exercise").click();
  await button(page, "Java").click();
  await expect(editor(page)).toContainText("public class Main");
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.insertText("// 好了");
  await button(page, "Submit").click();
  await expect(sentence(page)).toContainText("never prints the solution");
  await expect(page.locator(".diff ins")).toContainText("maze[r][c] = 0;");
  await page.reload();
  await expect(page.locator(".handed-in")).toContainText("// 好了");
  await button(page, "See the result").click();
  await expectStats(page, { score: 50 });
});
