import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["shell/**"],
    languageOptions: {
      globals: {
        ...globals.browser,
        CODE_HINTS: "readonly",
        DAILY: "readonly",
        DEV: "readonly",
        FIRST_PRODUCTS: "readonly",
        LANGUAGES: "readonly",
        PRELOADS: "readonly",
        READER_WASM: "readonly",
        WASM_INTEGRITY: "readonly",
      },
    },
  },
  { files: ["sw.js"], languageOptions: { globals: { ...globals.serviceworker, RELEASE: "readonly" } } },
  { files: ["*.config.js", "xtask/**"], languageOptions: { globals: globals.node } },
  // These run in Node and hand functions to a page.
  { files: ["tests/**", "bench/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
