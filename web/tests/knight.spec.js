// The knight's tour, by hand and in Watch.
import { PHONE, button, cell, expect, expectPieces, expectStats, open, sentence, test } from "./app.js";

const numbered = (page) => page.locator("[role=gridcell][data-step]:not([data-step='0'])");

async function expectTopRow(page, steps) {
  for (const [col, step] of steps.entries())
    await expect(cell(page, 0, col)).toHaveAttribute("data-step", String(step));
}

test("moves are numbered, illegal ones explained, and an earlier step can be returned to", async ({ page }) => {
  await open(page, "puzzle=knight&n=5&onward=1");
  await cell(page, 0, 0).click();
  await expect(page.getByRole("gridcell", { name: /legal move, 5 onward moves$/ })).toHaveCount(2);
  await cell(page, 2, 2).click();
  await expect(sentence(page)).toHaveText(/not a knight’s move: the row changes by 2 and the column by 2/);
  await cell(page, 1, 2).press("Enter");
  await page.getByLabel("Or type row, column").fill("0, 0");
  await page.keyboard.press("Enter");
  await expect(sentence(page)).toHaveText(/\(0,\s0\) was visited at step 1/);
  await cell(page, 2, 4).click();
  await expect(cell(page, 2, 4)).toHaveAttribute("data-step", "3");
  await cell(page, 0, 0).click();
  await expectPieces(page, ["0,0"]);
  await button(page, "Undo").click();
  await expectPieces(page, ["2,4"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("the knight moves by touch", async ({ page }) => {
    await open(page, "puzzle=knight&n=5");
    for (const [row, col] of [
      [0, 0],
      [1, 2],
      [0, 4],
    ])
      await cell(page, row, col).tap();
    await expect(cell(page, 0, 4)).toHaveAttribute("data-step", "3");
  });
});

test("a dead end and a cut-off square are pointed out, and a hint proves that no tour is left", async ({ page }) => {
  await open(page, "puzzle=knight&n=6&path=1,2;3,3;2,1");
  await cell(page, 0, 2).click();
  await expect(sentence(page)).toHaveText(/\(0,\s0\) is cut off/);
  await button(page, "Hint").click();
  await expect(sentence(page)).toHaveText(/No tour/);
  await open(page, "puzzle=knight&n=6&path=1,2;3,3;2,1;0,0");
  await expect(sentence(page)).toHaveText(/Dead end/);
});

test("following the hints makes a tour", async ({ page }) => {
  await open(page, "puzzle=knight&rows=3&cols=4&start=1,0");
  for (let step = 2; step <= 12; step++) {
    await button(page, "Hint").click();
    await page.getByRole("gridcell", { name: /hint/ }).click();
    await expect(numbered(page)).toHaveCount(step);
  }
  await expect(sentence(page)).toHaveText(/A full tour!/);
});

test("a tour is found on the largest board, and a closed one where asked", async ({ page }) => {
  await open(page, "puzzle=knight&n=32&start=13,17");
  await button(page, "Find me a tour").click();
  await expect(numbered(page)).toHaveCount(1024);
  await open(page, "puzzle=knight&n=6&closed=1&start=0,0");
  await button(page, "Find me a tour").click();
  await expect(sentence(page)).toHaveText(/This is a full tour.*It is closed/);
});

for (const [link, reason] of [
  ["n=2", /side shorter than 3/],
  ["n=3", /centre/],
  ["n=4", /4 × 4 has no tour/],
  ["n=5&start=0,1", /colour/],
  ["n=5&closed=1", /no closed tour/],
]) {
  test(`${link} has no tour, says why, and ends all zeros`, async ({ page }) => {
    for (const view of ["play", "watch"]) {
      await open(page, `puzzle=knight&view=${view}&${link}`);
      await expect(sentence(page)).toHaveText(reason);
    }
    await button(page, "Go to the end").click();
    await expect(sentence(page)).toHaveText(/all zeros.*no solution/);
    await expect(numbered(page)).toHaveCount(0);
  });
}

for (const [algo, placements, topRow] of [
  ["warnsdorff", 64, [1, 16, 27, 22, 3, 18, 43, 46]],
  ["edges", 1952, [1, 16, 37, 32, 3, 18, 47, 22]],
]) {
  test(`${algo} finds its reference tour`, async ({ page }) => {
    await open(page, `puzzle=knight&view=watch&algo=${algo}&at=end`);
    await expectStats(page, { placements, solutions: 1 });
    await expectTopRow(page, topRow);
  });
}

test("Compare shows 251,825,408 placements against 64", async ({ page }) => {
  test.setTimeout(180_000);
  await open(page, "puzzle=knight&view=watch&algo=clockwise&vs=warnsdorff&at=end");
  await expectStats(page, { placements: 251_825_408, "vs-placements": 64 }, { timeout: 150_000 });
  await expectTopRow(page, [1, 8, 11, 16, 3, 18, 13, 64]);
  await expect(page.locator(".costs")).toHaveText(/251,825,408 placements.*64 placements/);
});

test("a custom order is kept in the link and changes the search", async ({ page }) => {
  await open(page, "puzzle=knight&view=watch&n=5&algo=custom&at=end");
  await expectStats(page, { placements: 288 });
  await page.getByText("Reorder moves").click();
  await button(page, /^Try later/)
    .nth(4)
    .click();
  await expect(page).toHaveURL(/order=01235467/);
  await page.reload();
  await button(page, "Step").click();
  await button(page, "Step").click();
  await expectPieces(page, ["2,1"]);
});

test("all tours are counted, also from the student's own path", async ({ page }) => {
  await open(page, "puzzle=knight&view=watch&n=5&goal=all&at=end");
  await expectStats(page, { solutions: 304 });
  await open(page, "puzzle=knight&view=watch&n=5&goal=all&path=0,0;1,2&continue=1&at=end");
  await expectStats(page, { solutions: 152 });
});

test("frames list scored candidates, and the heat map counts visits", async ({ page }) => {
  await open(page, "puzzle=knight&view=watch&at=1");
  await expect(page.locator(".stack .chips sub")).toHaveText(["5", "5"]);
  await open(page, "puzzle=knight&view=watch&n=5&algo=clockwise&at=end");
  await page.getByLabel("Heat map").check();
  const visits = () =>
    page
      .locator("[data-count]")
      .evaluateAll((cells) => cells.reduce((sum, { dataset }) => sum + Number(dataset.count), 0));
  await expect.poll(visits).toBe(288);
});

test("the map of starts shows costs, squares with no tour, and squares past the budget", async ({ page }) => {
  await open(page, "puzzle=knight&view=watch&n=5&algo=clockwise");
  await button(page, "All starts").click();
  const map = page.locator(".map");
  await expect(cell(map, 0, 0)).toHaveAttribute("data-count", "288");
  await expect(map.getByRole("gridcell", { name: /no tour/ })).toHaveCount(12);
  await open(page, "puzzle=knight&view=watch&n=8&algo=clockwise");
  await expect(cell(map, 0, 0)).toHaveAccessibleName(/over budget/, { timeout: 20_000 });
});

test("a board with no tour keeps saying so, and a dead end's hint says how far to go back", async ({ page }) => {
  await open(page, "puzzle=knight&n=5&path=0,1;2,2;4,3");
  await expect(sentence(page)).toHaveText(/colour/);
  await expect(sentence(page)).not.toHaveText(/to go/);
  await open(page, "puzzle=knight&n=5&path=0,0;1,2;3,3;2,1;4,2;2,3");
  await button(page, "Hint").click();
  await expect(sentence(page)).toHaveText(/No tour from here.*Go back to step \d/);
  await page.locator("[role=gridcell].hint").click();
  await button(page, "Hint").click();
  await expect(sentence(page)).toHaveText(/A full tour goes on from there/);
});
