// One gesture does one thing, and nothing destroys work without a question or an undo.
import { PHONE, button, cell, expect, expectPieces, expectStats, open, sentence, test } from "./app.js";
import { answerClash } from "./hosts.js";

test("a double click on Submit shows the verdict, and one on the result's button only asks", async ({ page }) => {
  await open(page, "view=practice&set=clash:1:1");
  await cell(page, 2, 0).click();
  await cell(page, 3, 0).click();
  await button(page, "Submit").dblclick();
  await button(page, "See the result").dblclick();
  await button(page, /^Clear my answers/).dblclick();
  await expect(page.getByRole("alert")).toContainText("cannot be undone");
  await button(page, "Keep my answers").click();
  await expectStats(page, { score: 100 });
  await button(page, /^Clear my answers/).click();
  await button(page, "Yes, clear them").click();
  await expectStats(page, { right: 0 });
});

test("Reset in an exercise can be undone", async ({ page }) => {
  await open(page, "view=practice&set=clash:1:1");
  await cell(page, 2, 0).click();
  await cell(page, 3, 0).click();
  await button(page, "Reset").click();
  await button(page, "Undo").click();
  await button(page, "Submit").click();
  await expectStats(page, { right: 1 });
});

test("a double click on Cancel, Take back or a square does one thing, and one on Step two", async ({ page }) => {
  await open(page, "view=solutions&n=19");
  await button(page, "Count").click();
  await button(page, "Cancel").dblclick();
  await expect(button(page, "Count")).toBeVisible();

  await open(page, "n=4&queens=0,0");
  await button(page, "Take back").dblclick({ delay: 150 });
  await expectPieces(page, []);
  await cell(page, 1, 1).dblclick();
  await expectPieces(page, ["1,1"]);

  await open(page, "view=watch");
  await expectStats(page, { step: 0 });
  await button(page, "Step").dblclick();
  await expectStats(page, { step: 2 });
});

test("a held Enter does not run on from Submit", async ({ page }) => {
  await open(page, "view=practice&set=clash:1:1");
  await cell(page, 2, 0).click();
  await cell(page, 3, 0).click();
  await button(page, "Submit").focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await expect(button(page, "See the result")).toBeVisible();
});

test("a double click removes one exercise from a teacher's set", async ({ page }) => {
  await open(page, "view=practice");
  await button(page, "Share").click();
  await button(page, /^Remove exercise 1/).dblclick();
  await expect(page.locator(".share-set li")).toHaveCount(4);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("the tap that closes a menu makes no move", async ({ page }) => {
    await open(page, "puzzle=knight&view=play&n=5&path=");
    await page.locator(".toolbar summary").tap();
    await cell(page, 4, 4).tap();
    await expect(page.locator(".menu[open]")).toHaveCount(0);
    await expect(sentence(page)).toContainText("to start there");
    await cell(page, 0, 0).tap();
    await expectPieces(page, ["0,0"]);
  });

  test("a double tap on See the result stays on the result", async ({ page }) => {
    await open(page, "view=practice&set=clash:1:1");
    await answerClash(page, 0);
    await button(page, "See the result").scrollIntoViewIfNeeded();
    const { x, y } = await button(page, "See the result").boundingBox();
    await Promise.all([0, 1].map(() => page.touchscreen.tap(x + 20, y + 10)));
    await expectStats(page, { score: 100 });
  });
});
