// Each journey by keyboard, with everything that a screen reader announces, in order.
import AxeBuilder from "@axe-core/playwright";
import { button, cell, expect, expectStats, open, test } from "./app.js";
import { openAndListen } from "./reader.js";

// The page's policy would refuse the reader's script.
test.use({ bypassCSP: true });

const NO_UNDO = `n = 6
cols, sums, diffs, q = [False] * n, [False] * (2 * n), [False] * (2 * n), [0] * n

def place(row):
    if row == n:
        print(*q)
        return
    for col in range(n):
        if not (cols[col] or sums[row + col] or diffs[row - col + n]):
            q[row] = col
            cols[col] = sums[row + col] = diffs[row - col + n] = True
            place(row + 1)
            sums[row + col] = diffs[row - col + n] = False

place(0)
`;

for (const lang of ["en", "zh"]) {
  const own = (english, chinese) => (lang === "en" ? english : chinese);
  const press = (page, english, chinese) => button(page, own(english, chinese)).first().press("Enter");

  test(`Play answers each move once, and Undo says what it undid (${lang})`, async ({ page }) => {
    const { says, reads } = await openAndListen(page, `view=play&n=4&heat=1&lang=${lang}`);
    await expect(cell(page, 0, 1)).toHaveAttribute("data-count", "1");
    await reads(cell(page, 0, 1), own("row 0, column 1, 1 solution", "第 0 行第 1 列，1 个解"));
    await page.keyboard.press("Enter");
    await says(own(/^\(0, 1\) is safe\. 3 queens to go\. 1 way to finish/, /^\(0, 1\) 安全。还差 3 个皇后。 1 种摆法/));
    await cell(page, 1, 2).press("Enter");
    await says(own(/down-right ↘ diagonal.* 0 ways to finish/, /主对角线.* 0 种摆法/));
    await press(page, "Undo", "撤销");
    await says(own(/^Undone\. Taken back: \(1, 2\)\. 3 queens to go/, /^已撤销。撤回：\(1, 2\)。还差 3 个皇后/));
    await page.locator(".side > .primary").press("Enter");
    await says(own(/^Paused\. Speed: 4 steps a second\. Step 0\./, /^已暂停。 速度：每秒 4 步。 第 0 步。/));
    await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  });

  test(`Watch names the step, its line and a breakpoint, and is silent while it runs (${lang})`, async ({ page }) => {
    const { says } = await openAndListen(page, `view=watch&n=8&lang=${lang}`);
    await expectStats(page, { step: 0 });
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect(button(page, own("Step", "单步"))).toBeFocused();
    await page.keyboard.press("Enter");
    await says(
      own(/^Step 1\. \(0, 0\) is safe.* Line 6: if is_safe/, /^第 1 步。 \(0, 0\) 安全.* 第 6 行：if is_safe/),
    );
    await page.keyboard.press("-");
    await says(own("Speed: 2 steps a second.", "速度：每秒 2 步。"));
    await press(page, "Run", "播放");
    await says(own("Running.", "正在播放。"));
    await expect
      .poll(() => page.locator("[data-stat=step]").getAttribute("data-value").then(Number))
      .toBeGreaterThan(3);
    await press(page, "Pause", "暂停");
    await says(own(/^Paused\. Step \d+\./, /^已暂停。 第 \d+ 步。/));
    await page.locator("button.gutter").last().press("Enter");
    await page.keyboard.press("]");
    await says(own(/^Stopped at a breakpoint\. Step.* Line 9: q/, /^已停在断点处。第.* 第 9 行：q/));
  });

  test(`a lesson opens in silence, names its figures, and has a way to its exercise (${lang})`, async ({ page }) => {
    const { says } = await openAndListen(page, `view=learn&lesson=3&lang=${lang}`);
    await expect(page.getByRole("grid")).toHaveCount(await page.locator(".live-board, .exercise").count());
    const names = await page.getByRole("grid").evaluateAll((grids) => grids.map((grid) => grid.ariaLabel));
    expect(new Set(names).size).toBe(names.length);
    const figure = page.getByRole("group", { name: own("Figure 1", "图 1") });
    await press(figure, "Step", "单步");
    await says(own(/^\(0, 0\) is safe/, /^\(0, 0\) 安全/));
    await press(page, "Next lesson", "下一课");
    await expect(page.locator("#lesson-title")).toBeFocused();
    await expect(page.getByRole("grid")).toHaveCount(await page.locator(".live-board, .exercise").count());
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect(page.locator(".exercise")).toBeFocused();
    await press(figure, "Step", "单步");
    await says(/./);
  });

  test(`an exercise is answered, marked and followed by the next question (${lang})`, async ({ page }) => {
    const { says } = await openAndListen(page, `view=practice&set=clash:1:1,clash:2:1&lang=${lang}`);
    await cell(page, 2, 0).press("Enter");
    await says(/\(2, 0\)/);
    await cell(page, 3, 0).press("Enter");
    await says(/\(3, 0\)/);
    await press(page, "Submit", "提交");
    await says(own(/^Right/, /对|正确/));
    await page.locator(".exercise .primary").press("Enter");
    await says(own(/Answer on the board/, /请在棋盘上作答/));
  });

  test(`Check waits for the typing to end, and gives the reason (${lang})`, async ({ page }) => {
    const { says } = await openAndListen(page, `view=check&lang=${lang}`);
    await page.locator("textarea").first().pressSequentially("0 2 1 3");
    await says(
      own(
        /^This is not a solution\. Row 2, column 1 is attacked[^.]*\.$/,
        /^这不是一个正确的解。第 2 行第 1 列有冲突[^。]*。$/,
      ),
    );
    await page.locator("textarea").first().fill("1 3 0 2\n2 0 3 1\n0 0 1 2");
    await says(own(/Row 1, column 0 is attacked along its column/, /第 1 行第 0 列有冲突/));
  });

  test(`a student finds the bug in their program (${lang})`, async ({ page }) => {
    const { says } = await openAndListen(page, `view=check&lang=${lang}`);
    await page.locator("textarea").first().fill(NO_UNDO);
    await says(/./);
    await page.locator(".verdict .primary").press("Enter");
    await says(own(/\(0, 1\)|row 0, column 1|cols/i, /\(0, 1\)|第 0 行第 1 列|cols/));
    await page.locator(".help > .primary").press("Enter");
    await says(own(/[Ll]ine 1\d/, /第 1\d 行/));
    await page.locator(".help > .primary").press("Enter");
    await says(own(/Put in: .*cols\[col\]/, /加上：.*cols\[col\]/));
    await page.locator(".help section button").first().press("Enter");
    await expect(page.locator("#way-back")).toBeFocused();
    await says(own(/Line \d+: /, /第 \d+ 行：/));
  });
}

test("the focus is kept when its control goes away", async ({ page }) => {
  const expectFocusKept = () => expect(page.locator("main :focus")).toBeVisible();
  await open(page, "view=play&n=6&algo=none");
  await page.getByRole("alert").getByRole("button").press("Enter");
  await expectFocusKept();
  await expectStats(page, { completions: 4 });
  await button(page, "See the solutions").press("Enter");
  await expect(page.locator(".solutions")).toBeVisible();
  await expectFocusKept();
  await open(page, "view=watch&n=4&at=9999");
  await button(page, "OK").press("Enter");
  await expect(page.locator(".transport")).toBeFocused();
});

test("a square's name holds the number that is written on it", async ({ page }) => {
  await open(page, "puzzle=knight&view=watch&n=5&at=9");
  await expect(page.getByRole("gridcell", { name: "0 for not visited" }).first()).toBeVisible();
  await expect(page.getByRole("gridcell", { name: /\d onward moves?/ }).first()).toBeVisible();
  const { violations } = await new AxeBuilder({ page })
    .include("[role=grid]")
    .withRules("label-content-name-mismatch")
    .analyze();
  expect(violations).toEqual([]);
});
