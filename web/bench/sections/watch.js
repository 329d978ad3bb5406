// Indexing, seeking, and how promptly the page answers during playback.
import { exposeMemory, installStopwatch, memory, percentile, seeded } from "../../probes.js";
import { plainClockwise, plainScan } from "../textbook.js";

const SEEKS = 200;
const HARD_SUDOKU = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

const prepare = (page) => Promise.all([installStopwatch(page), exposeMemory(page)]);

/** Milliseconds from following `link` until the counter shows `value`. */
const timeLink = (page, link, name, value) =>
  page.evaluate(
    ([link, selector]) => globalThis.timeUntil(() => (location.hash = link), selector),
    [link, `[data-stat=${name}][data-value="${value}"]`],
  );

/** The 95th percentiles of random seeks, and of a step back after each. */
async function seeks(page) {
  const below = seeded(1);
  const last = Number(await page.getByLabel("Timeline").getAttribute("max"));
  const steps = Array.from({ length: SEEKS }, () => 1 + below(last));
  const times = await page.evaluate(async (steps) => {
    const [timeline, back] = [".timeline input", "[aria-label=Back]"].map((selector) =>
      document.querySelector(selector),
    );
    const shows = (step) => `[data-stat=step][data-value="${step}"]`;
    const times = [[], []];
    for (const step of steps) {
      const seek = () =>
        Object.assign(timeline, { value: step }).dispatchEvent(new InputEvent("input", { bubbles: true }));
      times[0].push(await globalThis.timeUntil(seek, shows(step)));
      times[1].push(await globalThis.timeUntil(() => back.click(), shows(step - 1)));
    }
    return times;
  }, steps);
  return times.map((list) => percentile(list, 0.95));
}

async function timeBaseline(open, search, expected) {
  const page = await open("view=play");
  const started = performance.now();
  const result = await page.evaluate(search);
  const seconds = (performance.now() - started) / 1000;
  if (result !== expected) throw new Error(`${search.name} gave ${result}, not ${expected}`);
  await page.close();
  return seconds;
}

async function indexAndSeek({ open, report }) {
  const page = await open("view=play", prepare);
  await timeLink(page, "view=watch&n=8&at=end", "step", 19_924);
  const [smallSeek, smallBack] = await seeks(page);
  report("scan, n = 8: seek, 95th percentile", smallSeek, "ms");
  report("scan, n = 8: step back, 95th percentile", smallBack, "ms");
  for (const [label, link, name, value, atMost, baseline] of [
    ["scan, n = 13", "view=watch&n=13&at=end", "solutions", 73_712, 3, plainScan],
    [
      "clockwise, 8 × 8",
      "puzzle=knight&view=watch&algo=clockwise&at=end",
      "placements",
      251_825_408,
      10,
      plainClockwise,
    ],
  ]) {
    report(`${label}: baseline`, await timeBaseline(open, baseline, value), "s");
    report(`${label}: indexed`, (await timeLink(page, link, name, value)) / 1000, "s", { atMost });
    await page.waitForFunction(() => !/…|more than/.test(document.querySelector(".scrubber").textContent));
    const [seek, back] = await seeks(page);
    report(`${label}: seek, 95th percentile`, seek, "ms", { atMost: 50 });
    report(`${label}: step back, 95th percentile`, back, "ms", { atMost: 50 });
    report(`${label}: seek against n = 8`, seek / smallSeek, "×", { atMost: 2 });
    report(`${label}: memory`, await memory(page), "MB", { atMost: 100 });
  }
  await page.close();
}

/** The puzzles with slots. The sudoku is Arto Inkala's of 2012. */
async function slots({ open, report }) {
  const sudoku = `puzzle=sudoku&view=watch&grid=${HARD_SUDOKU}`;
  const page = await open(`${sudoku}&algo=fewest`, prepare);
  const times = [];
  for (let round = 0; round < 7; round++) {
    // A change of algorithm drops the index, so each round searches anew.
    await timeLink(page, `${sudoku}&algo=scan&at=1`, "step", 1);
    times.push(await timeLink(page, `${sudoku}&algo=fewest&at=end`, "solutions", 1));
  }
  report("hard sudoku, fewest: from the link to the solved grid", percentile(times, 0.5), "ms", { atMost: 50 });
  for (const [label, link, solutions] of [
    ["hard sudoku, scan", `${sudoku}&algo=scan&at=end`, 1],
    ["permutations, n = 9", "puzzle=permutations&view=watch&n=9&at=end", 362_880],
  ]) {
    await timeLink(page, "view=watch&n=4", "step", 0);
    await timeLink(page, link, "solutions", solutions);
    await page.waitForFunction(() => !/…|more than/.test(document.querySelector(".scrubber").textContent));
    report(`${label}: seek, 95th percentile`, (await seeks(page))[0], "ms", { atMost: 50 });
  }
  await page.close();
}

/** Playwright's own locators would read every square in the page's thread, and be timed with it. */
const play = (page, speed) =>
  page.evaluate(async (speed) => {
    const speeds = document.querySelector("select[aria-label=Speed]");
    // The keys reach the speeds that the list leaves out.
    speeds.selectedIndex = 0;
    speeds.dispatchEvent(new Event("change", { bubbles: true }));
    await new Promise(requestAnimationFrame);
    for (let presses = 0; speeds.selectedOptions[0].text !== speed; presses++) {
      if (presses > 10) throw new Error(`No speed is called ${speed}`);
      document.dispatchEvent(new KeyboardEvent("keydown", { key: "+" }));
      await new Promise(requestAnimationFrame);
    }
    document.querySelector(".main-buttons .primary").click();
  }, speed);

/** Plays at each speed. The browser reports a task only if it takes 50 ms. */
async function playback({ open, report }, label, link, otherBoard) {
  const page = await open(`view=watch&${link}`, prepare);
  await page.waitForSelector("[data-stat=step]");
  await page.evaluate(() => {
    globalThis.longTasks = [];
    new PerformanceObserver((list) => globalThis.longTasks.push(...list.getEntries())).observe({ type: "longtask" });
  });
  const pauses = [];
  for (const speed of ["4 steps/s", "100 steps/s", "10,000 steps/s", "Fastest"]) {
    await play(page, speed);
    await page.waitForTimeout(2000);
    pauses.push(
      await page.evaluate(() => {
        const [button, tab] = [".main-buttons .primary", "nav [aria-current]"].map((selector) =>
          document.querySelector(selector),
        );
        // The link is told the step once the worker has stopped there.
        const link = tab.href;
        return globalThis.timeUntil(
          () => button.click(),
          () => tab.href !== link,
        );
      }),
    );
  }
  const longTasks = await page.evaluate(() => globalThis.longTasks.map((task) => task.duration));
  report(`${label}: tasks over 50 ms in 8 s of playback`, longTasks.length, "", { atMost: 0 });
  report(`${label}: slowest pause`, Math.max(...pauses), "ms", { atMost: 100 });
  await play(page, "Fastest");
  await page.waitForTimeout(500);
  report(`${label}: change of board at full speed`, await timeLink(page, `view=watch&${otherBoard}`, "step", 0), "ms", {
    atMost: 100,
  });
  await page.close();
}

export default async function watch(bench) {
  await indexAndSeek(bench);
  await slots(bench);
  await playback(bench, "scan, n = 16", "n=16", "n=8");
  await playback(bench, "flags, n = 32", "n=32&algo=flags", "n=31&algo=flags");
  await playback(bench, "clockwise, 32 × 32", "puzzle=knight&n=32&algo=clockwise", "puzzle=knight&n=8");
}
