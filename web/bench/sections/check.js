// The time from a paste to its verdict, and the longest that the page stands still meanwhile.
import { installStopwatch, percentile } from "../../probes.js";

const RUNS = 3;

/** Every solution for n queens as a grid, with a blank line after each. */
function allGrids(n) {
  const grids = [];
  const place = (columns) => {
    if (columns.length === n) grids.push(columns.map((col) => `${".".repeat(col)}Q${".".repeat(n - 1 - col)}\n`).join(""));
    for (let col = 0; col < n; col++) {
      const isSafe = columns.every((other, row) => other !== col && Math.abs(other - col) !== columns.length - row);
      if (isSafe) place([...columns, col]);
    }
  };
  place([]);
  return `${grids.join("\n")}\n`;
}

async function paste(open, text, copies, boards) {
  const page = await open("view=check", installStopwatch);
  // A person takes longer than this to paste.
  await page.waitForTimeout(1000);
  const measured = await page.evaluate(
    async ({ text, copies, boards }) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text.repeat(copies));
      let [stall, last] = [0, performance.now()];
      const ticks = setInterval(() => ([stall, last] = [Math.max(stall, performance.now() - last), performance.now()]));
      const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
      const act = () => document.querySelector("textarea").dispatchEvent(event);
      const time = await globalThis.timeUntil(act, `[data-stat="valid"][data-value="${boards}"]`);
      clearInterval(ticks);
      return { time, stall };
    },
    { text, copies, boards },
  );
  await page.close();
  return measured;
}

export default async function check({ open, report }) {
  const text = allGrids(12);
  const median = async (copies) => {
    const runs = [];
    while (runs.length < RUNS) runs.push(await paste(open, text, copies, 14_200 * copies));
    return ["time", "stall"].map((figure) => percentile(runs.map((run) => run[figure]), 0.5));
  };
  const [[time, stall], [tenfold, longStall]] = [await median(1), await median(10)];
  report("14,200 grids of n = 12 (2.2 MB): paste to verdict", time, "ms", { atMost: 1000 });
  report("  longest stall of the page", stall, "ms", { atMost: 200 });
  report("Ten times that text: paste to verdict", tenfold, "ms");
  report("  longest stall of the page", longStall, "ms");
  report("  cost against the single text", tenfold / time, "×", { atMost: 12 });
}
