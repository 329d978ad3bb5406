// Links, Back and Forward, and what a reload keeps.
import { fileURLToPath } from "node:url";
import { pageUrl } from "../browsers.js";
import { cell, expect, expectPieces, expectStats, open, test } from "./app.js";

for (const [fragment, notice] of [
  ["n=0", /n=0.*1 to 32/],
  ["n=999", /n=999/],
  ["n=abc", /n=abc/],
  ["queens=0,0;1", /queens=0,0;1/],
  ["puzzle=queens&alg", /“algo”.*cut off/],
  ["view=<b>x</b>", /view=<b>x<\/b>/],
]) {
  test(`${fragment} gives a notice and a working board`, async ({ page }) => {
    await open(page, fragment);
    await expect(page.getByRole("alert")).toHaveText(notice);
    await cell(page, 7, 7).click();
    await expectPieces(page, ["7,7"]);
  });
}

test("an unknown key is ignored", async ({ page }) => {
  await open(page, "n=5&colour=blue");
  await expect(page.getByRole("gridcell")).toHaveCount(25);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the board survives a reload, and a visit with no link", async ({ page }) => {
  await open(page, "n=6");
  await cell(page, 2, 3).click();
  await page.reload();
  await expectPieces(page, ["2,3"]);
  await page.goto("about:blank");
  await page.goto(pageUrl);
  await expectPieces(page, ["2,3"]);
  await expect(page.getByRole("gridcell")).toHaveCount(36);
});

test("Back and Forward move between views, and moves add no entries", async ({ page }) => {
  await open(page, "n=6");
  await cell(page, 0, 1).click();
  await cell(page, 1, 3).click();
  await page.getByRole("link", { name: "Watch" }).click();
  await expectStats(page, { step: 0 });
  await page.goBack();
  await expectPieces(page, ["0,1", "1,3"]);
  await page.goForward();
  await expectStats(page, { step: 0 });
});

test("embed=1 shows the view alone", async ({ page }) => {
  await open(page, "embed=1&view=watch&at=3");
  await expectStats(page, { step: 3 });
  await expect(page.getByRole("banner")).toHaveCount(0);
});

test("the page works under any path of a server, with one request", async ({ page }) => {
  const requests = [];
  await page.route("http://127.0.0.1/**", (route) => {
    requests.push(route.request().url());
    return route.fulfill({ path: fileURLToPath(pageUrl) });
  });
  await page.goto("http://127.0.0.1/course/week-3/#view=watch&at=end");
  await expectStats(page, { solutions: 92 });
  expect(requests).toHaveLength(1);
});
