// The one-file page starts wherever it is put, and says why when it cannot.
import { readFileSync } from "node:fs";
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
