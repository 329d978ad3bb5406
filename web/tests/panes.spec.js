// What Watch draws around the board: each method's data, the stack, the timeline and the chart.
import { button, cell, expect, expectStats, open, stat, test } from "./app.js";

test("loop's queens wait beside the board, its rows run downward, and First finds solution 1", async ({ page }) => {
  await open(page, "view=watch&n=4&algo=loop&at=6");
  await expectStats(page, { placements: 2 });
  const board = await page.getByRole("grid").boundingBox();
  const lefts = () =>
    page.locator(".overlay .piece").evaluateAll((all) => all.map((piece) => piece.getBoundingClientRect().left));
  await expect
    .poll(async () => (await lefts()).map((left) => left > board.x + board.width))
    .toEqual([false, false, true, true]);
  await expect(page.locator(".stack li").last()).toHaveAttribute("aria-current", "true");
  await button(page, "More").click();
  await button(page, "First solution").click();
  await expectStats(page, { solutions: 1 });
  await button(page, "Next solution").click();
  await expectStats(page, { solutions: 2 });
});

test("a flag points to its line on the board, and the other count of checks is explained", async ({ page }) => {
  await open(page, "view=watch&algo=flags&at=2");
  const lines = page.locator(".underlay g > *");
  await expect(page.getByTitle("sums[0] = true")).toBeVisible();
  await expect(lines).toHaveCount(0);
  await page.getByTitle("sums[7] = false").hover();
  await expect(lines).toHaveCount(1);
  const [line, corner] = [await lines.boundingBox(), await cell(page, 7, 7).boundingBox()];
  expect(Math.min(line.width, line.height)).toBeGreaterThan(6.5 * corner.width);
  await page.locator(".toolbar summary", { hasText: "How checks are counted" }).click();
  await expect(page.getByText("16,456")).toBeVisible();
});

test("the listing is copied as a whole program", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "view=watch&n=6&code=cpp");
  await button(page, "Copy the whole program").click();
  await expect(page.getByText("is on the clipboard")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/#include[^]*int main/);
});

test("a deep stack is drawn as it is scrolled, down to the first call", async ({ page }) => {
  await open(page, "puzzle=knight&view=watch&at=60");
  const frames = page.locator(".stack li");
  await expect(frames).toHaveCount(12);
  await page.getByRole("group", { name: "Call stack" }).evaluate((pane) => pane.scrollBy(0, 50));
  await expect(frames).toHaveCount(36);
  await page.locator(".stack button").click();
  await expect(frames).toHaveCount(60);
  await expect(frames.last()).toContainText("visit(0, 0, 1)");
  await expect(page.locator(".stack button")).toHaveCount(0);
});

test("the keyboard reaches the stack's last button, and keeps it", async ({ page }) => {
  await open(page, "puzzle=knight&view=watch&at=60");
  await page.getByRole("group", { name: "Call stack" }).focus();
  await expect(page.locator(".stack li")).toHaveCount(36);
  await page.keyboard.press("Tab");
  await expect(page.locator(".stack button")).toBeFocused();
  await expect(page.locator(".stack button")).toBeInViewport();
});

test("the timeline draws the depth and marks each solution", async ({ page }) => {
  await open(page, "view=watch&n=6");
  await expect(page.locator(".timeline .solutions")).toHaveAttribute("d", /^(M[^M]+){4}$/);
  const outline = await page.locator(".timeline .deepest").getAttribute("d");
  expect(Math.max(...outline.match(/(?<=V-)\d+(?=0h)/g).map(Number))).toBe(6);
});

test("a long search shows its index growing, and a long seek can be cancelled", async ({ page }) => {
  await open(page, "view=watch&n=17");
  const indexed = async () => Number(await page.getByLabel("Timeline").getAttribute("max"));
  await expect(page.locator(".scrubber .note")).toContainText("…");
  await expect.poll(indexed).toBeGreaterThan(await indexed());
  await button(page, "Go to the end").click();
  await button(page, "Cancel").click();
  await expect(page).toHaveURL(/at=\d+/);
  await expect(page.locator(".progress")).toHaveCount(0);
  await expect(stat(page, "step")).toHaveAttribute("data-value", page.url().match(/at=(\d+)/)[1]);
});

test("Compare charts both measures of both searches, and marks breakpoints on the one that they stop", async ({
  page,
}) => {
  await open(page, "view=watch&n=5&vs=swap&at=1");
  await expect(page.locator(".chart g > path:not(.dots)[d*=L]")).toHaveCount(4);
  await cell(page, 1, 2).click();
  await expect(page.locator(".break")).toHaveCount(1);
  await expect(page.getByRole("grid").first().locator(".break")).toHaveCount(1);
});

test("a large board's grid catches up with its picture", async ({ page }) => {
  await open(page, "puzzle=knight&view=watch&n=32&at=end");
  await expectStats(page, { placements: 1024 });
  await expect(page.getByRole("grid")).not.toHaveAttribute("aria-busy");
  const steps = await page.locator("[data-row]").evaluateAll((cells) => cells.map((cell) => cell.dataset.step));
  expect(new Set(steps).size).toBe(1024);
  await expect(page.locator(".board canvas")).toBeAttached();
});
