// Starts the engine's worker. Trunk's own loader stays silent when the WebAssembly fails to load.
/* global importScripts, wasm_bindgen */

/** @param {string | ArrayBuffer} wasm its address, or its bytes */
function startEngine(wasm) {
  wasm_bindgen({ module_or_path: wasm }).catch(() => postMessage("failed"));
}

if (location.protocol === "blob:") {
  // boot.js has joined this file to wasm-bindgen's, and sends the WebAssembly as the first message.
  addEventListener("message", ({ data }) => startEngine(data.engineWasm), { once: true });
} else {
  importScripts("noughts-worker.js");
  startEngine("noughts-worker_bg.wasm");
}
