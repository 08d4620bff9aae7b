// Starts the wasm module. This one script is both the page's and its workers', and the module is
// compiled once and posted to each worker.
(() => {
  async function startPage() {
    const script = /** @type {HTMLScriptElement} */ (document.currentScript);
    const root = document.getElementById("app");
    if (!root || !document.getElementById("unsupported")?.hidden) return;
    try {
      const module = await WebAssembly.compile(await wasmBytes(script));
      await wasm_bindgen({ module_or_path: module });
      wasm_bindgen.mount(root, () => {
        const worker = new Worker(script.src);
        worker.postMessage(module);
        return worker;
      });
    } catch (error) {
      const notice = error instanceof WebAssembly.CompileError ? "unsupported" : "unloaded";
      document.getElementById(notice)?.removeAttribute("hidden");
      throw error;
    }
  }

  /** @param {HTMLScriptElement} script */
  async function wasmBytes(script) {
    const response = await fetch(new URL("searchscope_bg.wasm", script.src));
    if (!response.ok) throw new Error(`the wasm module was not found: ${response.status}`);
    return response.arrayBuffer();
  }

  /** @param {WebAssembly.Module} module */
  function startWorker(module) {
    wasm_bindgen.initSync({ module });
    const servant = new wasm_bindgen.Servant();
    // A message to itself comes back at once and yet lets orders in between; a timer would wait 4 ms.
    const { port1, port2 } = new MessageChannel();
    let isScheduled = false;
    /** @param {boolean} isBusy */
    const schedule = (isBusy) => {
      if (isBusy && !isScheduled) port2.postMessage(null);
      isScheduled ||= isBusy;
    };
    port1.onmessage = () => {
      isScheduled = false;
      schedule(servant.work());
    };
    self.onmessage = (/** @type {MessageEvent<[Uint8Array, string | Uint8Array]>} */ { data: [order, input] }) =>
      schedule(servant.obey(order, typeof input === "string" ? new TextEncoder().encode(input) : input));
  }

  if (typeof document === "undefined") self.onmessage = ({ data }) => startWorker(data);
  else startPage();
})();
