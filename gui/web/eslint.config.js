import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  { files: ["site/start.js"], languageOptions: { globals: globals.browser } },
  { files: ["site/watch.js"], languageOptions: { ecmaVersion: 5, sourceType: "script", globals: globals.browser } },
  { files: ["site/worker.js"], languageOptions: { globals: globals.worker } },
  { files: ["site/offline.js"], languageOptions: { globals: globals.serviceworker } },
  // Some of their functions run in the page.
  { files: ["tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
