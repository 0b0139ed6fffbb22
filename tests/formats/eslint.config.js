import js from "@eslint/js";
import html from "eslint-plugin-html";
import globals from "globals";

// Run it from the project's root, which the patterns are relative to.
export default [
  { ...js.configs.recommended, files: ["templates/viewer/*.html", "tests/formats/*.js"] },
  {
    files: ["templates/viewer/*.html", "tests/formats/*.js"],
    plugins: { html },
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["tests/formats/*.js"], languageOptions: { globals: globals.node } },
];
