// Links and saved data from a release open in every later one. Add to the fixtures; never change them.
import { readFileSync } from "node:fs";
import { pageUrl } from "../browsers.js";
import { expect, expectPieces, expectStats, open, test } from "./app.js";

const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8"));

test("released links open", async ({ page }) => {
  test.slow();
  for (const { link, pieces, stats = {}, text } of fixture("links-v1.json")) {
    await test.step(link, async () => {
      // The link before must not answer for this one.
      await page.goto("about:blank");
      await open(page, link);
      await expectStats(page, stats);
      if (pieces) await expectPieces(page, pieces);
      if (text) await expect(page.locator("main")).toContainText(text);
      await expect(page.getByRole("alert")).toHaveCount(0);
    });
  }
});

test("Check's kept text opens", async ({ page }) => {
  await page.addInitScript(
    (records) => Object.assign(sessionStorage, records),
    fixture("846d439/session-storage.json"),
  );
  await open(page, "view=check");
  await expectStats(page, { boards: 2, valid: 2 });
});

test("saved settings and boards open", async ({ page }) => {
  await page.addInitScript((records) => Object.assign(localStorage, records), fixture("storage-v1.json"));
  await page.goto(pageUrl);
  await expectPieces(page, ["0,1", "1,3"]);
  await expect(page.getByRole("gridcell", { name: "第 6 行第 6 列，障碍格" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  for (const [link, pieces] of [
    ["fixed=0,3", ["0,3", "1,5"]],
    ["n=5&embed=1", ["4,4"]],
    ["puzzle=knight&rows=3&cols=4", ["1,2"]],
  ]) {
    await open(page, link);
    await expectPieces(page, pieces);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});
