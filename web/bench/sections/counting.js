// The queens counter beside the textbook one in JavaScript, the heat map, and the gallery's scrolling.
import { percentile } from "../../probes.js";

const TOTALS = { 16: 14_772_512, 17: 95_815_104 };
const RUNS = 5;
/** Lets the browser finish with the last page, or the last drawing, before the clock starts. */
const SETTLE_MS = 600;

const median = (values) => percentile(values, 0.5);

export default async function counting({ open, report }) {
  for (const n of [16, 17]) {
    const baseline = await timeBaseline(open, n);
    const [one, two] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      one.push(await timeCount(open, n, 1));
      two.push(await timeCount(open, n, 2));
    }
    report(`n = ${n}, JavaScript baseline`, baseline, "ms");
    for (const [span, name] of [
      ["whole", "from the link to the total"],
      ["counting", "the count alone"],
    ]) {
      const [alone, paired] = [one, two].map((runs) => median(runs.map((run) => run[span])));
      report(`n = ${n}, one worker, ${name}`, alone, "ms");
      report("    against the baseline", baseline / alone, "times", { atLeast: n === 16 ? 20 : 12 });
      report(`n = ${n}, two workers, ${name}`, paired, "ms");
      report("    against one worker", alone / paired, "times", n === 17 ? { atLeast: 1.7 } : {});
    }
  }
  await heatMaps(open, report);
  await gallery(open, report);
}

/** Three masks, no symmetry, one thread. It runs on a small board first, so that it is compiled. */
async function timeBaseline(open, n) {
  const page = await open("n=1&hints=0");
  const [total, time] = await page.evaluate((side) => {
    function count(all, cols, down, up) {
      if (cols === all) return 1;
      let total = 0;
      for (let free = all & ~(cols | down | up); free !== 0;) {
        const bit = free & -free;
        free ^= bit;
        total += count(all, cols | bit, (down | bit) << 1, (up | bit) >> 1);
      }
      return total;
    }
    count((1 << 12) - 1, 0, 0, 0);
    const start = performance.now();
    return [count((1 << side) - 1, 0, 0, 0), performance.now() - start];
  }, n);
  await page.close();
  if (total !== TOTALS[n]) throw new Error(`The baseline counted ${total} at n = ${n}`);
  return time;
}

/**
 * In a fresh page. `whole` includes drawing the view and starting the workers. `counting` runs from
 * the first order to a ready worker until the last answer, with the estimate and the compiling.
 */
async function timeCount(open, n, cores) {
  const page = await open("n=1&hints=0", (page) => page.addInitScript(watchWorkers, cores));
  const whole = await timeLink(
    page,
    `view=solutions&n=${n}`,
    `[data-stat=total][data-value="${TOTALS[n]}"]`,
    ".summary .primary",
  );
  const counting = await page.evaluate(() => globalThis.lastAnswer - globalThis.firstOrder);
  await page.close();
  return { whole, counting };
}

function watchWorkers(cores) {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });
  globalThis.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      // A worker's first message says that it is ready, and is answered at once with an order.
      this.addEventListener("message", () => {
        globalThis.lastAnswer = performance.now();
        globalThis.firstOrder ??= globalThis.lastAnswer;
      });
    }
  };
}

/** Milliseconds from following a link until `selector` matches. `consent` is a button to press if it appears. */
async function timeLink(page, fragment, selector, consent) {
  await page.waitForTimeout(SETTLE_MS);
  const follow = ([fragment, selector, consent]) =>
    new Promise((resolve) => {
      const start = performance.now();
      new MutationObserver((_, observer) => {
        if (consent) document.querySelector(consent)?.click();
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => resolve(performance.now() - start));
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
      location.hash = fragment;
    });
  return page.evaluate(follow, [fragment, selector, consent]);
}

/** An empty board has the most solutions to go through, so it is the worst case of its size. */
async function heatMaps(open, report) {
  const [first, later] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const page = await open("n=8&heat=1");
    const isShown = ".play:has([data-stat=completions][data-value='14200']) [data-count]";
    first.push(await timeLink(page, "n=12&heat=1", isShown));
    await timeLink(page, "n=12&heat=1&queens=0,0", "[data-stat=completions][data-value='500']");
    later.push(await timeLink(page, "n=12&heat=1&queens=", isShown));
    await page.close();
  }
  report(`heat map, empty 12 × 12, after a change of board (worst of ${RUNS})`, Math.max(...first), "ms", {
    atMost: 100,
  });
  report(`heat map, empty 12 × 12, after a move (worst of ${RUNS})`, Math.max(...later), "ms", { atMost: 100 });
}

async function gallery(open, report) {
  const page = await open("view=solutions&n=14");
  await page.waitForSelector("[data-stat=total][data-value]");
  const jump = await timeLink(page, "view=solutions&n=14&number=300000", "[data-number='300000']");
  report("gallery, n = 14, going to number 300,000", jump, "ms");
  const rate = await page.getByRole("listbox").evaluate(async (list) => {
    const [frames, start] = [240, performance.now()];
    for (let frame = 0; frame < frames; frame++) {
      list.scrollBy(0, 50);
      await new Promise(requestAnimationFrame);
    }
    return (frames * 1000) / (performance.now() - start);
  });
  report("gallery, n = 14, scrolling 50 px a frame", rate, "fps");
}
