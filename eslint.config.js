import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["target", "dist", "ui/dist", "ui/src/protocol.ts"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["ui/worker.js"], languageOptions: { globals: globals.serviceworker } },
  // These tests run parts of themselves in a page.
  { files: ["tests/{web,browser,pad,layout,taps,guests,access,storage,formats,device}*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["ui/**/*.{ts,tsx}"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      // Event handlers read best as one-line arrows, and early returns as one line.
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true }],
      "no-restricted-imports": [
        "error",
        {
          name: "preact/hooks",
          importNames: ["useEffect"],
          message: "It runs after the next frame, and so can undo a click or a key that came first. Use useLayoutEffect.",
        },
      ],
    },
  },
);
