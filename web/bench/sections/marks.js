// A class's hand-ins, from the dropped file to the last mark, and then to the last named bug.
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { handIns, keys } from "../../tests/assignment.js";

const EXERCISES = [
  "exercise=clash:2:0:scan",
  "exercise=trace:2:0:scan",
  "exercise=finish:3:0:scan",
  "exercise=next:2:0:warnsdorff",
  "exercise=cut:2:0:knapsack:fractional",
  "board=knight",
]
  .map((question, index) => `q${index + 1}.${question}`)
  .join("&");
const COUNTING = "q1.program=queens&q1.n=8&q1.print=count";

/** Four right programs for eight queens, one in each language, and a wrong one. */
function sources() {
  const folder = mkdtempSync(path.join(tmpdir(), "marks-"));
  const read = (name) => readFileSync(new URL(`../programs/${name}`, import.meta.url), "utf8").replace(/\b10\b/g, "8");
  const texts = Object.fromEntries(
    ["queens.c", "queens.cpp", "Queens.java", "queens.py"].map((name) => [name, read(name)]),
  );
  texts["wrong.py"] = texts["queens.py"].replace("abs(", "(");
  return Object.entries(texts).map(
    ([name, text]) => (writeFileSync(path.join(folder, name), text), path.join(folder, name)),
  );
}

/** Runs in the page. */
async function timeMarking(text) {
  const until = (isDone) =>
    new Promise((resolve) => {
      const timer = setInterval(() => isDone() && (clearInterval(timer), resolve(performance.now())), 5);
    });
  const [input, chosen] = [document.querySelector("#marks-files"), new DataTransfer()];
  chosen.items.add(new File([text], "codes.txt"));
  input.files = chosen.files;
  let [last, stall] = [performance.now(), 0];
  const [start, ticks] = [
    last,
    setInterval(() => ((stall = Math.max(stall, performance.now() - last)), (last = performance.now())), 5),
  ];
  input.dispatchEvent(new Event("change", { bubbles: true }));
  const marked = await until(() => document.querySelector(".marks-table .primary:not([aria-disabled])"));
  const named = await until(() => !document.querySelector(".marks[data-busy]"));
  clearInterval(ticks);
  const tally = document.querySelector(".marks-insights li").textContent;
  return { marked: (marked - start) / 1000, named: (named - start) / 1000, stall, tally };
}

export default async function marks({ open, report, fail }) {
  const measure = async (questions, count, files, right) => {
    const page = await open(`view=marks&${keys(questions)}`);
    const times = await page.evaluate(timeMarking, handIns(questions, count, files).join("\n"));
    if (!times.tally.includes(`${right * count} of ${count} right`)) fail(times.tally);
    await page.context().close();
    return times;
  };
  for (const [name, questions, files, right, target] of [
    ["hand-ins of six questions", EXERCISES, [], 2 / 3, 5],
    ["programs, a fifth of them wrong", COUNTING, sources(), 4 / 5, 30],
  ]) {
    const [some, many] = [await measure(questions, 300, files, right), await measure(questions, 3000, files, right)];
    report(`300 ${name}: marked`, some.marked, "s", { atMost: target });
    if (files.length) report("  and every bug named", some.named, "s", { atMost: target });
    report("  longest stall of the page", some.stall, "ms");
    report("3,000 of them, against 300", many.named / some.named, "times", { atMost: 10 });
    report("  longest stall of the page", many.stall, "ms");
  }
}
