// Permutations, subsets, the knapsack, colouring and sudoku, in every view.
import { readFile } from "node:fs/promises";
import { PHONE, button, expect, expectAccessible, expectStats, open, pickPuzzle, sentence, test } from "./app.js";
import { input, openDialog } from "./hosts.js";

const HARD = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
const slot = (page, number) => page.locator(`[data-slot="${number}"]`).first();

test("a lecturer's knapsack is pasted, packed by hand and told when the best is lost", async ({ page }) => {
  await open(page, "view=play");
  await pickPuzzle(page, "Knapsack");
  await page.locator(".instance summary").click();
  const box = page.getByLabel("Type or paste your own");
  await box.fill("w = 3 5 2\nv = 9 10\nc = 7");
  await button(page, "Use this").click();
  await expect(page.getByRole("alert")).toContainText("There are 3 weights and 2 values");
  await box.fill("重量：３，５，２，１\n价值：9，10，7，4\n容量：7");
  await button(page, "Use this").click();
  await expect(page).toHaveURL(/values=9,10,7,4&weights=3,5,2,1/);
  await page.keyboard.press("Escape");
  await slot(page, 1).getByRole("button", { name: /^Take/ }).click();
  await button(page, "Can I still reach the best?").click();
  await expect(sentence(page)).toContainText("No. The best value was in reach until");
  await expectAccessible(page);
});

test("a sudoku is filled by keyboard, and a clash is explained", async ({ page }) => {
  await open(page, "puzzle=sudoku&view=play&grid=3214143241230001");
  await slot(page, 12).click();
  await page.keyboard.press("3");
  await expect(slot(page, 12)).toHaveAttribute("data-conflict");
  await expect(sentence(page)).toContainText(/column/i);
  for (const key of ["2", "ArrowRight", "3", "ArrowRight", "4"]) await page.keyboard.press(key);
  await expect(sentence(page)).toContainText("Solved!");
});

test("a graph is drawn, and then coloured", async ({ page }) => {
  await open(page, "puzzle=colouring&view=play&edges=0-1,1-2&colours=2");
  await button(page, "Draw the graph").click();
  await slot(page, 0).click();
  await slot(page, 2).click();
  await expect(page).toHaveURL(/edges=0-1,0-2,1-2/);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Solutions" }).click();
  await expectStats(page, { total: 0 });
});

test("Watch gives the published numbers, and Compare shows what a cut saves", async ({ page }) => {
  for (const [keys, numbers] of [
    ["puzzle=permutations&items=1,1,2,2,3&algo=swap", { solutions: 30 }],
    ["puzzle=knapsack", { best: 50 }],
    ["puzzle=colouring&algo=degree", { solutions: 18 }],
    [`puzzle=sudoku&grid=${HARD}&algo=fewest`, { solutions: 1 }],
    ["puzzle=queens&n=8&algo=forward", { solutions: 92 }],
    ["puzzle=subsets&off=over,short&vs=binary", { placements: 126, "vs-placements": 48, "vs-solutions": 3 }],
  ]) {
    await open(page, `view=watch&at=end&${keys}`);
    await expectStats(page, numbers);
  }
  await open(page, "view=watch&puzzle=subsets&at=7");
  await expect(sentence(page)).toContainText(/40.*30/);
  await expectAccessible(page);
});

test("solutions are counted and saved", async ({ page }) => {
  await open(page, "puzzle=subsets&view=solutions&items=11,13,24,7&target=31");
  await expectStats(page, { total: 2 });
  await page.getByText("Save or print").click();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save the file").click()]);
  expect(await readFile(await file.path(), "utf8")).toBe("{11, 13, 7}\n{24, 7}\n");
});

test("an answer is judged on the instance, and a program's slip is mended", async ({ page }) => {
  await open(page, "puzzle=knapsack&view=check");
  await page.locator("#check-text").fill("最大价值：45");
  await expect(sentence(page)).toContainText("the best value is 50");
  const source = `w, v, c = [16, 15, 15], [45, 25, 25], 30
def best(i, load):
    if i == len(w):
        return 0
    most = best(i + 1, load)
    if load + w[i] < c:
        most = max(most, v[i] + best(i + 1, load + w[i]))
    return most
print(best(0, 0))
`;
  await page.locator("#check-text").fill(source);
  await button(page, "Find my bug").click();
  await button(page, "Show me the edit").click();
  await button(page, /^Apply/).click();
  await expect(page.getByText("Right: the best value is 50.")).toBeVisible();
});

test("a set asks which branch is cut, on a phone in Chinese", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "view=practice&set=cut:1:1:permutations:used&lang=zh");
  await page.getByLabel("在哪里").selectOption({ label: "位置 3" });
  await page.getByLabel("哪个选择").selectOption({ label: "3" });
  await page
    .getByLabel("剪枝的原因")
    .selectOption(await page.getByRole("option", { name: /已经/ }).first().elementHandle());
  await button(page, "提交").click();
  await expectStats(page, { right: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
});

test("Share carries the instance and its pruning", async ({ page }) => {
  const { dialog, preview } = await openDialog(page, "puzzle=permutations&view=watch&items=a,a,b&off=repeats");
  await input(dialog, "Open at").fill("end");
  await expectStats(preview, { solutions: 6 });
});
