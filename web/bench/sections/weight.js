// The size of the file, and how soon a slow machine takes a move.
import { statSync } from "node:fs";
import { pageUrl } from "../../browsers.js";
import { percentile } from "../../probes.js";

const RUNS = 7;

/** Clicks a square as soon as there is one, and notes when its queen has been drawn. */
function moveAtOnce() {
  globalThis.firstMove = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("[data-piece]")) return document.querySelector("[role=gridcell]")?.click();
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { subtree: true, childList: true });
  });
}

export default async function weight({ open, report }) {
  report("dist/index.html", statSync(new URL(pageUrl)).size / 1000, "KB", { atMost: 750 });
  const times = [];
  while (times.length < RUNS) {
    const page = await open("", async (page) => {
      const session = await page.context().newCDPSession(page);
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await page.addInitScript(moveAtOnce);
    });
    times.push(await page.evaluate(() => globalThis.firstMove));
    await page.close();
  }
  report(`first move with the CPU slowed four times, median of ${RUNS}`, percentile(times, 0.5), "ms", { atMost: 1000 });
  report("slowest of those", Math.max(...times), "ms");
}
