// The one-file page starts wherever it is put, and says why when it cannot.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test } from "@playwright/test";
import { pageUrl } from "../browsers.js";

const builtPage = () => readFileSync(new URL(pageUrl), "utf8");

async function expectStarted(frame) {
  await expect(frame.locator("#app > :not(.startup)").first()).toBeAttached();
  await expect(frame.locator(".startup:visible")).toHaveCount(0);
}

/** The type of a new worker's first event. */
const firstWorkerEvent = (frame) =>
  frame.locator("body").evaluate(
    () =>
      new Promise((resolve) => {
        const worker = globalThis.backtrackLab.spawnWorker();
        worker.onmessage = worker.onerror = (event) => resolve(event.type);
      }),
  );

async function inSandbox(page, html) {
  await page.setContent('<iframe sandbox="allow-scripts" width="1200" height="700"></iframe>');
  await page.locator("iframe").evaluate((frame, text) => (frame.srcdoc = text), html);
  return page.frameLocator("iframe");
}

test("starts from a file, with a worker and without a request", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pageUrl);
  await expectStarted(page);
  expect(await firstWorkerEvent(page)).toBe("message");
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([pageUrl]);
});

test("the page's own source starts in a sandboxed frame", async ({ page, context }) => {
  await page.goto(pageUrl);
  await expectStarted(page);
  const source = await page.evaluate(() => globalThis.backtrackLab.source());
  expect(source).toContain('<script type="application/x-www-form-urlencoded" id="activity"></script>');
  // The second host is the page itself, whose content security policy a preview inherits.
  for (const host of [await context.newPage(), page]) {
    const frame = await inSandbox(host, source);
    await expectStarted(frame);
    expect(await firstWorkerEvent(frame)).toBe("message");
  }
});

test("a worker that cannot be made reports an error event", async ({ page }) => {
  await page.goto(pageUrl);
  await expectStarted(page);
  await page.evaluate(() => (globalThis.Worker = undefined));
  expect(await firstWorkerEvent(page)).toBe("error");
});

for (const [feature, remove] of Object.entries({
  DecompressionStream: () => delete globalThis.DecompressionStream,
  "wasm SIMD": () => (WebAssembly.validate = () => false),
  "container queries": () => (CSS.supports = () => false),
})) {
  test(`a browser without ${feature} is told that it is too old`, async ({ page }) => {
    await page.addInitScript(remove);
    await page.goto(pageUrl);
    await expect(page.locator(".startup:visible")).toHaveText(/too old.*版本太旧/);
  });
}

test("a damaged file says that it could not start", async ({ page }) => {
  const frame = await inSandbox(page, builtPage().replace(/(id="packed-page">.{100}).{7}/, "$1"));
  await expect(frame.locator(".startup:visible")).toHaveText(/could not start.*没能启动/);
});

test("a move can be made before the end of the file arrives, and hints and Share wait for it", async ({ page }) => {
  const file = builtPage();
  const half = file.lastIndexOf('id="packed-worker"') + 1000;
  let sendRest;
  const server = createServer((_, response) => {
    response.setHeader("content-type", "text/html").write(file.slice(0, half));
    sendRest = () => response.end(file.slice(half));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  await page.goto(`http://127.0.0.1:${server.address().port}/#lang=en`, { waitUntil: "commit" });
  await page.getByRole("gridcell").first().click();
  await expect(page.locator("[data-piece]")).toHaveCount(1);
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByRole("button", { name: "Loading…" })).toBeVisible();
  sendRest();
  await expect(page.locator("main [data-stat=completions]")).toHaveText("4");
  await expect(page.frameLocator("dialog iframe").locator("[data-stat=completions]")).toHaveText("4");
  server.close();
});
