// Real sites, built from the snippets in the teachers' guide. Those that need Python's tools run on request.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { button, expect, expectStats, stat } from "./app.js";
import { builtPage, download, expectFit, expectTheme, hostScript, openDialog, test } from "./hosts.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const PYTHON = process.env.SITES_PYTHON;

/** The code blocks under a heading of the guide. */
function snippets(heading) {
  const section = read("../../docs/teachers.md").split(`### ${heading}\n`)[1].split("\n### ")[0];
  return [...section.matchAll(/```\w+\n([^]*?)```/g)].map((match) => match[1]);
}

async function exportedFile(page) {
  await openDialog(page, "view=watch&n=6&at=11");
  return readFileSync(await download(page, "Download HTML file"), "utf8");
}

/** Writes `files`, runs a Python module among them, and gives what is then in the folder `output`. */
function build(files, command, output) {
  const folder = test.info().outputPath("site");
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  execFileSync(PYTHON, ["-m", ...command.split(" ")], { cwd: folder, stdio: "pipe" });
  const path = (name) => join(folder, output, name);
  const built = readdirSync(path(""), { recursive: true }).filter((name) => statSync(path(name)).isFile());
  return Object.fromEntries(built.map((name) => [`/${name}`, readFileSync(path(name))]));
}

async function expectWorkingFigure(frame, step = 11) {
  await expectStats(frame, { step });
  await button(frame, "Step").click();
  await expectStats(frame, { step: step + 1 });
  await expectFit(frame);
}

test("the Chinese guide has the same snippets", () => {
  const blocks = (path) => read(path).match(/```\w+\n[^]*?```/g);
  expect(blocks("../../docs/teachers.zh.md").map((block) => block.replaceAll("六皇后", "Six queens"))).toEqual(
    blocks("../../docs/teachers.md"),
  );
});

test("plain HTML", async ({ page, serve }) => {
  const lab = await serve({ "/index.html": builtPage() }, "localhost");
  const snippet = snippets("Plain HTML")[0].replace("https://your-site.example", lab);
  await page.goto(await serve({ "/": `<body style="width:688px">${snippet}`, "/host.js": hostScript() }));
  await expectStats(page.frameLocator("iframe"), { solutions: 1 });
  await expectFit(page.frameLocator("iframe"));
});

test("in reveal.js the figure fits its slide, a clicker still turns slides, and leaving stops playback", async ({
  page,
  serve,
}) => {
  const reveal = (name) => read(`../node_modules/reveal.js/dist/${name}`);
  const site = await serve({
    "/": `<!doctype html><link rel="stylesheet" href="reveal.css"><link rel="stylesheet" href="black.css">
      <div class="reveal"><div class="slides">${snippets("Slides")[0]}<section id="last">The end</section></div></div>
      <script src="reveal.js"></script><script>Reveal.initialize({ transition: "none" })</script>`,
    "/reveal.css": reveal("reveal.css"),
    "/black.css": reveal("theme/black.css"),
    "/reveal.js": reveal("reveal.js"),
    "/host.js": hostScript(),
    "/six-queens.html": await exportedFile(page),
  });
  await page.goto(site);
  const frame = page.frameLocator("iframe");
  await expectTheme(frame, "dark");
  for (const name of ["Step", "Next solution", "Full size"])
    await expect(button(frame, name)).toBeInViewport({ ratio: 1 });

  // Escape first closes what is open in the figure.
  const isOverview = () => page.evaluate(() => globalThis.Reveal.isOverview());
  await button(frame, "More").click();
  await page.keyboard.press("Escape");
  await expect(button(frame, "More")).toHaveAttribute("aria-expanded", "false");
  await button(frame, "Run").click();
  await expect(stat(frame, "step")).not.toHaveAttribute("data-value", "11");
  expect(await isOverview()).toBe(false);
  await page.keyboard.press("PageDown");
  await expect(page.locator("#last")).toHaveClass(/present/);
  await expect(frame.locator(".main-buttons .primary")).toHaveText("Run");
  await page.keyboard.press("PageUp");
  await button(frame, "Step").click();
  await page.keyboard.press("Escape");
  await expect.poll(isOverview).toBe(true);
});

test.describe("built with Python", () => {
  test.skip(!PYTHON, "SITES_PYTHON names no Python that has the packages of sites.txt");

  test("MkDocs Material", async ({ page, serve }) => {
    const palette = (scheme) =>
      `    - { scheme: ${scheme}, toggle: { icon: material/brightness-4, name: Leave ${scheme} } }\n`;
    const files = {
      "mkdocs.yml": `site_name: Course\ntheme:\n  name: material\n  font: false\n  palette:\n${palette("default")}${palette("slate")}`,
      "docs/week3.md": snippets("A Markdown site")[0],
      "docs/host.js": hostScript(),
      "docs/six-queens.html": await exportedFile(page),
    };
    await page.goto(`${await serve(build(files, "mkdocs build", "site"))}/week3/index.html`);
    const frame = page.frameLocator("iframe");
    await expectWorkingFigure(frame);
    await expectTheme(frame, "light");
    await page.getByTitle("Leave default").click();
    await expectTheme(frame, "dark");
    await expectStats(frame, { step: 12 });
  });

  test("Sphinx with Furo", async ({ page, serve }) => {
    const [setting, markup] = snippets("Sphinx");
    const files = {
      "conf.py": `html_theme = "furo"\n${setting}`,
      "index.rst": `Week 3\n======\n\n${markup}`,
      "figures/host.js": hostScript(),
      "figures/six-queens.html": await exportedFile(page),
    };
    await page.goto(`${await serve(build(files, "sphinx . built", "built"))}/index.html`);
    const frame = page.frameLocator("iframe");
    await expectWorkingFigure(frame);
    await expectTheme(frame, "light");
    await page.locator(".theme-toggle:visible").click();
    await expectTheme(frame, "dark");
  });

  test("a notebook through nbconvert", async ({ page, serve }) => {
    const lab = await serve({ "/index.html": builtPage() }, "localhost");
    const cell = (source, index) => ({
      cell_type: "code",
      id: `cell-${index}`,
      source: source.replace("https://your-site.example", lab),
      metadata: {},
      outputs: [],
      execution_count: null,
    });
    const files = {
      "week3.ipynb": JSON.stringify({
        cells: snippets("Jupyter").map(cell),
        metadata: {},
        nbformat: 4,
        nbformat_minor: 5,
      }),
      "host.js": hostScript(),
      "six-queens.html": await exportedFile(page),
    };
    const site = await serve(build(files, "nbconvert --execute --to html week3.ipynb", ""));
    // The page asks for MathJax and the like from the internet.
    await page.route(/^https:/, (route) => route.fulfill({ body: "" }));
    await page.goto(`${site}/week3.html`);
    const [hosted, beside] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
    await expectStats(hosted, { solutions: 1 });
    await expectFit(hosted);
    await expectWorkingFigure(beside);
  });
});
