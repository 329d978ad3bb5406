// The student's work survives dead workers, bad storage and a second tab.
import { button, cell, expect, expectPieces, expectStats, open, sentence, test, trackWorkers } from "./app.js";

// A silent death is noticed only by the watchdog, after three seconds.
const RESTARTED = { timeout: 30_000 };

test("Watch goes on from the same step after its worker is killed", async ({ page }) => {
  const kill = await trackWorkers(page);
  await open(page, "view=watch&queens=0,0&continue=1&at=100");
  await expectStats(page, { step: 100 });
  await expect(page.getByRole("treeitem").first()).toBeVisible();
  expect(await kill()).toBe(2);
  await button(page, "Step").click();
  await expectStats(page, { step: 101 }, RESTARTED);
  await page.getByRole("link", { name: "Play" }).click();
  await expectPieces(page, ["0,0"]);
});

test("a worker that throws during a long seek is replaced", async ({ page, errors }) => {
  const started = page.waitForEvent("worker");
  await open(page, "view=watch&n=13&at=end");
  await (
    await started
  ).evaluate(() =>
    setTimeout(() => {
      throw new Error("on purpose");
    }),
  );
  await expectStats(page, { solutions: 73_712 }, RESTARTED);
  expect(errors.splice(0).join()).toMatch(/^(.*on purpose.*)?$/);
});

/** Kills the next worker at the moment it is given its job. */
function killNextWorker(page) {
  return page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (!(message instanceof Uint8Array) || this.isOld) return post.call(this, message, ...rest);
      Worker.prototype.postMessage = post;
      globalThis.wasKilled = true;
      this.terminate();
    };
    globalThis.workers.forEach((worker) => (worker.isOld = true));
  });
}

for (const [job, link, start, result, expected] of [
  [
    "a tour",
    "puzzle=knight&start=0,0",
    (page) => button(page, "Find me a tour").click(),
    "[role=status]",
    /a full tour/,
  ],
  [
    "the whole tree",
    "view=watch&n=11",
    (page) => page.evaluate(() => (location.hash = "view=watch&n=4")),
    ".tree-caption",
    /numbered as they are visited/,
  ],
  ["Compare's costs", "view=watch&n=4", (page) => button(page, "Compare").click(), ".costs table", /15,720/],
  [
    "the map of starts",
    "puzzle=knight&view=watch&n=5",
    (page) => button(page, "All starts").click(),
    ".map",
    /No start ran past/,
  ],
]) {
  test(`${job} arrives although its worker is killed`, async ({ page }) => {
    await trackWorkers(page);
    await open(page, link);
    await expect(sentence(page)).toBeVisible();
    await killNextWorker(page);
    await start(page);
    await expect(page.locator(result)).toHaveText(expected, RESTARTED);
    expect(await page.evaluate(() => globalThis.wasKilled)).toBe(true);
  });
}

test("a browser that cannot start workers says so, and Play still works", async ({ page }) => {
  await page.addInitScript(() => (globalThis.Worker = undefined));
  await open(page, "view=watch");
  await expect(page.getByRole("alert")).toHaveText(/solver keeps stopping/);
  await page.getByRole("link", { name: "Play" }).click();
  await cell(page, 0, 0).click();
  await expectPieces(page, ["0,0"]);
});

for (const [trouble, cause] of Object.entries({
  blocked: () =>
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
})) {
  test(`${trouble} storage only turns saving off`, async ({ page }) => {
    await page.addInitScript(cause);
    await open(page, "n=6");
    await cell(page, 1, 2).click();
    await expect(page.getByRole("alert")).toHaveText(/saving is off/);
    await expect(page).toHaveURL(/queens=1,2/);
    await page.reload();
    await expectPieces(page, ["1,2"]);
  });
}

test("a record from a newer release is reported and left untouched", async ({ page }) => {
  const key = "backtrack-lab:board:queens:6x6:";
  await page.addInitScript((name) => localStorage.setItem(name, "v=99&future=1"), key);
  await open(page, "n=6");
  await expect(page.getByRole("alert")).toHaveText(/newer version/);
  await cell(page, 0, 0).click();
  await expectPieces(page, ["0,0"]);
  expect(await page.evaluate((name) => localStorage.getItem(name), key)).toBe("v=99&future=1");
});

test("two tabs each keep their own board", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, "n=6");
  await cell(page, 0, 1).click();
  await cell(other, 5, 4).click();
  await expect(other).toHaveURL(/queens=5,4/);
  await expect(other.getByRole("alert")).toContainText("Both boards are kept");
  for (const tab of [page, other]) await tab.reload();
  await expectPieces(page, ["0,1"]);
  await expectPieces(other, ["5,4"]);
  await button(other, "Undo").click();
  await button(other, "Undo").click();
  await expectPieces(other, ["0,1"]);
});

test("a worker that keeps dying is given up on, although it answers in between", async ({ page }) => {
  await trackWorkers(page);
  await open(page, "view=watch&n=11");
  for (let step = 1; step <= 4; step++) {
    await button(page, "Step").click();
    await expectStats(page, { step });
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.evaluate(() => globalThis.workers.at(-1).dispatchEvent(new Event("error")));
  }
  await expect(page.getByRole("alert")).toHaveText(/solver keeps stopping/);
});

test("Check warns when its text cannot be kept", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(globalThis, "sessionStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  );
  await open(page, "view=check");
  await page.locator("textarea").fill("1 3 0 2");
  await expect(page.getByRole("alert")).toContainText("lost on reload");
});

test("the content security policy stops a request", async ({ page, errors }) => {
  await page.route("http://127.0.0.1/**", (route) =>
    route.fulfill({ headers: { "access-control-allow-origin": "*" } }),
  );
  await open(page);
  const refused = page.waitForEvent("console", (message) => /Content Security Policy/.test(message.text()));
  expect(
    await page.evaluate(() =>
      fetch("http://127.0.0.1/").then(
        () => "sent",
        () => "stopped",
      ),
    ),
  ).toBe("stopped");
  await refused;
  await page.close();
  errors.length = 0;
});
