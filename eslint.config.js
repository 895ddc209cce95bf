import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "fuzz", "test-results"] },
  js.configs.recommended,
  { files: ["static/{boot,theme}.js"], languageOptions: { sourceType: "script", globals: { ...globals.browser, wasm_bindgen: "readonly" } } },
  { files: ["static/prelude.js"], languageOptions: { ecmaVersion: 2015, sourceType: "script", globals: globals.browser } },
  {
    files: ["static/sw.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.serviceworker, RELEASE: "readonly", FILES: "readonly" } },
  },
  // Tests run in Node, and hand functions to the page.
  { files: ["tests/**", "*.config.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
