// An embed as a figure in a course page: its height, a fixed frame, the way back, the theme and print.
import { button, cell, expect, expectPieces, expectStats, sentence } from "./app.js";
import { builtPage, expectFit, expectTheme, hostScript, test } from "./hosts.js";

const BOARDS = [
  "puzzle=queens&n=4",
  "puzzle=queens&n=8&algo=flags",
  "puzzle=knight&n=8",
  "puzzle=maze",
  "puzzle=permutations",
  "puzzle=subsets",
  "puzzle=knapsack",
  "puzzle=colouring",
  "puzzle=sudoku",
];

/** A column of text with one frame from another site. */
async function openFigure(page, serve, fragment, { attributes = "", script = hostScript() } = {}) {
  const lab = await serve({ "/index.html": builtPage() }, "localhost");
  const frame = `<iframe src="${lab}/index.html#embed=1&${fragment}" title="Lab" width="100%" style="border:0" ${attributes}></iframe>`;
  const style = "<style>body { width: 688px } .night { color: #eee; background: #111 }</style>";
  await page.goto(await serve({ "/": `<!doctype html>${style}<body><script>${script}</script>${frame}` }));
  await expect(sentence(page.frameLocator("iframe"))).toBeVisible();
  return page.frameLocator("iframe");
}

const send = (page, subject, fields) =>
  page.evaluate((message) => frames[0].postMessage(message, "*"), { subject: `backtrack-lab.${subject}`, ...fields });

async function show(page, frame, link) {
  await send(page, "open", { link: "view=check" });
  await expect(frame.locator(".checker")).toBeVisible();
  await send(page, "open", { link });
  await expect(frame.locator(":is(.play, .watch, .exercise) .stage").first()).toBeVisible();
}

for (const lang of ["en", "zh"]) {
  test(`every puzzle's figure keeps to its height (${lang})`, async ({ page, serve }) => {
    const frame = await openFigure(page, serve, "n=4");
    const views = { "view=play": 520, "view=watch&at=7&panes=": 520, "view=watch&at=7&panes=tree": 640 };
    const figures = Object.entries(views).flatMap(([view, most]) => BOARDS.map((board) => [`${board}&${view}`, most]));
    figures.push(["view=watch&puzzle=knight&n=8&panes=map", 640], ["view=watch&n=8&vs=flags&at=9", 660]);
    const tooTall = [];
    for (const [link, most] of figures) {
      await show(page, frame, `${link}&lang=${lang}`);
      await expectFit(frame);
      const { height } = await page.locator("iframe").boundingBox();
      if (height > most) tooTall.push(`${link}: ${height}`);
    }
    expect(tooTall).toEqual([]);
  });
}

test("in a frame of fixed height, the board gives way and nothing is cut off", async ({ page, serve }) => {
  const frame = await openFigure(page, serve, "n=4", { attributes: 'height="440"', script: "" });
  const overflow = () => frame.locator("html").evaluate((root) => root.scrollHeight - innerHeight);
  for (const view of ["view=play", "view=watch&at=7&panes="]) {
    for (const board of BOARDS) {
      await show(page, frame, `${board}&${view}`);
      await expect.poll(overflow, `${board}&${view}`).toBe(0);
    }
  }
  await show(page, frame, "view=play&n=8");
  const side = async () => (await frame.getByRole("grid").boundingBox()).height;
  const small = await side();
  await page.locator("iframe").evaluate((element) => (element.height = 600));
  await expect.poll(side).toBeGreaterThan(small);
});

test("Start over returns to the lecturer's step, and to a board that Undo can leave again", async ({ page, serve }) => {
  const frame = await openFigure(page, serve, "view=watch&n=4&at=11&panes=code,tree&lock=algo,options");
  await expect(frame.getByRole("alert")).toHaveCount(0);
  await button(frame, "Restart").click();
  await expectStats(frame, { step: 0 });
  await button(frame, "Start over").click();
  await expectStats(frame, { step: 11 });
  await button(frame, "Board").click();
  await button(frame, "Open in Play").click();
  await button(frame, "Start over").click();
  await expectStats(frame, { step: 11 });
  await expect(button(frame, "Back to the activity")).toHaveCount(0);

  await show(page, frame, "view=play&n=5&queens=0,0");
  await cell(frame, 1, 2).click();
  await button(frame, "Start over").click();
  await expectPieces(frame, ["0,0"]);
  await button(frame, "Undo").click();
  await expectPieces(frame, ["0,0", "1,2"]);
  await button(frame, "See the solutions").click();
  await expect(button(frame, "Back to the activity")).toBeFocused();
  await expect(button(frame, "Back to the activity")).toBeInViewport();
});

test("Full size fills the screen where that is allowed, and else opens the same step in a tab", async ({
  page,
  serve,
}) => {
  let frame = await openFigure(page, serve, "view=watch&n=6&at=11", { attributes: 'allow="fullscreen"' });
  await button(frame, "Full size").click();
  await expect(frame.getByRole("tree")).toBeVisible();
  await expectStats(frame, { step: 11 });
  await button(frame, "Leave full size").click();
  await expect(button(frame, "Full size")).toBeVisible();
  await expectFit(frame);

  frame = await openFigure(page, serve, "view=watch&n=6&at=11");
  await button(frame, "Step").click();
  const link = frame.getByRole("link", { name: "Full size" });
  await expect(link).toHaveAttribute("href", /at=12/);
  const [tab] = await Promise.all([page.context().waitForEvent("page"), link.click()]);
  await expectStats(tab, { step: 12 });
});

test("the figure follows the site's theme and keeps its step, unless its link has a theme", async ({ page, serve }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const toggle = () => page.evaluate(() => document.body.classList.toggle("night"));
  let frame = await openFigure(page, serve, "view=watch&n=4&at=11");
  await expectTheme(frame, "light");
  await button(frame, "Step").click();
  await toggle();
  await expectTheme(frame, "dark");
  await send(page, "theme", { theme: "purple" });
  await send(page, "theme", { theme: "auto" });
  await expectTheme(frame, "auto");
  await expectStats(frame, { step: 12 });

  frame = await openFigure(page, serve, "view=watch&n=4&theme=light");
  await toggle();
  await send(page, "step");
  await expectStats(frame, { step: 1 });
  await expectTheme(frame, "light");
});

test("a figure that leaves the screen stops playing, in Watch and in a lesson", async ({ page, serve }) => {
  for (const fragment of ["view=watch&n=8", "view=learn&lesson=3"]) {
    const frame = await openFigure(page, serve, fragment);
    await button(frame, "Run").first().click();
    await expect(button(frame, "Pause")).toBeVisible();
    await page.locator("iframe").evaluate((element) => (element.style.marginTop = "9000px"));
    await page.evaluate(() => scrollTo(0, 0));
    await expect(button(frame, "Pause")).toHaveCount(0, { timeout: 5000 });
  }
});

test("in print a figure is its picture and its sentence, whole", async ({ page, serve }) => {
  const frame = await openFigure(page, serve, "n=4");
  await expect(page.locator("iframe")).toHaveCSS("break-inside", "avoid");
  for (const link of ["view=play&n=8", "view=watch&n=8&at=11", "view=practice&set=trace:2:7", "puzzle=sudoku"]) {
    await show(page, frame, link);
    await expectFit(frame);
    await page.emulateMedia({ media: "print" });
    await expect(frame.locator("button:not(.slots *):visible"), link).toHaveCount(0);
    await expect(sentence(frame)).toBeVisible();
    await expect(frame.locator(".stage > :is(.board, .slots)")).toBeVisible();
    expect(await frame.locator("html").evaluate((root) => root.scrollHeight - innerHeight), link).toBe(0);
    await page.emulateMedia({ media: "screen" });
  }
});
