import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.webextensions } },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["extension/**"],
    rules: {
      // Titles and addresses come from strangers, so nothing is ever parsed as markup.
      "no-restricted-syntax": [
        "error",
        {
          selector: "AssignmentExpression > .left[property.name=/^(inner|outer)HTML$/]",
          message: "Build nodes and set textContent.",
        },
        {
          selector: "CallExpression > .callee[property.name='insertAdjacentHTML']",
          message: "Build nodes and set textContent.",
        },
      ],
    },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
