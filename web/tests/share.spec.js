// The Share dialog, and the link, snippet and file that it gives.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { PHONE, button, cell, expect, expectAccessible, expectPieces, expectStats, open, queensAt } from "./app.js";
import { CLASHES, HOSTILE, answerClash, builtPage, download, fixture, input, openDialog, test } from "./hosts.js";

async function openWithActivity(page, activity) {
  const path = test.info().outputPath("activity.html");
  writeFileSync(path, builtPage().replace('id="activity">', `$&${activity}`));
  await page.goto(pathToFileURL(path).href);
}

async function expectWords(scope) {
  await expect(scope.getByRole("heading", { level: 1 })).toHaveText(HOSTILE);
  await expect(scope.locator(".instructions")).toHaveJSProperty("innerText", `${HOSTILE}\nsecond line`);
  await expect(scope.locator("img")).toHaveCount(0);
}

test("the preview follows each choice, and the link opens the same", async ({ page }) => {
  const { dialog, preview } = await openDialog(page, "n=6");
  await input(dialog, "View").selectOption("Watch");
  await input(dialog, "Algorithm").selectOption({ index: 2 });
  await input(dialog, "Open at").fill("solution:1");
  await expectStats(preview, { solutions: 1 });
  const step = await preview.locator("[data-stat=step]").getAttribute("data-value");
  await button(dialog, `Use ${step} for Last step`).click();
  await input(dialog, "First step").fill("20");
  for (const name of ["Code", "Stack"]) await input(dialog, name).uncheck();
  for (const name of ["The board", "The algorithm", "Breakpoints", "The view"]) await input(dialog, name).check();
  await input(dialog, "Theme").selectOption("Dark");
  await input(dialog, "Language").selectOption("中文");
  const link = await input(dialog, "Link").inputValue();
  expect(link.split("#")[1]).toBe(
    "puzzle=queens&view=watch&n=6&algo=flags&at=solution:1&embed=1&lang=zh&theme=dark" +
      `&from=20&to=${step}&panes=tree;map&lock=board;algo;options;view`,
  );
  const student = await page.context().newPage();
  await student.goto(link);
  for (const scope of [student, preview]) {
    await expect(scope.locator("html[lang=zh-CN][data-theme=dark]")).toBeVisible();
    await expectStats(scope, { step });
    await expect(scope.locator(".pane:visible")).toHaveClass([/tree/]);
    await expect(scope.locator(".toolbar :is(select, button), .stage-foot button, .transport .menu")).toHaveCount(0);
  }
});

test("a set is composed, and tried in the preview", async ({ page }) => {
  const { dialog, preview } = await openDialog(page, `view=practice&${CLASHES}`);
  await button(dialog, "Remove exercise 2").click();
  await button(dialog, "Add an exercise").click();
  await input(dialog, "Level of exercise 3").selectOption("Easy");
  await input(dialog, "Puzzle of exercise 3").selectOption({ index: 7 });
  await input(dialog, "Pass mark (%)").fill("100");
  await expect(input(dialog, "Link")).toHaveValue(/set=clash:1:1:scan;clash:3:1:scan;trace:1:\d+:warnsdorff&pass=100&/);
  await expect(preview.getByText("Pass mark 100%")).toBeVisible();
  await answerClash(preview, 0);
  await expectStats(preview, { right: 1 });
  await button(dialog, "New questions").click();
  await expectStats(preview, { right: 0 });
});

test("on a wide screen the chosen panes stand beside the board", async ({ page }) => {
  for (const panes of [[], ["tree"], ["code", "stack"], ["map"]]) {
    await open(page, `puzzle=knight&view=watch&n=5&embed=1&panes=${panes.join(";")}`);
    await expect(page.locator(".pane:visible")).toHaveClass(panes.map((pane) => new RegExp(pane)));
    const stage = await page.locator(".stage").boundingBox();
    for (const pane of await page.locator(".pane:visible").all()) {
      const { y, width, height } = await pane.boundingBox();
      expect([y, height, width > 300]).toEqual([stage.y, stage.height, true]);
    }
    await expect(button(page, "Step")).toBeInViewport();
  }
});

test("no move leaves a range of steps", async ({ page }) => {
  await open(page, "view=watch&n=8&from=100&to=120&embed=1");
  await expectStats(page, { step: 100 });
  for (const [key, step] of [
    ["End", 120],
    ["p", 100],
    ["ArrowLeft", 100],
    ["n", 120],
    ["ArrowRight", 120],
    ["Home", 100],
  ]) {
    await page.keyboard.press(key);
    await expectStats(page, { step });
  }
  await expect(page.getByRole("slider")).toHaveAttribute("min", "100");
  await expect(page.getByRole("slider")).toHaveAttribute("max", "120");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a position is set up and fixed, with hints off and the aids locked", async ({ page }) => {
  const { dialog, preview } = await openDialog(page, "n=4&queens=0,1");
  await expectStats(preview, { completions: 1 });
  await dialog.getByText("Starting position (1 placed)").click();
  await input(dialog, "Fix these queens").check();
  await cell(dialog, 1, 2).click();
  await expect(dialog.getByText("“Starting position” has queens that attack each other")).toBeVisible();
  await cell(dialog, 1, 2).click();
  await cell(dialog, 1, 3).click();
  await input(dialog, "Allow hints").uncheck();
  for (const name of ["The board", "The aids", "The view"]) await input(dialog, name).check();
  await expect(preview.getByRole("button")).toHaveText(["Skip to the board", "Undo", "Redo", "Clear", "Start over"]);
  await expect(preview.locator("select, [type=checkbox], [data-stat]")).toHaveCount(0);
  await cell(preview, 1, 3).click();
  await expect(preview.getByRole("status")).toContainText("part of the puzzle");
  await expectPieces(preview, queensAt([1, 3]));
});

test("a teacher's text stays text in the preview, the snippet and the offline file", async ({
  page,
  context,
  serve,
}) => {
  const { dialog, preview } = await openDialog(page, "view=watch&n=8&at=solution:1");
  await input(dialog, "Title").fill(HOSTILE);
  await input(dialog, "Instructions").fill(`${HOSTILE}\nsecond line`);
  await expectWords(preview);

  await expect(dialog.getByRole("alert")).toContainText("must be hosted first");
  await input(dialog, "Address of the hosted page").fill(`${await serve({ "/lab.html": builtPage() })}/lab.html#old`);
  await expect(dialog.getByRole("alert")).toHaveCount(0);
  const course = await context.newPage();
  await course.goto(await serve({ "/": await input(dialog, "Embed code").inputValue() }, "localhost"));
  await expect(course.locator("body > :not(script)")).toHaveAttribute("title", HOSTILE);
  await expectWords(course.frameLocator("iframe"));
  const height = await preview.locator("body").evaluate((body) => Math.ceil(body.getBoundingClientRect().height));
  await expect(input(dialog, "Embed code")).toHaveValue(new RegExp(`height="${height}"`));

  const file = pathToFileURL(await download(page, "Download HTML file")).href;
  const requests = [];
  course.on("request", (request) => requests.push(request.url()));
  await course.goto(file);
  await expectWords(course);
  await expectStats(course, { checks: 876, solutions: 1 });
  await expect(course).toHaveTitle(HOSTILE);
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([file]);
});

test("a field that cannot be used is named, and nothing is handed out", async ({ page }) => {
  const { dialog } = await openDialog(page, "view=watch&from=10");
  const expectNamed = async (name, value) => {
    await input(dialog, name).fill(value);
    await expect(dialog.getByRole("alert")).toContainText(`“${name}”`);
    await expect(input(dialog, name)).toHaveAttribute("aria-invalid", "true");
    await expect(button(dialog, /Download/)).toHaveCount(name.startsWith("Address") ? 2 : 0);
    await input(dialog, name).fill("");
  };
  await expectNamed("Open at", "solution:0");
  await expectNamed("Last step", "9");
  await expectNamed("First step", "-1");
  await expectNamed("Address of the hosted page", "javascript:alert(1)");
  await input(dialog, "View").selectOption("Practice");
  await expectNamed("Pass mark (%)", "101");
});

test("an activity exported by the first release opens, and the address can add to it", async ({ page }) => {
  await openWithActivity(page, fixture("activity-v1.txt"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("第一次回溯 <1>");
  await expectStats(page, { step: 30 });
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goto(`${page.url()}#at=35`);
  await expectStats(page, { step: 35 });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("第一次回溯 <1>");
});

test("a broken built-in activity names its field", async ({ page }) => {
  for (const [activity, field] of [
    ["v=1&n=4&lock=all&embed=1", "lock=all"],
    ["v=2&n=4", "v=2"],
  ]) {
    await openWithActivity(page, activity);
    await expect(page.getByRole("alert")).toContainText(`This activity has the setting ${field}`);
    await expect(page.getByRole("grid")).toBeVisible();
  }
});

test("the dialog works by keyboard, copies, and keeps its draft when closed", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { dialog } = await openDialog(page, "view=watch&n=4");
  await input(dialog, "Title").pressSequentially("no pun");
  await input(dialog, "View").press("ArrowUp");
  await expect(input(dialog, "Allow hints")).toBeVisible();
  await expect(input(dialog, "View")).toBeFocused();
  await button(dialog, "Copy link").press("Enter");
  await expect(dialog.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/&title=no\+pun$/);
  await page.keyboard.press("Escape");
  await expect(button(page, "Share")).toBeFocused();
  await expectStats(page, { step: 0 });
  await page.keyboard.press("Enter");
  await expect(input(dialog, "Title")).toHaveValue("no pun");
});

for (const [fragment, viewport] of [
  ["view=watch&n=4&title=T&theme=light", { width: 1366, height: 768 }],
  ["view=play&theme=dark", { width: 1100, height: 700 }],
  ["view=practice&lang=zh&theme=dark", PHONE],
]) {
  test(`the dialog is accessible and fits: ${fragment}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    const { dialog } = await openDialog(page, fragment);
    await expectAccessible(page);
    expect(await dialog.locator(".share-body").evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
  });
}

test("the embed code of a set fits its exercise on a phone, and names no width", async ({ page, context, serve }) => {
  const address = await serve({ "/lab.html": builtPage() });
  const { dialog } = await openDialog(page, "view=practice");
  await input(dialog, "Address of the hosted page").fill(`${address}/lab.html`);
  const code = await input(dialog, "Embed code").inputValue();
  const course = await context.newPage();
  await course.setViewportSize({ width: 360, height: 640 });
  const listener = "<script>addEventListener('message', ({ data }) => data.height && (self.resize = data))</script>";
  await course.goto(await serve({ "/": listener + code }, "localhost"));
  await expect(button(course.frameLocator("iframe"), "Submit")).toBeVisible();
  const slack = () =>
    course.frames()[1].evaluate(() => Math.trunc(innerHeight - document.body.getBoundingClientRect().height));
  await expect.poll(slack).toBe(0);
  expect(await course.evaluate(() => "width" in globalThis.resize)).toBe(false);
});
