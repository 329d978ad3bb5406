// Check with long texts and many files: time, memory, and the longest that the page stands still.
import { exposeMemory, installStopwatch, memory, percentile } from "../../probes.js";

const RUNS = 3;

/** Every solution for n queens, as a column for each row. */
function solutions(n, columns = []) {
  if (columns.length === n) return [columns];
  const isSafe = (col) =>
    columns.every((other, row) => other !== col && Math.abs(other - col) !== columns.length - row);
  return [...Array(n).keys()].filter(isSafe).flatMap((col) => solutions(n, [...columns, col]));
}

const grid = (columns) =>
  `${columns.map((col) => `${".".repeat(col)}Q${".".repeat(columns.length - 1 - col)}\n`).join("")}\n`;

async function openCheck(open) {
  const page = await open("view=check", async (page) => (await installStopwatch(page), exposeMemory(page)));
  // A person takes longer than this to paste.
  await page.waitForTimeout(1000);
  return page;
}

/** Without what the page no longer uses, such as the clipboard's own copy of the text. */
async function heldMemory(page) {
  await page.requestGC();
  return memory(page);
}

/** Pastes `copies` of a text that holds `boards` boards, and then clears the box. */
async function paste(open, { text, copies, boards, ends = ["", ""] }) {
  const page = await openCheck(open);
  const measured = await page.evaluate(
    async ({ text, copies, boards, ends }) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", ends.join(text.repeat(copies)));
      let [stall, last] = [0, performance.now()];
      const ticks = setInterval(() => ([stall, last] = [Math.max(stall, performance.now() - last), performance.now()]));
      const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
      const act = () => document.querySelector("textarea").dispatchEvent(event);
      const time = await globalThis.timeUntil(act, `[data-stat="valid"][data-value="${boards * copies}"]`);
      clearInterval(ticks);
      return { time, stall };
    },
    { text, copies, boards, ends },
  );
  const held = await heldMemory(page);
  await page.getByRole("button", { name: "Clear" }).click();
  await page.waitForTimeout(1000);
  const cleared = await heldMemory(page);
  await page.close();
  return { ...measured, held, cleared };
}

async function drop(open, text, count) {
  const page = await openCheck(open);
  const time = await page.evaluate(
    ({ text, count }) => {
      const dataTransfer = new DataTransfer();
      for (let number = 0; number < count; number++) dataTransfer.items.add(new File([text], `${number}.txt`));
      const act = () =>
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      return globalThis.timeUntil(act, `.batch .success:nth-child(${count}):not(.batch:has(tbody tr:not(.success)) *)`);
    },
    { text, count },
  );
  await page.close();
  return { time };
}

/** The median of each figure that `measure` gives. */
async function median(measure) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await measure());
  return Object.fromEntries(
    Object.keys(runs[0]).map((figure) => [
      figure,
      percentile(
        runs.map((run) => run[figure]),
        0.5,
      ),
    ]),
  );
}

export default async function check({ open, report }) {
  const all = solutions(12);
  const pasted = (text, copies, ends) => median(() => paste(open, { text, copies, boards: all.length, ends }));

  const grids = all.map(grid).join("");
  const [single, tenfold] = [await pasted(grids, 1), await pasted(grids, 10)];
  report("14,200 grids of n = 12 (2.2 MB): paste to verdict", single.time, "ms", { atMost: 1000 });
  report("  longest stall of the page", single.stall, "ms", { atMost: 100 });
  report("Ten times that text: paste to verdict", tenfold.time, "ms");
  report("  longest stall of the page", tenfold.stall, "ms");
  report("  cost against the single text", tenfold.time / single.time, "×", { atMost: 12 });
  report("  memory of the page and its worker", tenfold.held, "MB", { atMost: 100 });

  const lists = all.map((columns) => `[${columns.join(", ")}]`);
  const [many, one] = [
    await pasted(`${lists.join("\n")}\n`, 53),
    await pasted(`${lists.join(", ")}, `, 53, ["[", "]"]),
  ];
  report("752,600 lists on one line (30 MB): paste to verdict", one.time, "ms");
  report("  time against a list on each line", one.time / many.time, "×", { atMost: 1.5 });
  report("  memory", one.held, "MB");
  report("  memory against a list on each line", one.held / many.held, "×", { atMost: 1.25 });
  report("  memory after Clear, with the text kept for Previous text", one.cleared, "MB", { atMost: 50 });

  const homework = solutions(8).map(grid).join("");
  const [hundred, sixHundred] = [
    await median(() => drop(open, homework, 100)),
    await median(() => drop(open, homework, 600)),
  ];
  report("100 files of 92 grids: drop to full table", hundred.time, "ms");
  report("600 files", sixHundred.time, "ms");
  report("  cost against 100 files", sixHundred.time / hundred.time, "×", { atMost: 7 });
}
