/** Starts the page's program. wasm-bindgen writes it. */
declare function wasm_bindgen(options: { module_or_path: Response }): Promise<unknown>;
