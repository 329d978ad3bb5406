// Embeds in a host page of another origin: living together, SPLICE, and the message API.
import { PHONE, button, cell, expect, expectPieces, expectStats, queensAt } from "./app.js";
import { CLASHES, answerClash, builtPage, expectFit, fixture, test } from "./hosts.js";

const SOLUTION = [1, 3, 0, 2];

// Runs in the host page. It logs each frame's messages, and sizes the frame as it asks.
function hostScript() {
  globalThis.heard = [];
  addEventListener("message", ({ source, data }) => {
    const frame = [...document.querySelectorAll("iframe")].find((frame) => frame.contentWindow === source);
    globalThis.heard.push({ frame: frame?.id, ...data });
    if (data.subject === "lti.frameResize") frame.height = data.height;
    // Runestone's rules: no receipts, and the same answer for "no state" and "the server is down".
    const server = JSON.parse(sessionStorage.runestone ?? "null");
    if (server && data.subject === "SPLICE.getState") {
      const state = server.isDown ? undefined : server.state;
      source.postMessage({ subject: "SPLICE.getState.response", message_id: data.message_id, state }, "*");
    }
    if (server && !server.isDown && data.subject === "SPLICE.reportScoreAndState") {
      sessionStorage.runestone = JSON.stringify({ state: data.state, scores: [...(server.scores ?? []), data.score] });
    }
  });
}

/** `embeds` maps a frame's id to its fragment. The one called `boxed` is sandboxed. */
async function openHost(page, serve, embeds) {
  const app = await serve({ "/lab/index.html": builtPage() });
  const frames = Object.entries(embeds).map(([id, fragment]) => {
    const sandbox = id === "boxed" ? 'sandbox="allow-scripts"' : "";
    const src = `${app}/lab/index.html#${fragment}&embed=1`;
    return `<iframe id="${id}" title="${id}" src="${src}" ${sandbox} width="100%" style="border:0"></iframe>`;
  });
  const body = `<script>(${hostScript})()</script><input autofocus>${frames.join("")}`;
  await page.goto(await serve({ "/": `<!doctype html><body style="max-width:600px;margin:0">${body}` }));
  const embed = async (id) => {
    const frame = page.frameLocator(`#${id}`);
    const all = (subject) =>
      page.evaluate(
        ([id, subject]) => globalThis.heard.filter((message) => message.frame === id && message.subject === subject),
        [id, subject],
      );
    const last = async (subject) => (await all(subject)).at(-1);
    const hears = (subject, fields = {}) => expect.poll(() => last(subject), subject).toMatchObject(fields);
    const send = (message) =>
      page.evaluate(
        ([id, message]) => document.getElementById(id).contentWindow.postMessage(message, "*"),
        [id, message],
      );
    const answer = async (subject, fields) => {
      await hears(subject);
      await send({ subject: `${subject}.response`, message_id: (await last(subject)).message_id, ...fields });
    };
    // Messages arrive in order, so the answer to this one shows that all earlier ones were handled.
    const settle = async () => {
      const before = (await all("backtrack-lab.state")).length;
      await send({ subject: "backtrack-lab.describe" });
      await expect.poll(async () => (await all("backtrack-lab.state")).length).toBeGreaterThan(before);
    };
    await hears("backtrack-lab.ready", { version: 1 });
    return { frame, all, last, hears, send, answer, settle };
  };
  return Object.fromEntries(await Promise.all(Object.keys(embeds).map(async (id) => [id, await embed(id)])));
}

/** Sets what the Runestone server holds for the student. It then answers, even after a reload. */
const setRunestone = (page, server) =>
  page.evaluate((server) => (sessionStorage.runestone = JSON.stringify(server)), server);
const runestone = (page) => page.evaluate(() => JSON.parse(sessionStorage.runestone));

async function place(frame, columns) {
  for (const [row, col] of columns.entries()) await cell(frame, row, col).click();
}

test("three embeds, one of them sandboxed, leave the host and each other alone", async ({ page, serve }) => {
  const { play, twin, boxed } = await openHost(page, serve, {
    play: "n=4",
    twin: "n=4&id=twin",
    boxed: "view=watch&n=8&at=solution:1",
  });
  const entries = await page.evaluate(() => history.length);
  await expectStats(boxed.frame, { checks: 876, solutions: 1 });
  await boxed.send({ subject: "backtrack-lab.seek", at: "solution:9" });
  await expectStats(boxed.frame, { solutions: 9 });
  await expect(page.locator("input")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await place(play.frame, [1, 3]);
  await play.frame.getByText("More").click();
  await play.frame.getByLabel("Shade attacked squares").check();
  await button(play.frame, /Watch/).click();
  await button(play.frame, "Back to the activity").click();
  await button(boxed.frame, "Restart").click();
  await expectStats(boxed.frame, { step: 0 });
  expect(await page.evaluate(() => history.length)).toBe(entries);
  for (const { frame } of [play, twin, boxed]) await expect(frame.getByRole("alert")).toHaveCount(0);

  await page.reload();
  await expectPieces(play.frame, queensAt([1, 3]));
  await expect(play.frame.getByLabel("Shade attacked squares")).toBeChecked();
  await expect(twin.frame.getByLabel("Shade attacked squares")).not.toBeChecked();
  await expectPieces(twin.frame, []);
});

for (const view of ["learn&lesson=4", "play", "watch", "solutions", "check", "practice&set=trace:2:1"]) {
  test(`view=${view} fits a column and a phone, and takes no focus`, async ({ page, serve }) => {
    const embeds = await openHost(page, serve, {
      queens: `view=${view}`,
      boxed: `puzzle=knight&n=5&lang=zh&view=${view}`,
    });
    for (const viewport of [page.viewportSize(), PHONE]) {
      await page.setViewportSize(viewport);
      for (const { frame } of Object.values(embeds)) await expectFit(frame);
    }
    await expect(embeds.queens.frame.getByRole("alert")).toHaveCount(0);
    await expect(page.locator("input")).toBeFocused();
  });
}

test("the wheel over an embed scrolls the host", async ({ page, serve }) => {
  const { watch } = await openHost(page, serve, { watch: "view=watch", below: "view=watch" });
  await expectFit(watch.frame);
  await cell(watch.frame, 2, 2).hover();
  const before = await page.evaluate(() => scrollY);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
});

test("Runestone hears the score, and its state wins over the link", async ({ page, serve }) => {
  const { embed } = await openHost(page, serve, { embed: "n=4" });
  await setRunestone(page, {});
  await page.reload();
  await embed.hears("backtrack-lab.ready");
  await embed.settle();
  expect(await embed.all("SPLICE.reportScoreAndState")).toEqual([]);
  await place(embed.frame, SOLUTION);
  await embed.hears("SPLICE.sendEvent", { name: "result", data: { score: 1, finished: true } });
  await expect.poll(() => runestone(page)).toMatchObject({ scores: [0, 0, 0, 1] });

  await page.reload();
  await expectPieces(embed.frame, queensAt(SOLUTION));
  await embed.hears("backtrack-lab.result", { score: 1 });
  expect(await embed.all("SPLICE.reportScoreAndState")).toEqual([]);
});

test("the next student at a shared computer gets neither the last one's board nor the score", async ({
  page,
  serve,
}) => {
  const { embed } = await openHost(page, serve, { embed: "n=4" });
  await place(embed.frame, SOLUTION);
  await page.reload();
  await expectPieces(embed.frame, queensAt(SOLUTION));
  // A click before the host's slow answer must not send it either.
  await cell(embed.frame, 0, 0).click();
  await embed.answer("SPLICE.getState", { state: null });
  await expectPieces(embed.frame, []);
  await expect(button(embed.frame, "Undo")).toBeDisabled();
  await setRunestone(page, {});
  await cell(embed.frame, 0, 2).click();
  await expect.poll(() => runestone(page)).toMatchObject({ scores: [0] });
  expect((await embed.all("SPLICE.sendEvent")).filter(({ data }) => data.score === 1)).toEqual([]);
});

test("work that Runestone failed to fetch is not replaced by the first moves", async ({ page, serve }) => {
  const { boxed } = await openHost(page, serve, { boxed: "n=4" });
  const state = { backtrackLab: fixture("state-play-v1.txt") };
  await setRunestone(page, { state, isDown: true });
  await page.reload();
  await place(boxed.frame, [0]);
  await boxed.hears("SPLICE.reportScoreAndState");
  await setRunestone(page, { state });
  await cell(boxed.frame, 1, 2).click();
  await expectPieces(boxed.frame, queensAt(SOLUTION));
  await expect.poll(() => runestone(page)).toMatchObject({ scores: [1] });
});

test("a score earned offline is told, and reaches Runestone when the connection is back", async ({ page, serve }) => {
  const { boxed } = await openHost(page, serve, { boxed: "n=4" });
  await setRunestone(page, {});
  await page.reload();
  await place(boxed.frame, SOLUTION.slice(0, 3));
  await expect.poll(() => runestone(page)).toMatchObject({ scores: [0, 0, 0] });
  const { state } = await runestone(page);
  await setRunestone(page, { state, isDown: true });
  await boxed.frame.locator("html").evaluate(() => dispatchEvent(new Event("offline")));
  await cell(boxed.frame, 3, 2).click();
  await expect(boxed.frame.getByRole("alert")).toContainText("offline");
  await setRunestone(page, { state });
  await boxed.frame.locator("html").evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(() => runestone(page)).toMatchObject({ scores: [1] });
  await expect(boxed.frame.getByRole("alert")).toHaveCount(0);
});

test("an embed out of sight does no indexing until it is scrolled to", async ({ page, serve }) => {
  const { embed } = await openHost(page, serve, { above: "view=learn", embed: "view=watch&at=5" });
  await page.locator("#above").evaluate((frame) => (frame.style.marginBottom = "3000px"));
  await embed.send({ subject: "backtrack-lab.open", link: "view=watch&n=7&at=6" });
  await embed.hears("backtrack-lab.playback", { step: 6 });
  await embed.send({ subject: "backtrack-lab.step" });
  await embed.hears("backtrack-lab.playback", { step: 7 });
  await expect(embed.frame.locator(".scrubber .note")).toHaveText(/more than \d$/);
  await page.locator("#embed").scrollIntoViewIfNeeded();
  await expect(embed.frame.locator(".scrubber .note")).toContainText("4,726");
});

test("a set saved by the first release is resumed, and scored as a fraction", async ({ page, serve }) => {
  const { boxed } = await openHost(page, serve, { boxed: `view=practice&${CLASHES}` });
  await boxed.answer("SPLICE.getState", { state: { backtrackLab: fixture("state-set-v1.txt") } });
  await expectStats(boxed.frame, { right: 1 });
  await button(boxed.frame, "Next exercise").click();
  await answerClash(boxed.frame, 1);
  await boxed.hears("SPLICE.reportScoreAndState", { score: 2 / 3 });
  await boxed.hears("backtrack-lab.result", { earned: 2, total: 3, finished: false, passed: true });
});

test("a SPLICE host that never answers costs nothing", async ({ page, serve }) => {
  const { boxed } = await openHost(page, serve, { boxed: "n=4" });
  await boxed.hears("SPLICE.getState", { message_id: expect.any(String) });
  await place(boxed.frame, SOLUTION);
  await boxed.hears("SPLICE.reportScoreAndState", { score: 1 });
  await expect(boxed.frame.getByRole("alert")).toHaveCount(0);
});

test("a late answer wins, and replaces what was reported meanwhile", async ({ page, serve }) => {
  const { boxed } = await openHost(page, serve, { boxed: "n=4" });
  await place(boxed.frame, [0]);
  await boxed.hears("SPLICE.reportScoreAndState", { score: 0 });
  await boxed.answer("SPLICE.getState", { state: { backtrackLab: fixture("state-play-v1.txt") } });
  await expectPieces(boxed.frame, queensAt(SOLUTION));
  await boxed.hears("SPLICE.reportScoreAndState", { score: 1 });
});

test("a SPLICE error is told, and goes once saving works", async ({ page, serve }) => {
  const { boxed } = await openHost(page, serve, { boxed: "n=4" });
  await place(boxed.frame, [1]);
  await boxed.answer("SPLICE.reportScoreAndState", { error: { code: 500 } });
  await expect(boxed.frame.getByRole("alert")).toContainText("Your score was not saved");
  await cell(boxed.frame, 1, 3).click();
  await boxed.answer("SPLICE.reportScoreAndState", {});
  await expect(boxed.frame.getByRole("alert")).toHaveCount(0);
});

test("a platform that knows no SPLICE, and says so, alarms nobody", async ({ page, serve }) => {
  const { boxed } = await openHost(page, serve, { boxed: "n=4" });
  const refusal = { error: { code: "unsupported_subject" } };
  await boxed.answer("SPLICE.getState", refusal);
  await place(boxed.frame, [1]);
  await boxed.answer("SPLICE.reportScoreAndState", refusal);
  await cell(boxed.frame, 1, 3).click();
  await boxed.hears("backtrack-lab.move", {
    pieces: [
      [0, 1],
      [1, 3],
    ],
  });
  await expect(boxed.frame.getByRole("alert")).toHaveCount(0);
});

test("work that the platform failed to give is asked for again, and not written over", async ({ page, serve }) => {
  const { boxed } = await openHost(page, serve, { boxed: "n=4" });
  await boxed.answer("SPLICE.getState", { error: { code: 500 } });
  await expect(boxed.frame.getByRole("alert")).toBeVisible();
  await place(boxed.frame, [0]);
  await expect.poll(async () => (await boxed.all("SPLICE.getState")).length).toBe(2);
  await boxed.answer("SPLICE.getState", { error: { code: 500 } });
  await button(boxed.frame, "Try saving again").click();
  await expect.poll(async () => (await boxed.all("SPLICE.getState")).length).toBe(3);
  expect(await boxed.all("SPLICE.reportScoreAndState")).toEqual([]);
  await boxed.answer("SPLICE.getState", { state: { backtrackLab: fixture("state-play-v1.txt") } });
  await expectPieces(boxed.frame, queensAt(SOLUTION));
});

test("a newer release's state is reported, and handed back untouched", async ({ page, serve }) => {
  const { boxed } = await openHost(page, serve, { boxed: "n=4" });
  const state = { backtrackLab: "v=2&n=4|" };
  await boxed.answer("SPLICE.getState", { state });
  await expect(boxed.frame.getByRole("alert")).toContainText("newer version");
  await place(boxed.frame, SOLUTION);
  await boxed.hears("SPLICE.reportScoreAndState", { score: 1, state });
});

test("a host sets the state, drives playback, and hears moves and results", async ({ page, serve }) => {
  const { boxed } = await openHost(page, serve, { boxed: "n=6" });
  const order = (name, fields) => boxed.send({ subject: `backtrack-lab.${name}`, ...fields });
  await order("open", { link: "n=4&queens=0,1;1,3;2,0" });
  await cell(boxed.frame, 3, 2).click();
  await boxed.hears("backtrack-lab.move", { pieces: [...SOLUTION.entries()], solved: true });
  await boxed.hears("backtrack-lab.result", { score: 1, earned: 1, total: 1, finished: true, passed: null });
  const { state } = await boxed.last("backtrack-lab.state");
  await button(boxed.frame, "Clear").click();
  await order("restore", { state });
  await expectPieces(boxed.frame, queensAt(SOLUTION));

  await order("open", { link: "#view=watch&n=8&to=3000" });
  for (const name of ["step", "step", "step", "back"]) await order(name);
  await boxed.hears("backtrack-lab.playback", { step: 2, playing: false });
  await order("seek", { at: "solution:1" });
  await order("back");
  await boxed.hears("backtrack-lab.playback", { checks: 876, solutions: 0 });
  await order("play");
  await order("play");
  await boxed.hears("backtrack-lab.playback", { playing: true });
  await order("pause");
  await boxed.hears("backtrack-lab.playback", { playing: false, atEnd: false });
  await boxed.hears("backtrack-lab.result", { score: 0 });
  await order("speed", { stepsPerSecond: 10_000 });
  await order("play");
  await boxed.hears("backtrack-lab.playback", { step: 3000, playing: false, atEnd: true });
  await boxed.hears("backtrack-lab.result", { score: 1 });
  await expect(boxed.frame.locator("header")).toHaveCount(0);
});

test("malformed and foreign messages are ignored", async ({ page, serve }) => {
  const { embed, boxed } = await openHost(page, serve, { embed: "view=watch&n=4&at=5", boxed: "n=4" });
  await expectStats(embed.frame, { step: 5 });
  const state = { backtrackLab: fixture("state-play-v1.txt") };
  const open = { subject: "backtrack-lab.open", link: "n=5" };
  const junk = [
    ...[null, undefined, 7, [], {}, JSON.stringify(open), { subject: 7 }, { subject: "backtrack-lab.explode" }],
    ...[undefined, 5, {}].map((link) => ({ ...open, link })),
    ...[-1, 1.5, NaN, Infinity, "solution:0", {}].map((at) => ({ subject: "backtrack-lab.seek", at })),
    { subject: "backtrack-lab.restore", state: { other: "tool" } },
    { subject: "SPLICE.getState.response", message_id: "someone else's", state, error: "no" },
  ];
  for (const message of junk) await embed.send(message);
  // A neighbour is not the host, and an answer to a neighbour's question is not this embed's.
  await boxed.frame.locator("html").evaluate((_, open) => parent.frames[0].postMessage(open, "*"), open);
  const { message_id } = await embed.last("SPLICE.getState");
  await boxed.send({ subject: "SPLICE.getState.response", message_id, state });
  await boxed.settle();
  await embed.send({ subject: "backtrack-lab.step" });
  await expectStats(embed.frame, { step: 6 });
  await expectPieces(boxed.frame, []);
  await expect(embed.frame.getByRole("alert")).toHaveCount(0);
});
