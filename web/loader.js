// Unpacks what `cargo xtask inline` put into the page, and starts it. The syntax is ES2017, so that
// an old browser gets far enough to say that it is too old.
(function () {
  "use strict";

  // This script ends the document, and nothing has changed the document yet.
  const untouched = /** @type {Element} */ (document.documentElement.cloneNode(true));
  const app = element("app");

  // A worker unpacks its own wasm, which is the page's first message, so the board never waits for
  // that. The page sends no more until it hears back. Whatever is thrown becomes an `error` event.
  const WORKER_START = `
    ${unpack}
    ${decodeGroups}
    onunhandledrejection = (event) => { throw event.reason; };
    onmessage = async (event) => {
      onmessage = null;
      wasm_bindgen.initSync({ module: await unpack(event.data) });
    };`;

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
    const [packedPage, packedWorker] = ["packed-page", "packed-worker"].map((id) => element(id).textContent || "");
    const bytes = new Uint8Array(await unpack(packedPage));
    // Three texts, each ended by a zero byte, and then the wasm.
    let at = 0;
    const nextText = () => new TextDecoder().decode(bytes.subarray(at, (at = bytes.indexOf(0, at) + 1) - 1));
    const [styles, pageGlue, workerGlue] = [nextText(), nextText(), nextText()];
    // The browser checks the wasm on another thread while the rest is set up.
    const compiled = WebAssembly.compile(bytes.subarray(at));
    document.head.appendChild(document.createElement("style")).textContent = styles;
    const workerScript = new Blob([workerGlue, WORKER_START], { type: "text/javascript" });
    const workerUrl = URL.createObjectURL(workerScript);
    const backtrackLab = {
      spawnWorker: () => spawnWorker(workerUrl, packedWorker),
      source: () => "<!doctype html>\n" + untouched.outerHTML,
    };
    Object.assign(globalThis, { backtrackLab });
    await evaluateGlue(pageGlue)({ module_or_path: compiled });
  }

  /**
   * Undoes `pack.rs`: base 85 with the digits `(` to `}` except `<`, then gzip.
   * @param {string} text
   */
  function unpack(text) {
    // The highest digit pads a short last group.
    const codes = new Uint8Array(Math.ceil(text.length / 5) * 5).fill(125);
    new TextEncoder().encodeInto(text, codes);
    const groups = new DataView(new ArrayBuffer((codes.length / 5) * 4));
    // Short calls let the engine swap in compiled code early.
    for (let at = 0; at < codes.length; at += 1000) decodeGroups(codes, at, Math.min(at + 1000, codes.length), groups);
    const gzip = new DecompressionStream("gzip");
    const writer = gzip.writable.getWriter();
    const bytes = new Uint8Array(groups.buffer, 0, Math.floor((text.length * 4) / 5));
    // Damage also fails the reading side, which is where it is reported.
    Promise.all([writer.write(bytes), writer.close()]).catch(() => {});
    return new Response(gzip.readable).arrayBuffer();
  }

  /**
   * @param {Uint8Array} codes
   * @param {number} from
   * @param {number} to
   * @param {DataView} groups
   */
  function decodeGroups(codes, from, to, groups) {
    for (let at = from, out = (from / 5) * 4; at < to; out += 4) {
      let value = 0;
      for (const end = at + 5; at < end; at++) {
        // The shift takes one more off past `<`, without a branch that could not be predicted.
        value = (Math.imul(value, 85) + codes[at] - 40 + ((60 - codes[at]) >> 31)) | 0;
      }
      groups.setInt32(out, value);
    }
  }

  /**
   * The glue runs once its script has finished: as the current script it would resolve its own
   * address, which throws in a `srcdoc` or `blob:` frame.
   * @param {string} glue
   * @returns {(options: { module_or_path: Promise<WebAssembly.Module> }) => Promise<unknown>}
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
   * @param {string} packed
   */
  function spawnWorker(url, packed) {
    try {
      const worker = new Worker(url);
      worker.postMessage(packed);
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
