// Unpacks what `cargo xtask inline` put into the page, and starts it. The syntax is ES2017, so that
// an old browser gets far enough to say that it is too old.
(function () {
  "use strict";

  // Nothing has changed the document yet. Only the late packs come after this script.
  const untouched = /** @type {Element} */ (document.documentElement.cloneNode(true));
  const app = element("app");
  /** @type {Promise<void>} */
  const arrived = new Promise((resolve) => addEventListener("DOMContentLoaded", () => resolve()));

  // A worker unpacks its own wasm, which is the page's first message, so the board never waits for
  // that. The page sends no more until it hears back. Whatever is thrown becomes an `error` event.
  const WORKER_START = `
    const unpack = ${unpack};
    onunhandledrejection = (event) => { throw event.reason; };
    onmessage = async (event) => {
      onmessage = null;
      wasm_bindgen.initSync({ module: await unpack(event.data) });
    };`;

  const PROGRAM_PACKS = ["packed-runner", "packed-editor"];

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
    const bytes = new Uint8Array(await unpack(element("packed-page").textContent || ""));
    // Four texts, each ended by a zero byte, and then the wasm.
    let at = 0;
    const nextText = () => new TextDecoder().decode(bytes.subarray(at, (at = bytes.indexOf(0, at) + 1) - 1));
    const [styles, pageGlue, workerGlue, runnerGlue] = [nextText(), nextText(), nextText(), nextText()];
    // The browser checks the wasm on another thread while the rest is set up.
    const compiled = WebAssembly.compile(bytes.subarray(at));
    document.head.appendChild(document.createElement("style")).textContent = styles;
    const [workerUrl, runnerUrl] = [workerGlue, runnerGlue].map((glue) =>
      URL.createObjectURL(new Blob([glue, WORKER_START], { type: "text/javascript" })),
    );
    /** @type {Promise<unknown> | undefined} */
    let editor;
    const backtrackLab = {
      spawnWorker: () => spawnWorker(workerUrl, "packed-worker"),
      spawnRunner: () => spawnWorker(runnerUrl, "packed-runner"),
      hasRunner: () => document.readyState === "loading" || pack("packed-runner") !== "",
      editor: () => (editor = editor || loadEditor()),
      source,
    };
    Object.assign(globalThis, { backtrackLab });
    await evaluate(pageGlue, "wasm_bindgen")({ module_or_path: compiled });
  }

  /**
   * Empty if the file was cut short, which a worker then reports, or if an export left it out.
   * @param {string} id
   */
  function pack(id) {
    const script = document.getElementById(id);
    return (script && script.textContent) || "";
  }

  async function loadEditor() {
    if (document.readyState === "loading") await arrived;
    return evaluate(new TextDecoder().decode(await unpack(pack("packed-editor"))), "editor");
  }

  /**
   * The whole file. It may be asked for only once all of it has arrived.
   * @param {boolean} withPrograms
   */
  function source(withPrograms) {
    const copy = /** @type {Element} */ (untouched.cloneNode(true));
    for (const id of ["packed-worker", ...(withPrograms ? PROGRAM_PACKS : [])].filter(pack)) {
      /** @type {Element} */ (copy.lastElementChild).append(element(id).cloneNode(true));
    }
    return "<!doctype html>\n" + copy.outerHTML;
  }

  /**
   * Undoes `pack.rs`: base 85, then gzip.
   * @param {string} text
   */
  function unpack(text) {
    const digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#()*+,-./:;=?@[]^_`|}~";
    const values = new Uint8Array(128);
    [...digits].forEach((digit, value) => (values[digit.charCodeAt(0)] = value));
    const letters = new TextEncoder().encode(text.slice(1));
    const numbers = new DataView(new ArrayBuffer(4 * Math.floor(letters.length / 5)));
    for (let at = 0, to = 0; to < numbers.byteLength; to += 4) {
      let number = 0;
      for (const end = at + 5; at < end; at++) number = (Math.imul(number, 85) + values[letters[at]]) | 0;
      numbers.setInt32(to, number);
    }
    const bytes = new Uint8Array(numbers.buffer).subarray(0, numbers.byteLength - Number(text[0]));
    const gzip = new DecompressionStream("gzip");
    const writer = gzip.writable.getWriter();
    // Damage also fails the reading side, which is where it is reported.
    Promise.all([writer.write(bytes), writer.close()]).catch(() => {});
    return new Response(gzip.readable).arrayBuffer();
  }

  /**
   * The value of `name` after `code` has run. That happens once its script has finished: as the
   * current script, glue would resolve its own address, which throws in a `srcdoc` or `blob:` frame.
   * @param {string} code
   * @param {string} name
   * @returns {any}
   */
  function evaluate(code, name) {
    const script = document.createElement("script");
    script.textContent = `document.currentScript.glue = () => { ${code}\n return ${name}; };`;
    document.head.appendChild(script).remove();
    return Reflect.get(script, "glue")();
  }

  /**
   * A classic worker, since Chromium refuses module blob workers in a sandbox and from `file://`.
   * @param {string} url
   * @param {string} packId
   */
  function spawnWorker(url, packId) {
    try {
      const worker = new Worker(url);
      const handOver = () => worker.postMessage(pack(packId));
      if (document.readyState === "loading") arrived.then(handOver);
      else handOver();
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
