// Starts the engine's worker. Trunk's own loader stays silent when the WebAssembly fails to load.
/* global importScripts, wasm_bindgen */
importScripts("noughts-worker.js");
wasm_bindgen({ module_or_path: "noughts-worker_bg.wasm" }).catch(() => postMessage("failed"));
