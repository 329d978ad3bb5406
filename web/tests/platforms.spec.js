// The exported package against mocks that follow Moodle's and Open edX's own SCORM rules.
import { button, cell, expect } from "./app.js";
import { CLASHES, answerClash, exportPackage, test } from "./hosts.js";

const ONE_TO_GO = "n=4&fixed=0,1;1,3;2,0";

/** Runs in the platform's page. `server` is what its database holds, and `grades` each mark that it published. */
function startSession(kind) {
  const platform = (globalThis.platform ??= { server: {}, grades: [], network: "up" });
  const { server, grades } = platform;
  const local = { ...server };
  const attempted = { ...server };
  const [SCORE, STATUS] = ["cmi.core.score.raw", "cmi.core.lesson_status"];
  const moodle = {
    LMSGetValue: (name) => local[name] ?? "",
    // A score is kept as a number, so "100.0" is no change from "100".
    LMSSetValue(name, value) {
      local[name] = name.includes(".score.") ? Number(value) : value;
      return "true";
    },
    // Only changed values go out, and they count as sent whatever happens to the request.
    LMSCommit() {
      const changed = Object.entries(local).filter(([name, value]) => attempted[name] !== value);
      Object.assign(attempted, local);
      if (platform.network === "error") return "false";
      // Offline, the request falls back on a beacon, which always claims success.
      if (platform.network === "offline") return "true";
      for (const [name, value] of changed) {
        server[name] = String(value);
        if (name === SCORE) grades.push(Number(value.toFixed(2)));
      }
      return "true";
    },
  };
  const edx = {
    LMSGetValue: (name) => ([SCORE, STATUS].includes(name) ? "" : (server[name] ?? "")),
    LMSSetValue(name, value) {
      server[name] = value;
      if (name === STATUS && value !== "incomplete") grades.push(value === "failed" ? 0 : Number(server[SCORE] ?? 0));
      return "true";
    },
    LMSCommit: () => "true",
  };
  const rules = { moodle, edx }[kind];
  globalThis.API = { LMSInitialize: () => "true", LMSFinish: rules.LMSCommit, LMSGetLastError: () => "0", ...rules };
  document.body.innerHTML = '<iframe src="/index.html" width="1100" height="740"></iframe>';
}

async function openPlatform(page, serve, kind, fragment) {
  await page.goto(await serve({ ...(await exportPackage(page, fragment)), "/": "<!doctype html><body>" }));
  const frame = page.frameLocator("iframe");
  const launch = async () => {
    await page.evaluate(() => document.querySelector("iframe")?.remove());
    await page.evaluate(startSession, kind);
    await expect(frame.locator("main")).toBeVisible();
  };
  const read = () => page.evaluate(() => globalThis.platform);
  const holds = (status, score) =>
    expect
      .poll(async () => (await read()).server)
      .toMatchObject({ "cmi.core.lesson_status": status, "cmi.core.score.raw": score });
  const setNetwork = (network) => page.evaluate((network) => (globalThis.platform.network = network), network);
  await launch();
  return { frame, launch, read, holds, setNetwork };
}

test("Moodle gets a mark whose commit failed, and no other on the way", async ({ page, serve }) => {
  const { frame, read, holds, setNetwork } = await openPlatform(page, serve, "moodle", ONE_TO_GO);
  await setNetwork("error");
  await cell(frame, 3, 2).click();
  await button(frame, "Try saving again").click();
  await expect(frame.getByRole("alert")).toContainText("not saved");
  await setNetwork("up");
  await button(frame, "Try saving again").click();
  await holds("completed", "100");
  await expect(frame.getByRole("alert")).toHaveCount(0);
  const { server, grades } = await read();
  expect(new Set(grades)).toEqual(new Set([100]));
  expect(server).toMatchObject({
    "cmi.core.score.max": "100",
    "cmi.suspend_data": expect.stringMatching(/^v=1&done=1&.*queens=3,2/),
  });
});

test("offline, Moodle's false success is not believed, and the mark follows by itself", async ({
  page,
  context,
  serve,
}) => {
  const { frame, read, holds, setNetwork } = await openPlatform(page, serve, "moodle", `view=practice&${CLASHES}`);
  await expect(button(frame, "Submit")).toBeVisible();
  await setNetwork("offline");
  await context.setOffline(true);
  await answerClash(frame, 0);
  await expect(frame.getByRole("alert")).toContainText("offline");
  await setNetwork("up");
  await context.setOffline(false);
  await holds("incomplete", "33");
  await expect(frame.getByRole("alert")).toHaveCount(0);
  expect(new Set((await read()).grades)).toEqual(new Set([33]));
});

test("a view with nothing to mark gives Moodle 100", async ({ page, serve }) => {
  await (await openPlatform(page, serve, "moodle", "view=solutions&n=4")).holds("completed", "100");
});

test("a set passes only once it is finished, and on Open edX a worse try takes nothing back", async ({
  page,
  serve,
}) => {
  const { frame, launch, read, holds } = await openPlatform(page, serve, "edx", `view=practice&${CLASHES}`);
  const giveUp = async () => {
    for (const name of ["Give up", "Yes, give up", /Next exercise|See the result/]) await button(frame, name).click();
  };
  for (const index of [0, 1]) {
    await answerClash(frame, index);
    await button(frame, "Next exercise").click();
  }
  await holds("incomplete", "66");
  await giveUp();
  await holds("passed", "66");
  for (const name of [/^Clear my answers/, "Yes, clear them"]) await button(frame, name).click();
  await launch();
  for (let exercise = 0; exercise < 3; exercise++) await giveUp();
  await expect(frame.getByRole("status")).toContainText("Not passed yet");
  await holds("passed", "66");
  expect(new Set((await read()).grades)).toEqual(new Set([66]));
});
