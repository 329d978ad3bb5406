// The size of the file, and how soon a slow machine takes a move.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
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

async function medianFirstMove(open, rate) {
  const times = [];
  while (times.length < RUNS) {
    const page = await open("", async (page) => {
      const session = await page.context().newCDPSession(page);
      await session.send("Emulation.setCPUThrottlingRate", { rate });
      await page.addInitScript(moveAtOnce);
      // The browser is still busy with the new tab.
      await page.waitForTimeout(1000);
    });
    times.push(await page.evaluate(() => globalThis.firstMove));
    await page.close();
  }
  return percentile(times, 0.5);
}

export default async function weight({ open, report }) {
  const page = readFileSync(new URL(pageUrl));
  report("dist/index.html", page.length / 1000, "KB", { atMost: 750 });
  report("as a server sends it, gzipped", gzipSync(page).length / 1000, "KB");
  report(`first move, median of ${RUNS}`, await medianFirstMove(open, 1), "ms");
  report("the same with the CPU slowed four times", await medianFirstMove(open, 4), "ms", { atMost: 1000 });
}
