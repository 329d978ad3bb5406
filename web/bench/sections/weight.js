// The size of the file, and how soon a slow machine takes a move.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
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
    const page = await open("view=play", async (page) => {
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

/** The file comes as it is, at 1.6 Mbit/s with 150 ms of latency. */
async function overSlowLink(browser, file) {
  const server = createServer((_, response) => response.setHeader("content-type", "text/html").end(file));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: -1,
  });
  await page.addInitScript(moveAtOnce);
  await page.waitForTimeout(1000);
  await page.goto(`http://127.0.0.1:${server.address().port}/#view=play`);
  const move = await page.evaluate(() => globalThis.firstMove);
  const board = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
  await page.close();
  server.close();
  return { board, move };
}

export default async function weight({ browser, open, report }) {
  const page = readFileSync(new URL(pageUrl));
  report(
    "bytes before the first move",
    page.lastIndexOf('<script type="text/plain" id="packed-worker">') / 1000,
    "KB",
    { atMost: 600 },
  );
  report("the whole file", page.length / 1000, "KB");
  report("as a server sends it, gzipped", gzipSync(page).length / 1000, "KB");
  const { board, move } = await overSlowLink(browser, page);
  report("over 1.6 Mbit/s: a board is on show", board, "ms", { atMost: 1000 });
  report("  the first move", move, "ms", { atMost: 4000 });
  report(`first move, median of ${RUNS}`, await medianFirstMove(open, 1), "ms");
  report("the same with the CPU slowed four times", await medianFirstMove(open, 4), "ms", { atMost: 1000 });
}
