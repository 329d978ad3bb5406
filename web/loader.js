// Unpacks what `cargo xtask inline` put into the page, and starts it. The syntax is ES2017, so that
// an old browser gets far enough to say that it is too old.
(function () {
  "use strict";

  // This script ends the document, and nothing has changed the document yet.
  const source = "<!doctype html>\n" + document.documentElement.outerHTML;
  const app = element("app");

  // The page's first message carries the wasm. Starting synchronously loses no later message, and
  // whatever is thrown becomes the worker's `error` event.
  const WORKER_START = `
    onunhandledrejection = (event) => { throw event.reason; };
    onmessage = (event) => { onmessage = null; wasm_bindgen.initSync({ module: event.data }); };`;

  // A module with one function, which holds a `v128` local.
  const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];

  if (isModernBrowser()) {
    // The first drawing happens after `main` has returned, out of reach of the `catch` below.
    addEventListener("error", explainIfBlank);
    addEventListener("unhandledrejection", explainIfBlank);
    start().catch((error) => {
      console.error(error);
      explain("startup-failed");
    });
  } else {
    explain("startup-too-old");
  }

  function isModernBrowser() {
    return (
      typeof DecompressionStream === "function" &&
      typeof WebAssembly === "object" &&
      WebAssembly.validate(new Uint8Array(SIMD_PROBE)) &&
      CSS.supports("container-type", "inline-size")
    );
  }

  async function start() {
    const [styles, pageGlue, pageWasm, workerGlue, workerWasm] = await Promise.all([
      unpack("styles").text(),
      unpack("page-glue").text(),
      unpack("page-wasm").arrayBuffer(),
      unpack("worker-glue").text(),
      unpack("worker-wasm").arrayBuffer(),
    ]);
    document.head.appendChild(document.createElement("style")).textContent = styles;
    const workerScript = new Blob([workerGlue, WORKER_START], { type: "text/javascript" });
    const workerUrl = URL.createObjectURL(workerScript);
    const backtrackLab = {
      spawnWorker: () => spawnWorker(workerUrl, workerWasm),
      source: () => source,
    };
    Object.assign(globalThis, { backtrackLab });
    await evaluateGlue(pageGlue)({ module_or_path: pageWasm });
  }

  /**
   * Undoes `pack.rs`: base 85 with the digits `(` to `}` except `<`, then gzip.
   * @param {string} name
   */
  function unpack(name) {
    const holder = element("packed-" + name);
    const codes = new TextEncoder().encode(holder.textContent || "");
    holder.remove();
    const groups = new DataView(new ArrayBuffer(Math.ceil(codes.length / 5) * 4));
    for (let at = 0; at < codes.length; at += 5) {
      let value = 0;
      for (let place = at; place < at + 5; place++) {
        const code = place < codes.length ? codes[place] : 125;
        value = value * 85 + code - (code > 60 ? 41 : 40);
      }
      groups.setUint32((at / 5) * 4, value);
    }
    const gzip = new DecompressionStream("gzip");
    const writer = gzip.writable.getWriter();
    const bytes = new Uint8Array(groups.buffer, 0, Math.floor((codes.length * 4) / 5));
    // Damage also fails the reading side, which is where it is reported.
    Promise.all([writer.write(bytes), writer.close()]).catch(() => {});
    return new Response(gzip.readable);
  }

  /**
   * The glue runs once its script has finished: as the current script it would resolve its own
   * address, which throws in a `srcdoc` or `blob:` frame.
   * @param {string} glue
   * @returns {(options: { module_or_path: ArrayBuffer }) => Promise<unknown>}
   */
  function evaluateGlue(glue) {
    const script = document.createElement("script");
    script.textContent = `document.currentScript.glue = () => { ${glue}; return wasm_bindgen; };`;
    document.head.appendChild(script).remove();
    return Reflect.get(script, "glue")();
  }

  /**
   * A classic worker, since Chromium refuses module blob workers in a sandbox and from `file://`.
   * @param {string} url
   * @param {ArrayBuffer} wasm
   */
  function spawnWorker(url, wasm) {
    try {
      const worker = new Worker(url);
      worker.postMessage(wasm);
      return worker;
    } catch (error) {
      // Where other browsers fire `error`, Chromium can throw. An element has `onerror` too.
      const standIn = document.createElement("span");
      setTimeout(() => standIn.dispatchEvent(new ErrorEvent("error", { message: String(error) })));
      return Object.assign(standIn, { postMessage() {}, terminate() {} });
    }
  }

  function explainIfBlank() {
    if (!app.firstElementChild) explain("startup-failed");
  }

  /** @param {string} id */
  function explain(id) {
    app.textContent = "";
    element(id).hidden = false;
  }

  /** @param {string} id */
  function element(id) {
    const found = document.getElementById(id);
    if (!found) throw new Error(`The page has no #${id}`);
    return found;
  }
})();
