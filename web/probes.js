// Measurements and seeded choices, for the tests and the benchmark.

/** Mulberry32. Returns a function that picks a whole number below its argument. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * bound);
  };
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/** Call before the page loads, so that `memory` can find its wasm memory. */
export function exposeMemory(page) {
  return page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...parameters) => {
      const result = await instantiate(...parameters);
      globalThis.pageMemory = (result.instance ?? result).exports.memory;
      return result;
    };
  });
}

/** Megabytes of wasm memory and JavaScript heap, in the page and in all its workers. */
export async function memory(page) {
  const session = await page.context().newCDPSession(page);
  const heap = ({ usedSize }) => usedSize;
  let bytes = heap(await session.send("Runtime.getHeapUsage"));
  bytes += await page.evaluate(() => globalThis.pageMemory.buffer.byteLength);
  for (const worker of page.workers()) {
    bytes += await worker.evaluate("wasm_bindgen.initSync().memory.buffer.byteLength");
  }
  const { targetInfos } = await session.send("Target.getTargets");
  const urls = page.workers().map((worker) => worker.url());
  for (const { targetId } of targetInfos.filter(({ type, url }) => type === "worker" && urls.includes(url))) {
    const { sessionId } = await session.send("Target.attachToTarget", { targetId, flatten: false });
    const answer = new Promise((resolve) => {
      session.on("Target.receivedMessageFromTarget", (event) => {
        const reply = JSON.parse(event.message);
        if (event.sessionId === sessionId && reply.id === 1) resolve(reply.result);
      });
    });
    await session.send("Target.sendMessageToTarget", {
      sessionId,
      message: '{"id":1,"method":"Runtime.getHeapUsage"}',
    });
    bytes += heap(await answer);
  }
  await session.detach();
  return bytes / 1e6;
}

/**
 * Call before the page loads. It gives the page `timeUntil(act, selector)`: the milliseconds from
 * `act()` until `selector` matches and the next frame has been drawn.
 */
export function installStopwatch(page) {
  return page.addInitScript(() => {
    globalThis.timeUntil = (act, selector) =>
      new Promise((resolve) => {
        const start = performance.now();
        const isThere = typeof selector === "function" ? selector : () => document.querySelector(selector);
        const observer = new MutationObserver(() => {
          if (!isThere()) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        });
        observer.observe(document, { subtree: true, attributes: true, childList: true, characterData: true });
        act();
      });
  });
}
