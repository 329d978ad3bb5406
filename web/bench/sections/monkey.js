// 10,000 random actions: errors, stale results, lost boards, and memory at the same quiet moment after each thousand.
import { expectFreshResults, monkey, watchBoards } from "../../tests/monkey.js";
import { exposeMemory, memory } from "../../probes.js";

const ROUNDS = 10;
const ACTIONS_A_ROUND = 1000;

export default async function randomActions({ open, report, fail }) {
  const page = await open("view=play", exposeMemory);
  const faults = [];
  const note = ({ message }) => console.log(faults[faults.push(`${page.url()}\n${message}`) - 1]);
  page.on("pageerror", note);
  page.on("console", (message) => message.type() === "error" && note({ message: message.text() }));
  const act = await watchBoards(page, await monkey(page, Number(process.env.SEED ?? 3)));
  for (let round = 1; round <= ROUNDS && faults.length === 0; round++) {
    for (let action = 0; action < ACTIONS_A_ROUND && faults.length === 0; action++) {
      await act().catch(note);
      await expectFreshResults(page).catch(note);
    }
    await page.keyboard.press("Escape");
    await page.evaluate(() => (location.hash = "view=play&n=4&hints=0"));
    await page.waitForTimeout(1000);
    await page.requestGC();
    report(`memory after ${round * ACTIONS_A_ROUND} actions`, await memory(page), "MB");
  }
  report("errors, stale results and lost boards", faults.length, "", { atMost: 0 });
  if (faults.length > 0) fail("the faults above");
}
