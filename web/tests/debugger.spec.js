// Watch's breakpoints, and its longer strides.
import { PHONE, button, cell, expect, expectPieces, expectStats, open, sentence, stat, test } from "./app.js";

const breakpoints = (page) => button(page, /^More/);

test("step over runs to the piece's backtrack, and step out to its parent's", async ({ page }) => {
  await open(page, "view=watch&n=4&at=6");
  await expectPieces(page, ["0,0", "1,2"]);
  await breakpoints(page).click();
  await button(page, /^Finish this branch/).click();
  await expect(sentence(page)).toHaveText(/lift the queen from \(1,\s2\)/);
  await open(page, "view=watch&n=4&at=6");
  await expectStats(page, { step: 6 });
  await button(page, /^Back up a level/).click();
  await expect(sentence(page)).toHaveText(/lift the queen from \(0,\s0\)/);
});

test("a breakpoint on solutions stops in both directions", async ({ page }) => {
  await open(page, "view=watch&at=end");
  await expectStats(page, { solutions: 92 });
  await breakpoints(page).click();
  await page.getByLabel("Stop at every solution").check();
  for (const [direction, solutions] of [
    ["Previous", 92],
    ["Previous", 91],
    ["Previous", 90],
    ["Next", 91],
  ]) {
    await button(page, `${direction} breakpoint`).click();
    await expect(sentence(page)).toHaveText(new RegExp(`^Solution ${solutions}:`));
  }
});

for (const [kind, set, expected] of [
  ["a backtrack", (page) => page.getByLabel("Stop at every backtrack").check(), /lift the queen from \(4,\s3\)/],
  ["a depth", (page) => page.getByLabel("Stop at depth").selectOption("4"), /Place a queen on \(3,\s1\)/],
  ["a square", (page) => cell(page, 1, 5).click(), /\(1,\s5\)/],
  [
    "a code line",
    (page) =>
      button(page, /^Breakpoint on line/)
        .first()
        .click(),
    /^Solution 1:/,
  ],
]) {
  test(`playback stops at a breakpoint on ${kind}`, async ({ page }) => {
    await open(page, "view=watch&at=1");
    await expectStats(page, { step: 1 });
    await page.getByLabel("Speed").selectOption("Fastest");
    await breakpoints(page).click();
    await set(page);
    await button(page, "Run").click();
    await expect(page.getByText("Stopped at a breakpoint.")).toBeVisible();
    await expect(sentence(page)).toHaveText(expected);
  });
}

test("the knight's search has breakpoints, step over and a tree too", async ({ page }) => {
  await open(page, "puzzle=knight&view=watch&n=5&algo=clockwise&at=1");
  await expectStats(page, { step: 1 });
  await breakpoints(page).click();
  await page.getByLabel("Stop at every backtrack").check();
  await button(page, "Next breakpoint").click();
  await expectStats(page, { backtracks: 1 });
  const step = Number(await stat(page, "step").getAttribute("data-value"));
  await button(page, "Back").click();
  await expectStats(page, { step: step - 1 });
  await button(page, /^Finish this branch/).click();
  await expectStats(page, { step, backtracks: 1 });
  await page.getByRole("tree").focus();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expectStats(page, { backtracks: 0 });
});

test("breakpoints are in the link, and outlast another view and a reload", async ({ page }) => {
  await open(page, "view=watch&n=6&at=1");
  await cell(page, 2, 5).click();
  await breakpoints(page).click();
  await page.getByLabel("Stop at every solution").check();
  await expect(page).toHaveURL(/break=solution&break-at=2,5/);
  for (const name of ["Play", "Watch"]) await page.getByRole("link", { name }).click();
  await page.reload();
  await expect(breakpoints(page)).toHaveText(/2$/);
  await expectStats(page, { step: 1 });
  await page.keyboard.press("]");
  await expect(sentence(page)).toHaveText(/Row 2, column 5|\(2,\s5\)/);
});

for (const [kind, set] of [
  ["a square", (page) => cell(page, 1, 5).click()],
  ["a square picked by key", (page) => cell(page, 1, 5).press("Enter")],
  [
    "a code line",
    (page) =>
      button(page, /^Breakpoint on line/)
        .last()
        .click(),
  ],
  ["a tick box", (page) => page.getByLabel("Stop at every backtrack").check()],
]) {
  test(`Space plays on to a breakpoint just set on ${kind}`, async ({ page }) => {
    await open(page, "view=watch&at=1");
    await page.getByLabel("Speed").selectOption("Fastest");
    await breakpoints(page).click();
    await set(page);
    await page.keyboard.press("Space");
    await expect(page.getByText("Stopped at a breakpoint.")).toBeVisible();
    await expect(breakpoints(page)).toHaveText(/1$/);
  });
}

test("with the panel open, a square picked at step 0 is a breakpoint and not the knight's start", async ({ page }) => {
  await open(page, "puzzle=knight&view=watch&n=5");
  await breakpoints(page).click();
  await cell(page, 2, 2).click();
  await expect(page).toHaveURL(/break-at=2,2/);
  await expect(page).not.toHaveURL(/start=2,2/);
});

for (const viewport of [{ width: 1366, height: 768 }, PHONE]) {
  test(`at ${viewport.width} px the panel hides neither the board nor "no hit"`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await open(page, "view=watch&n=3&break=solution");
    await breakpoints(page).click();
    await button(page, "Next breakpoint").click();
    const result = page.getByText("No breakpoint was hit after that");
    await expect(result).toBeInViewport({ ratio: 1 });
    const panel = await page.getByRole("region", { name: "More" }).boundingBox();
    const { x, y, width, height } = await page.getByRole("grid").boundingBox();
    expect(y + height <= panel.y || x + width <= panel.x).toBe(true);
    await button(page, "OK").click();
  });
}
