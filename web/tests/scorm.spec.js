// The exported zip, unpacked by Python and run against scorm-again.
import { readFileSync } from "node:fs";
import { button, cell, expect, expectPieces, expectStats, queensAt } from "./app.js";
import { CLASHES, HOSTILE, answerClash, exportPackage, fixture, input, test } from "./hosts.js";

const RUNTIME = new URL("../node_modules/scorm-again/dist/scorm12.min.js", import.meta.url);

/** A platform whose player is two frames deep. `launch` starts a session from what was committed. */
async function openPlatform(page, serve, files) {
  const player = '<iframe src="/index.html" width="900" height="720"></iframe>';
  await page.goto(await serve({ ...files, "/": "<!doctype html><body>", "/player": player }));
  await page.addScriptTag({ content: readFileSync(RUNTIME, "utf8") });
  const launch = async (cmi = {}, broken = {}) => {
    await page.evaluate(
      ([cmi, broken]) => {
        const api = (globalThis.API = new globalThis.Scorm12API({ logLevel: 5 }));
        const session = (globalThis.session = { committed: null, finishes: 0, refused: [], broken });
        api.loadFromJSON(cmi, "cmi");
        for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
          const real = api[name].bind(api);
          api[name] = (...parameters) => {
            if (session.broken[name] === "throws") throw new Error("The platform is down");
            if (session.broken[name]) return "false";
            const answer = real(...parameters);
            if (api.LMSGetLastError() !== "0") session.refused.push([name, ...parameters]);
            if (name === "LMSCommit") session.committed = api.renderCMIToJSONObject().cmi;
            if (name === "LMSFinish") session.finishes += 1;
            return answer;
          };
        }
        document.body.innerHTML = '<iframe src="/player" width="940" height="750"></iframe>';
      },
      [cmi, broken],
    );
    const frame = page.frameLocator("iframe").frameLocator("iframe");
    await expect(frame.locator("main")).toBeVisible();
    return frame;
  };
  const session = () => page.evaluate(() => globalThis.session);
  const expectCommitted = (core) => expect.poll(async () => (await session()).committed?.core).toMatchObject(core);
  const close = async () => {
    await page.evaluate(() => (document.querySelector("iframe").src = "about:blank"));
    await expect.poll(session).toMatchObject({ finishes: 1, refused: [] });
    const { core, suspend_data } = (await session()).committed;
    expect(core.exit).toBe("suspend");
    return { suspend_data, core: { entry: "resume", lesson_status: core.lesson_status, score: core.score } };
  };
  return { launch, close, expectCommitted };
}

test("the manifest is SCORM 1.2, and the title is text in it", async ({ page, serve }) => {
  const files = await exportPackage(page, "n=4", (dialog) => input(dialog, "Title").fill(`${HOSTILE}\u0001!`));
  expect(Object.keys(files)).toEqual(["/imsmanifest.xml", "/index.html"]);
  const manifest = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, "application/xml");
    const texts = (selector) => [...xml.querySelectorAll(selector)].map((element) => element.textContent);
    const resource = xml.getElementsByTagName("resource")[0];
    return {
      namespace: xml.documentElement.namespaceURI,
      errors: texts("parsererror"),
      metadata: texts("metadata > *"),
      titles: texts("title"),
      isReferred: xml.querySelector("item").getAttribute("identifierref") === resource.getAttribute("identifier"),
      kind: resource.getAttributeNS("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype"),
      href: resource.getAttribute("href"),
    };
  }, files["/imsmanifest.xml"]);
  expect(manifest).toEqual({
    namespace: "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
    errors: [],
    metadata: ["ADL SCORM", "1.2"],
    titles: [`${HOSTILE} !`, `${HOSTILE} !`],
    isReferred: true,
    kind: "sco",
    href: "index.html",
  });
  const frame = await (await openPlatform(page, serve, files)).launch();
  await expect(frame.getByRole("heading", { level: 1 })).toContainText(HOSTILE);
});

test("a set is scored, closed, resumed, failed and then passed", async ({ page, serve }) => {
  const setPass = (dialog) => input(dialog, "Pass mark (%)").fill("70");
  const platform = await openPlatform(page, serve, await exportPackage(page, `view=practice&${CLASHES}`, setPass));
  let frame = await platform.launch();
  await answerClash(frame, 0);
  await platform.expectCommitted({ lesson_status: "incomplete", score: { raw: "33", min: "0", max: "100" } });
  const saved = await platform.close();
  expect(saved.suspend_data).toBe(fixture("state-set-task-v1.txt"));

  frame = await platform.launch(saved);
  await expectStats(frame, { right: 1 });
  await button(frame, "Next exercise").click();
  await answerClash(frame, 1);
  await button(frame, "Next exercise").click();
  await button(frame, "Give up").dblclick();
  await expect(frame.getByRole("status")).toContainText("cannot try this exercise again");
  await button(frame, "Yes, give up").click();
  await platform.expectCommitted({ lesson_status: "failed", score: { raw: "66" } });
  await button(frame, "See the result").click();
  await button(frame, /again/).click();
  await button(frame, "Yes, clear them").click();
  frame = await platform.launch(await platform.close());
  await platform.expectCommitted({ lesson_status: "incomplete", score: { raw: "66" } });
  for (const index of [0, 1, 2]) {
    await answerClash(frame, index);
    await button(frame, /Next exercise|See the result/).click();
  }
  expect((await platform.close()).core).toMatchObject({ lesson_status: "passed", score: { raw: "100" } });
});

test("a board too long for the platform is left out, and the student is told", async ({ page, serve }) => {
  const squares = Array.from({ length: 800 }, (_, index) => `${31 - (index >> 5)},${index % 32}`);
  const files = await exportPackage(page, "n=32&hints=0");
  files["/index.html"] = files["/index.html"].replace('id="activity">v=1', `$&&blocked=${squares.join(";")}`);
  const platform = await openPlatform(page, serve, files);
  await expect((await platform.launch()).getByRole("alert")).toContainText("too large");
  expect((await platform.close()).suspend_data).toMatch(/^v=1&done=0&task=\d+&puzzle=queens&view=play&n=32\|/);
});

test("a board is resumed and scored, and the next student starts afresh", async ({ page, serve }) => {
  const platform = await openPlatform(page, serve, await exportPackage(page, "n=4&fixed=0,1;1,3"));
  let frame = await platform.launch();
  await platform.expectCommitted({ lesson_status: "incomplete", score: { raw: "" } });
  await cell(frame, 2, 0).click();
  frame = await platform.launch(await platform.close());
  await expectPieces(frame, queensAt([1, 3, 0]));
  await cell(frame, 3, 2).click();
  await platform.expectCommitted({ lesson_status: "completed", score: { raw: "100" } });
  await button(frame, "Clear").click();
  expect((await platform.close()).core).toMatchObject({ lesson_status: "completed", score: { raw: "100" } });

  frame = await platform.launch();
  await cell(frame, 2, 0).click();
  await platform.close();
  await expectPieces(await platform.launch(), queensAt([1, 3]));
});

for (const [method, how] of [
  ["LMSInitialize", "refuses"],
  ["LMSGetValue", "throws"],
  ["LMSSetValue", "throws"],
  ["LMSCommit", "refuses"],
]) {
  test(`when ${method} ${how}, the exercise works and says that the score was not saved`, async ({ page, serve }) => {
    const platform = await openPlatform(page, serve, await exportPackage(page, "n=4&fixed=0,1;1,3;2,0"));
    const frame = await platform.launch({}, { [method]: how });
    await cell(frame, 3, 2).click();
    await expect(frame.getByRole("status")).toContainText("Solved");
    await expect(frame.getByRole("alert")).toContainText("Your score was not saved");
  });
}

test("a platform that recovers is given the score", async ({ page, serve }) => {
  const platform = await openPlatform(page, serve, await exportPackage(page, "n=4&fixed=0,1;1,3;2,0"));
  const frame = await platform.launch({}, { LMSCommit: "refuses" });
  await cell(frame, 3, 2).click();
  await expect(frame.getByRole("alert")).toBeVisible();
  await page.evaluate(() => (globalThis.session.broken = {}));
  await button(frame, "Try saving again").click();
  await platform.expectCommitted({ lesson_status: "completed", score: { raw: "100" } });
  await expect(frame.getByRole("alert")).toHaveCount(0);
});

test("unreadable saved work, and the score that came with it, are left untouched", async ({ page, serve }) => {
  const platform = await openPlatform(page, serve, await exportPackage(page, "n=4"));
  const saved = { suspend_data: "v=2&n=4|", core: { lesson_status: "passed", score: { raw: "80" } } };
  const frame = await platform.launch(saved);
  await expect(frame.getByRole("alert")).toContainText("newer version");
  await cell(frame, 0, 0).click();
  expect(await platform.close()).toMatchObject(saved);
});

test("a pop-up finds the platform through its opener, and a page alone says that it has none", async ({
  page,
  serve,
}) => {
  const platform = await openPlatform(page, serve, await exportPackage(page, "n=1"));
  await platform.launch({}, { LMSInitialize: "refuses" });
  await page.evaluate(() => (globalThis.session.broken = {}));
  const [popup] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void open("/index.html"))]);
  await cell(popup, 0, 0).click();
  await platform.expectCommitted({ score: { raw: "100" } });
  await page.goto(popup.url());
  await expect(page.getByRole("alert")).toContainText("no connection to the course platform");
});
