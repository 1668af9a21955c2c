import js from "@eslint/js";
import globals from "globals";

export default [
  // Learners' programs are data.
  { ignores: ["target", "tests/programs"] },
  js.configs.recommended,
  { files: ["src/render/**"], languageOptions: { globals: globals.browser } },
  { files: ["src/source/**"], languageOptions: { sourceType: "script", globals: globals.node } },
  { files: ["src/runner/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/browser/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
