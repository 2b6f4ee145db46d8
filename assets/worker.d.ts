/** Defined by the script that wasm-bindgen generates for the worker. */
declare function wasm_bindgen(options: { module_or_path: string | ArrayBuffer }): Promise<unknown>;
