// The first screen, line by line, lecture mode, saved pictures, and a small phone.
import { readFile } from "node:fs/promises";
import { button, cell, expect, expectAccessible, expectPieces, expectStats, open, sentence, test } from "./app.js";

async function saved(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await file.path());
}

/** The picture's size, and the colour at a share of its width and height. */
const paint = (page, type, bytes, across, down) =>
  page.evaluate(
    async ([source, across, down]) => {
      const image = Object.assign(new Image(), { src: source });
      await image.decode();
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      return [...pen.getImageData(image.width * across, image.height * down, 1, 1).data];
    },
    [`data:${type};base64,${bytes.toString("base64")}`, across, down],
  );

test("a newcomer sees a search move and three ways in, and a returning student their board", async ({ page }) => {
  await open(page, "");
  await expect(page.locator("[data-conflict]").first()).toBeVisible();
  await button(page, "Pause").click();
  for (const name of [/^Learn it/, /^Check my homework/]) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await button(page, /^Try it/).click();
  await cell(page, 0, 5).click();
  await expect(page).toHaveURL(/queens=0,5/);
  await open(page, "");
  await page.reload();
  await expectPieces(page, ["0,5"]);
});

test("line by line lands on the call, goes inside the test, and shows where it returns", async ({ page }) => {
  await open(page, "view=watch&n=4&at=2");
  await expectStats(page, { step: 2 });
  await expect(page.locator(".listing")).not.toContainText("count");
  await button(page, "Line by line").click();
  const [line, frames] = [page.locator(".listing [aria-current]"), page.locator(".variables h3 code")];
  await expect(line).toContainText("place(row + 1)");
  await expectPieces(page, ["0,0"]);
  for (const [code, calls] of [
    ["if row == n", ["place(1)", "place(0)"]],
    ["for col", ["place(1)", "place(0)"]],
    ["if is_safe", ["place(1)", "place(0)"]],
    ["for r in", ["is_safe(1, 0)", "place(1)", "place(0)"]],
    ["if q[r] == col", ["is_safe(1, 0)", "place(1)", "place(0)"]],
    ["return False", ["is_safe(1, 0)", "place(1)", "place(0)"]],
    ["for col", ["place(1)", "place(0)"]],
  ]) {
    await button(page, "Step").click();
    await expect(line).toContainText(code);
    await expect(frames).toHaveText(calls);
  }
  await expect(sentence(page)).toContainText("is_safe(1, 0) returns False to line 13.");
  await expect(page.locator(".landing")).toContainText(/if is_safe.*↩ False/);
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator(".landing")).toBeVisible();
  await button(page, "Last step").click();
  await expect(page.locator("[data-output] button")).toHaveText(["1 3 0 2", "2 0 3 1"]);
  await button(page, "Back to the search").click();
  await expectStats(page, { step: 94, solutions: 2 });
  await page.goBack();
  await expect(page.locator("[data-output] button")).toHaveCount(2);
});

test("a lecture fills the screen, follows a clicker, and holds a step back for the class", async ({ page }) => {
  await open(page, "view=watch&n=4&at=2");
  await expectStats(page, { step: 2 });
  await page.keyboard.press("l");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  expect(parseFloat(await sentence(page).evaluate((words) => getComputedStyle(words).fontSize))).toBeGreaterThan(28);
  await page.keyboard.press("PageDown");
  await expectStats(page, { checks: 2 });
  await page.keyboard.press("PageUp");
  await expectStats(page, { checks: 1 });
  await button(page, "Ask the class").click();
  for (const checks of [1, 2]) {
    await expect(sentence(page)).toHaveText(new RegExp(`^Next it tests \\(1,\\s${checks - 1}\\)`));
    await expectStats(page, { checks });
    await expect(page.getByRole("treeitem")).toHaveCount(1 + checks);
    await page.keyboard.press("PageDown");
    await expect(sentence(page)).toContainText("is attacked");
    await page.keyboard.press("PageDown");
  }
  await button(page, "Code").click();
  await expect(page.locator(".lecture-panes > div > *")).toHaveClass([/code/, /tree/]);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expectStats(page, { step: 4 });
});

test("a board and a tree save as SVG and PNG, and steps as a GIF", async ({ page }) => {
  await open(page, "view=watch&n=4&at=solution:1");
  await expect(page.getByRole("treeitem")).toHaveCount(61);
  await button(page, "More").click();
  const QUEEN = [0x1d, 0x22, 0x30, 255];
  expect(await paint(page, "image/svg+xml", await saved(page, "Save the board as SVG"), 0.41, 0.21)).toEqual(QUEEN);
  expect(await paint(page, "image/png", await saved(page, "Save the board as PNG"), 0.41, 0.21)).toEqual(QUEEN);
  const tree = String(await saved(page, "Save the tree as SVG"));
  expect(tree).toMatch(/>row 3<[^]*>17</);
  expect(tree).not.toContain("foreignObject");
  await page.getByLabel("First step of the animation").fill("92");
  await page.getByLabel("Last step of the animation").fill("500");
  await button(page, "Save as GIF").click();
  await expect(page.getByRole("alert")).toContainText("up to 200 steps");
  await page.getByLabel("Last step of the animation").fill("120");
  const frames = await page.evaluate(
    async (bytes) => {
      const decoder = new globalThis.ImageDecoder({ type: "image/gif", data: new Uint8Array(bytes) });
      await decoder.tracks.ready;
      return decoder.tracks.selectedTrack.frameCount;
    },
    [...(await saved(page, "Save as GIF"))],
  );
  expect(frames).toBe(3);
  await expectStats(page, { solutions: 1, checks: 26 });
  await open(page, "puzzle=sudoku");
  await page.getByText("Settings").click({ force: true });
  expect(String(await saved(page, "Save the board as SVG"))).toMatch(/>3<[^]*>4<[^]*>1</);
});

test("a lesson's code is in the reader's language, and one lesson has it written", async ({ page }) => {
  await open(page, "view=learn&lesson=3&code=java");
  await expect(page.locator(".lesson pre")).toContainText("static void place(int row)");
  await button(page, "Python").click();
  await expect(page.locator(".lesson pre")).toContainText("def place(row):");
  await open(page, "view=learn&lesson=18");
  await expect(page.locator(".cm-content")).toContainText("def ");
});

test.describe("at 360 × 640", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });
  const whole = { ratio: 0.99 };

  test("Watch shows the board, the sentence, a pane and the transport together", async ({ page }) => {
    for (const puzzle of ["queens", "knight", "maze", "sudoku", "colouring", "subsets", "permutations", "knapsack"]) {
      await open(page, `view=watch&puzzle=${puzzle}&at=5`);
      await expectStats(page, { step: 5 });
      await expect(page.locator(".listing [aria-current]")).toBeInViewport();
      expect(await page.evaluate(() => document.documentElement.scrollHeight), puzzle).toBe(640);
    }
  });

  test("the result of a tap is in view", async ({ page }) => {
    await open(page, "queens=0,0");
    await cell(page, 1, 1).tap();
    await expect(sentence(page)).toContainText("is attacked");
    for (const part of [sentence(page), page.locator(".outlook"), button(page, "Hint")]) {
      await expect(part).toBeInViewport(whole);
    }
    await open(page, "view=solutions&n=8&queens=");
    await page.getByRole("option").nth(1).tap();
    await expect(page.getByRole("heading", { name: "Solution 2" })).toBeInViewport(whole);
    await page.getByLabel("Go to number").fill("93");
    await button(page, "Go").tap();
    await expect(page.getByRole("alert")).toBeInViewport(whole);
    await page.evaluate(() => scrollTo(0, 500));
    await button(page, "Open in Play").tap();
    await expect(page.locator("header")).toBeInViewport(whole);
  });
});
