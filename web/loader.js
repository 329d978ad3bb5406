// Unpacks what `cargo xtask inline` put into the page, and starts it. The syntax is ES2017, so that
// an old browser gets far enough to say that it is too old.
(function () {
  "use strict";

  // Nothing has changed the document yet. Only the late packs come after this script.
  const untouched = /** @type {Element} */ (document.documentElement.cloneNode(true));
  const app = element("app");
  /** @type {Promise<void>} */
  const arrived = new Promise((resolve) => addEventListener("DOMContentLoaded", () => resolve()));

  // A worker's first message is its wasm. The first of each kind unpacks that itself, so that the board never waits,
  // and sends it back for the next. The page sends no more until it hears. Whatever is thrown becomes an `error` event.
  const WORKER_START = `
    onunhandledrejection = (event) => { throw event.reason; };
    onmessage = async ({ data: { bytes, texts, unpacker } }) => {
      onmessage = null;
      for (const text of texts) bytes = await (${unpack})(unpackerGlue, unpacker, text, bytes);
      if (texts.length) postMessage({ unpacked: bytes });
      wasm_bindgen.initSync({ module: bytes });
    };`;

  const PROGRAM_PACKS = ["packed-runner", "packed-editor", "packed-files"];
  /** @type {Map<string, Uint8Array>} */
  const unpacked = new Map();
  /** @type {Uint8Array} */
  let unpacker;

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
    const first = split(await gunzip(pack("packed-unpacker")), 1);
    const unpackerGlue = `() => { ${first.texts[0]}\n return wasm_bindgen; }`;
    unpacker = first.wasm;
    /** @param {string} id */
    const unpackHere = (id) => unpack(evaluate("", unpackerGlue), unpacker, pack(id));
    const { texts, wasm } = split(await unpackHere("packed-page"), 5);
    const [styles, pageGlue, ...workerGlues] = texts;
    // The browser checks the wasm on another thread while the rest is set up.
    const compiled = WebAssembly.compile(wasm);
    document.head.appendChild(document.createElement("style")).textContent = styles;
    const [workerUrl, runnerUrl, filesUrl] = workerGlues.map((glue) =>
      URL.createObjectURL(
        new Blob([glue, `\nconst unpackerGlue = ${unpackerGlue};`, WORKER_START], { type: "text/javascript" }),
      ),
    );
    const loadEditor = async () => {
      if (document.readyState === "loading") await arrived;
      return evaluate(new TextDecoder().decode(await unpackHere("packed-editor")), "editor");
    };
    /** @type {Promise<unknown> | undefined} */
    let editor;
    const backtrackLab = {
      spawnWorker: () => spawnWorker(workerUrl, "packed-worker"),
      spawnRunner: () => spawnWorker(runnerUrl, "packed-runner"),
      spawnFileWorker: () => spawnWorker(filesUrl, "packed-files"),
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
   * Each use has an instance of its own, so that its memory is given back.
   * @param {() => any} glue
   * @param {Uint8Array} wasm
   * @param {string} text
   * @param {Uint8Array} [base] what the pack was compressed against
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  async function unpack(glue, wasm, text, base) {
    const unpacker = glue();
    await unpacker({ module_or_path: wasm });
    const bytes = unpacker.unpack(new TextEncoder().encode(text), base || new Uint8Array());
    if (!bytes) throw new Error("A part of the file is missing or damaged");
    return bytes;
  }

  /** @param {string} base64 */
  async function gunzip(base64) {
    const gzip = new DecompressionStream("gzip");
    const writer = gzip.writable.getWriter();
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    // Damage also fails the reading side, which is where it is reported.
    Promise.all([writer.write(bytes), writer.close()]).catch(() => {});
    return new Uint8Array(await new Response(gzip.readable).arrayBuffer());
  }

  /**
   * Some texts, each ended by a zero byte, and then wasm.
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @param {number} count
   */
  function split(bytes, count) {
    let at = 0;
    const nextText = () => new TextDecoder().decode(bytes.subarray(at, (at = bytes.indexOf(0, at) + 1) - 1));
    return { texts: Array.from({ length: count }, nextText), wasm: bytes.slice(at) };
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
      worker.addEventListener("message", (event) => {
        if (!event.data.unpacked) return;
        event.stopImmediatePropagation();
        unpacked.set(packId, event.data.unpacked);
      });
      const handOver = () => {
        const chain = packId === "packed-runner" ? ["packed-worker", packId] : [packId];
        const done = chain.map((id) => unpacked.has(id)).lastIndexOf(true);
        worker.postMessage({ bytes: unpacked.get(chain[done]), texts: chain.slice(done + 1).map(pack), unpacker });
      };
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
