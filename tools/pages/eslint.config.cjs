const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-lines-per-function": ["error", 80],
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["page/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["page/site/**"],
    // tools/build_site.mjs defines these.
    languageOptions: { globals: { ENGINE_FILE: false, WORKER_FILE: false, SITE_FILES: false, RELEASE: false } },
  },
  // These also hold functions that run in the page.
  {
    files: ["tests/**", "tools/**", "bench/**"],
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
  },
];
