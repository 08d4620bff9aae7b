import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["www/**/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.worker } } },
  { files: ["www/{boot,api}.js"], languageOptions: { globals: { wasm_bindgen: "readonly" } } },
  { files: ["www/offline.js"], languageOptions: { globals: { BUILD: "readonly", DIGESTS: "readonly" } } },
  {
    files: ["www/support.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { Uint8Array: "readonly" } },
    rules: { "no-var": "off" },
  },
  { files: ["*.js", "scripts/*.mjs", "npm/*.mjs"], languageOptions: { globals: globals.node } },
  // A test runs in Node, and the functions that it hands to the page run in the browser.
  { files: ["tests/**/*.js", "benches/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
