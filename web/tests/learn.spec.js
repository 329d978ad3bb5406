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
  queensAt,
  sentence,
  test,
} from "./app.js";

const figure = (page, index) => page.locator(".live-board").nth(index);
const exercise = (page) => page.locator("#exercise");

for (const [lang, theme, next] of [
  ["en", "light", "Next lesson"],
  ["zh", "dark", "下一课"],
]) {
  test(`all lessons are read in order on a phone, in ${lang}`, async ({ page }) => {
    test.slow();
    await page.setViewportSize(PHONE);
    await open(page, `view=learn&lang=${lang}&theme=${theme}`);
    for (let lesson = 1; lesson <= 18; lesson++) {
      await expect(page.locator("#lesson-title")).toContainText(String(lesson));
      await expect(page.locator(".slots, [role=grid]:not(.slots *), .cm-editor")).toHaveCount(
        (await page.locator(".live-board").count()) + 1,
      );
      await expect(page.locator("article")).not.toContainText(/\*\*|`|@/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
      await expectAccessible(page);
      if (lesson < 18) {
        await button(page, next).click();
        await expect(page.locator("#lesson-title")).toBeInViewport();
      }
    }
    await expect(button(page, next)).toBeDisabled();
    await expect(page).toHaveURL(/puzzle=queens.*lesson=18/);
  });
}

test("a lesson's boards are live and separate", async ({ page }) => {
  await open(page, "view=learn&lesson=1");
  const [sandbox, search] = [figure(page, 0), figure(page, 1)];
  await cell(sandbox, 0, 0).click();
  await cell(sandbox, 2, 2).click();
  await expect(sentence(sandbox)).toContainText("is attacked");
  await button(sandbox, "Clear").click();
  for (const [row, col] of [1, 3, 0, 2].entries()) await cell(sandbox, row, col).click();
  await expect(sentence(sandbox)).toContainText("Solved");

  await expectStats(search, { checks: 876, placements: 113 });
  await button(search, "Next solution").click();
  await expectPieces(search, queensAt([0, 5, 7, 2, 6, 3, 1, 4]));
  await button(search, "Restart").click();
  await button(search, "Step").click();
  await button(search, "Step").click();
  await expectPieces(search, ["0,0"]);
  await button(search, "Back").click();
  await expectStats(search, { checks: 1, placements: 0 });
  await button(search, "Run").click();
  await expect(search.locator('[data-stat="placements"]')).toHaveText("2", { timeout: 15000 });
  await button(search, "Pause").click();
  await expectPieces(sandbox, queensAt([1, 3, 0, 2]));
});

test("a search opens in Watch at the same step, with a way back to its place", async ({ page }) => {
  await open(page, "view=learn&lesson=4");
  await expectStats(figure(page, 1), { checks: 60, placements: 16, solutions: 2 });
  await expect(figure(page, 1).getByRole("treeitem")).toHaveCount(61);
  await button(figure(page, 1), "Open in Watch").click();
  await expectStats(page, { step: 94, checks: 60 });
  await button(page, "Back to the lesson").click();
  await expect(figure(page, 1)).toBeFocused();
  await expect(page.getByRole("grid")).toHaveCount(3);
  await expect(figure(page, 1).getByRole("grid")).toBeInViewport();
});

test("a lesson's exercise can be tried again, and its tick is kept", async ({ page }) => {
  await open(page, "view=learn&lesson=2");
  await button(page, "Give up").click();
  await expect(sentence(exercise(page))).toContainText("is attacked");
  const [, ...numbers] = (await sentence(exercise(page)).innerText()).match(
    /Row (\d), column (\d).*at \((\d),\s(\d)\)/,
  );
  await button(page, "Try again").click();
  await cell(exercise(page), numbers[0], numbers[1]).click();
  await cell(exercise(page), numbers[2], numbers[3]).click();
  await button(page, "Submit").click();
  await button(exercise(page), "Next lesson").click();
  await page.goto("about:blank");
  await open(page, "view=learn");
  await expect(page.locator("#lesson-title")).toContainText("Try, recurse, undo");
  await expect(button(page, "2 One array is enough right")).toBeVisible();
  await pickPuzzle(page, "Knight");
  await expect(page.locator("#lesson-title")).toContainText("The knight’s tour");
});

test("an embed shows the one lesson that it names, or all of them", async ({ page }) => {
  await open(page, "view=learn&lesson=7&embed=1");
  await cell(figure(page, 0), 1, 2).click();
  await expect(sentence(figure(page, 0))).toContainText("Step 2");
  await expect(button(page, "Next lesson")).toHaveCount(0);
  await open(page, "view=learn&embed=1");
  await button(page, /^8 /).click();
  await button(page, "Previous lesson").click();
  await expect(page.locator("#lesson-title")).toContainText("The knight’s tour");
});
