import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["crates/queens/page/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: [".ci/page/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
