// Students' programs: how fast they run beside CPython, how soon the verdict comes, and seeks in a long run.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { exposeMemory, installStopwatch, memory, percentile, seeded } from "../../probes.js";

const RUNS = Number(process.env.RUNS ?? 5);
const FILES = ["queens.c", "queens.cpp", "Queens.java", "queens.py"];
const RIGHT = ".verdict > .sentence.success";

const median = (values) => percentile(values, 0.5);
const source = (file, n) =>
  readFileSync(new URL(`../programs/${file}`, import.meta.url), "utf8").replace("N = 10", `N = ${n}`);

export default async function programs({ open, report }) {
  console.log(`  ${execFileSync("python3", ["--version"]).toString().trim()}`);
  for (const file of FILES) {
    const [first, running, cpython] = [[], [], []];
    for (let run = 0; run < RUNS; run++) {
      const page = await open("view=check", installStopwatch);
      first.push(await timeFirstPaste(page, source(file, 8)));
      await page.locator("[contenteditable]").waitFor();
      await timeRun(page, file, 5);
      running.push((await timeRun(page, file, 10)) - (await timeRun(page, file, 4)));
      await page.context().close();
      cpython.push(timeCPython(source("queens.py", 10)));
    }
    report(`${file}, n = 8: first paste to verdict`, median(first), "ms", { atMost: 500 });
    report(`${file}, n = 10: the run`, median(running), "ms");
    report("  CPython on queens.py", median(cpython), "ms");
    report("  speed against CPython", median(cpython) / median(running), "×", { atLeast: 1 });
  }
  await seeks(open, report);
}

function timeCPython(program) {
  const timed = `import time\nstart = time.perf_counter()\n${program}\nprint((time.perf_counter() - start) * 1000)`;
  return Number(execFileSync("python3", ["-c", timed]).toString().trim().split("\n").pop());
}

/** Nothing of the runner or the editor has been unpacked yet. */
function timeFirstPaste(page, text) {
  return page.evaluate(
    ([text, selector]) => {
      const box = document.querySelector("textarea");
      box.value = text;
      return globalThis.timeUntil(() => box.dispatchEvent(new InputEvent("input", { bubbles: true })), selector);
    },
    [text, RIGHT],
  );
}

/** From a link that holds the program, to the verdict on its count. */
function timeRun(page, file, n) {
  const hash = `view=check&source=${encodeURIComponent(source(file, n))}`;
  return page.evaluate(
    ([hash, n, selector]) => {
      const isJudged = () =>
        document.querySelector("[data-output]")?.textContent.startsWith(`n = ${n},`) &&
        document.querySelector(selector);
      return globalThis.timeUntil(() => (location.hash = hash), isJudged);
    },
    [hash, n, RIGHT],
  );
}

async function seeks(open, report) {
  const keys = `view=watch&at=end&source=${encodeURIComponent(source("queens.py", 12))}`;
  const page = await open(keys, async (page) => (await installStopwatch(page), exposeMemory(page)));
  await page.getByText("The program has ended").waitFor();
  const steps = Number(await page.locator("[data-stat=step]").getAttribute("data-value"));
  const [random, times] = [seeded(1), []];
  for (let seek = 0; seek < 100; seek++) {
    const step = 1 + random(steps);
    const time = await page.evaluate((step) => {
      const slider = document.querySelector(".transport [type=range]");
      slider.value = String(step);
      const act = () => slider.dispatchEvent(new InputEvent("input", { bubbles: true }));
      return globalThis.timeUntil(act, `[data-stat=step][data-value="${step}"]`);
    }, step);
    times.push(time);
  }
  report("queens.py, n = 12: steps", steps / 1e6, "million", { atLeast: 100 });
  report("  slowest of 100 seeks", Math.max(...times), "ms", { atMost: 100 });
  report("  memory of the page and its workers", await memory(page), "MB", { atMost: 100 });
}
