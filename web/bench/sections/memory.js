// Five minutes of a search that never ends, at full speed.
import { exposeMemory, memory } from "../../probes.js";

const SAMPLES = 30;
const SAMPLE_MS = 10_000;

export default async function longSearch({ open, report }) {
  const page = await open("view=watch&n=32", exposeMemory);
  await page.getByLabel("Speed").selectOption("Fastest");
  await page.locator(".main-buttons .primary").click();
  const samples = [];
  while (samples.length < SAMPLES) {
    await page.waitForTimeout(SAMPLE_MS);
    samples.push(await memory(page));
  }
  const steps = Number(await page.locator("[data-stat=step]").getAttribute("data-value"));
  report("scan, n = 32: steps in five minutes", steps / 1e9, "billion");
  report("most memory in the first minute", Math.max(...samples.slice(0, 6)), "MB");
  report("most memory in all five", Math.max(...samples), "MB", { atMost: 100 });
}
