// The search tree: the textbook's figure, and its window.
import { button, expect, expectAccessible, expectStats, open, test } from "./app.js";

const caption = (page) => page.locator(".tree-caption");
const dots = (page, kind = "") =>
  page
    .locator(`.tree .dot${kind}`)
    .evaluateAll((paths) => paths.flatMap((path) => path.getAttribute("d").match(/M/g) ?? []).length);

test("four queens give 17 numbered nodes, 44 cuts with reasons, and 256 leaves without pruning", async ({ page }) => {
  await open(page, "view=watch&n=4&at=end");
  await expect(page.locator(".node .number")).toHaveText(Array.from({ length: 17 }, (_, index) => `${index + 1}`));
  await expect(page.locator(".node .sketch")).toHaveCount(17);
  await expect(page.locator(".node.solved .number")).toHaveText(["9", "13"]);
  await expect(page.locator(".node .reason")).toHaveText(Array(44).fill(/^(col|↘|↙)$/));
  for (const edge of [page.getByRole("treeitem").first(), page.getByRole("treeitem").last()]) {
    await expect(edge).toBeInViewport({ ratio: 1 });
  }
  await page.getByLabel("What pruning saved").check();
  await expect(caption(page)).toHaveText("No pruning: 341 nodes, 256 of them leaves. With it: 17.");
  expect(await dots(page, ".ghost")).toBe(341 - 61);
  await expectAccessible(page);
});

test("the knapsack's nodes hold their load, and its cuts their numbers", async ({ page }) => {
  await open(page, "view=watch&puzzle=knapsack&at=end");
  await expect(page.locator(".node .reason")).toHaveText(["31>30", "31>30", "25≤50", "25≤50"]);
  await expect(page.locator(".node.solved").last()).toContainText(/w 30\s*v 50/);
});

test("a pruned node gives its reason, and a click goes to its moment", async ({ page }) => {
  await open(page, "view=watch&n=4&at=6");
  const pruned = page.getByRole("treeitem", { name: /Row 1, column 1 is attacked along the down-right/ });
  await pruned.hover();
  await expect(page.locator(".tree-caption")).toHaveText(/↘ diagonal by the queen at \(0,\s0\)/);
  await pruned.click();
  await expectStats(page, { step: 4 });
});

test("a finished subtree is folded, with its size and solutions", async ({ page }) => {
  await open(page, "view=watch&at=end");
  await expect(
    page.getByRole("treeitem", { name: /\(0,\s3\) is explored, with .* nodes and 18 solutions/ }),
  ).toBeVisible();
  expect(await page.getByRole("treeitem").count()).toBe(9);
});

test("the keyboard goes through the tree in the order of the search, and reads each cut", async ({ page }) => {
  await open(page, "view=watch&n=4&at=6");
  await expect(page.getByRole("treeitem")).toHaveCount(61);
  await page.getByRole("tree").focus();
  const selected = page.locator("#tree-selection");
  for (const [key, name] of [
    ["ArrowUp", /Row 1, column 1 is attacked/],
    ["ArrowDown", /\(1,\s2\) is on the current path/],
    ["ArrowRight", /Row 2, column 0 is attacked/],
    ["Home", /The root/],
  ]) {
    await page.keyboard.press(key);
    await expect(selected).toHaveAccessibleName(name);
  }
  await expect(selected).toHaveAttribute("aria-expanded", "true");
  await page.keyboard.press("Enter");
  await expectStats(page, { step: 0 });
});

test("a wide tree fits as dots, and zooms and pans without going to a step", async ({ page }) => {
  await open(page, "view=watch&n=4&algo=brute");
  await expect(caption(page)).toHaveText(/numbered/);
  await button(page, "Fit the tree").click();
  await expect.poll(() => dots(page)).toBe(1 + 4 + 16 + 64 + 256);
  const tree = page.getByRole("tree");
  await tree.click();
  await expect(page.getByRole("treeitem").first()).toBeAttached();
  expect(await page.getByRole("treeitem").count()).toBeLessThan(100);
  const scrolled = () => tree.evaluate((window) => window.scrollLeft);
  await expect.poll(scrolled).toBeGreaterThan(200);
  const [before, { x, y, width, height }] = [await scrolled(), await tree.boundingBox()];
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 100, y + height / 2, { steps: 4 });
  await page.mouse.up();
  await expect.poll(scrolled).toBeLessThan(before - 90);
  await expectStats(page, { step: 0 });
});

test("a long path opens with its current node in view", async ({ page }) => {
  await open(page, "view=watch&n=8&at=solution:1");
  await expect(page.locator(".node.current")).toBeInViewport();
});
