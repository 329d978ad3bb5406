// What surrounds the page in a course: websites on loopback, and the Share dialog's downloads.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { pageUrl } from "../browsers.js";
import { button, cell, expect, open, test as base } from "./app.js";

export const builtPage = () => readFileSync(new URL(pageUrl), "utf8");
export const hostScript = () => readFileSync(new URL("../host.js", import.meta.url), "utf8");
export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8").trim();

/** Ends a script, an attribute and an XML element, wherever it is not treated as text. */
export const HOSTILE = `</script><img src=x onerror="alert('1')"> ]]></title> &amp; **八皇后** {title} 100%`;

export const test = base.extend({
  // `serve(files, hostname)` starts a website and gives its origin.
  serve: async ({ context }, use) => {
    const servers = [];
    await use(async (files, hostname = "127.0.0.1") => {
      const server = createServer((request, response) => {
        const body = files[request.url] ?? files[request.url.split("?")[0]];
        const kind = { ".css": "css", ".js": "javascript" }[extname(request.url.split("?")[0])] ?? "html";
        response.writeHead(body ? 200 : 204, { "content-type": `text/${kind}; charset=utf-8` }).end(body);
      });
      servers.push(server);
      await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
      return `http://${hostname}:${server.address().port}`;
    });
    await Promise.all(context.pages().map((page) => page.close()));
    for (const server of servers) server.close().closeAllConnections();
  },
});

export async function openDialog(page, fragment) {
  await open(page, fragment);
  await button(page, /^(Share|分享)$/).click();
  const dialog = page.getByRole("dialog");
  const preview = dialog.frameLocator("iframe");
  await expect(preview.locator("main")).toBeVisible();
  return { dialog, preview };
}

export const input = (dialog, name) => dialog.getByLabel(name, { exact: true });

/** Presses a download button, and gives the path of the saved file. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

/** The files of the SCORM package for `fragment`, by path. `fill` may change the dialog first. */
export async function exportPackage(page, fragment, fill = async () => {}) {
  await fill((await openDialog(page, fragment)).dialog);
  const folder = test.info().outputPath("package");
  execFileSync("python3", ["-m", "zipfile", "-e", await download(page, "Download SCORM package"), folder]);
  return Object.fromEntries(readdirSync(folder).map((name) => [`/${name}`, readFileSync(`${folder}/${name}`, "utf8")]));
}

/** Three exercises, whose answers are in crates/solver/tests/exercises/golden.txt. */
export const CLASHES = "set=clash:1:1;clash:2:1;clash:3:1";

export async function answerClash(scope, index) {
  const answers = [
    ["20", "30"],
    ["01", "34"],
    ["21", "76"],
  ];
  for (const [row, col] of answers[index]) await cell(scope, row, col).click();
  await button(scope, "Submit").click();
}

/** The frame is exactly as large as its content, so it has no scrollbar and no blank space. */
export async function expectFit(frame) {
  const slack = () =>
    frame.locator("html").evaluate((root) => ({
      sideways: root.scrollWidth - innerWidth,
      down: root.scrollHeight - innerHeight,
      blank: Math.trunc(innerHeight - document.body.getBoundingClientRect().height),
    }));
  await expect.poll(slack).toEqual({ sideways: 0, down: 0, blank: 0 });
}

export const expectTheme = (frame, theme) => expect(frame.locator("html")).toHaveAttribute("data-theme", theme);
