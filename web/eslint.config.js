import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    // Tests and the benchmark run in Node.js, and send functions to the page.
    ignores: ["loader.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["loader.js"],
    languageOptions: {
      ecmaVersion: 2017,
      sourceType: "script",
      globals: { ...globals.browser, globalThis: "readonly" },
    },
  },
];
