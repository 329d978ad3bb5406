// Wrong programs: how soon the first wrong step shows, how soon the edit, and whether the page stalls meanwhile.
import { readFileSync } from "node:fs";
import { installStopwatch, percentile } from "../../probes.js";

const read = (name) => readFileSync(new URL(`../../../crates/runner/tests/samples/${name}`, import.meta.url), "utf8");
const isOurs = ({ puzzle, right }) => !right && ["queens", "knight"].includes(puzzle);

export default async function diagnosis({ open, report }) {
  const [offers, edits, stalls] = [[], [], []];
  for (const { file, stdin, leetcode } of JSON.parse(read("expected.json")).filter(isOurs)) {
    const page = await open("view=check", installStopwatch);
    const keys = new URLSearchParams({ view: "check", input: stdin, call: leetcode ?? 8, source: read(file) });
    const { offer, edit, stall } = await page.evaluate(timeHelp, keys.toString());
    await page.context().close();
    offers.push(offer);
    edits.push(edit);
    stalls.push(stall);
    if (process.env.EACH) console.log(`  ${file}: ${Math.round(offer)} ms, ${Math.round(edit)} ms`);
  }
  report(`${offers.length} samples, source to first wrong step: median`, percentile(offers, 0.5), "ms");
  report("  slowest", Math.max(...offers), "ms", { atMost: 1000 });
  report("asking to the proven edit: median", percentile(edits, 0.5), "ms");
  report("  slowest", Math.max(...edits), "ms", { atMost: 5000 });
  report("longest stall of the page during the search", Math.max(...stalls), "ms", { atMost: 100 });
}

/** Runs in the page. The first wrong step is known as soon as help is offered. */
async function timeHelp(hash) {
  const named = (name) => [...document.querySelectorAll("button")].find((button) => button.textContent === name);
  const offer = await globalThis.timeUntil(
    () => (location.hash = hash),
    () => named("Find my bug"),
  );
  let [last, stall] = [performance.now(), 0];
  const ticks = setInterval(() => {
    stall = Math.max(stall, performance.now() - last);
    last = performance.now();
  }, 5);
  const edit = await globalThis.timeUntil(() => named("Find my bug").click(), ".help:not([data-busy])");
  clearInterval(ticks);
  return { offer, edit, stall };
}
