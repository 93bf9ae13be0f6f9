import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const NOT_PORTABLE =
  "Its last digit differs between engines, and so would the requests. Use math/linalg/portable.ts.";

/** Each layer, and the others that it may import. Only `src/app` and the entry points see them all. */
const LAYERS = {
  "src/core": [],
  "src/io": ["core"],
  "src/math": ["core"],
  "src/spec": ["core", "math"],
  "src/engine": ["core", "math", "spec"],
  properties: ["core", "math", "spec"],
  // Statements never measure with the reference's arithmetic.
  "properties/{headline,laws,theorems,myths}": ["core", "spec"],
};

const FOLDERS = ["core", "io", "math", "spec", "engine", "app", "properties"];

const imports = (files, regex, message) => ({
  files: [files],
  ignores: ["**/*.test.ts"],
  rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
});

const layers = Object.entries(LAYERS).map(([layer, below]) => {
  const above = FOLDERS.filter((folder) => !below.includes(folder) && !layer.includes(folder));
  const regex = `^(\\.\\./)+(src/)?((${above.join("|")})/|(index|properties|vitest)\\.js$)`;
  return imports(`${layer}/**`, regex, `${layer} may import only ${below.join(", ") || "itself"}.`);
});

export default defineConfig(
  { ignores: ["dist", "coverage", ".peers", ".field"] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: { process: "readonly", console: "readonly" } },
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
    },
  },
  {
    files: ["**/*.ts"],
    ignores: ["**/*.test.ts", "src/testing/**"],
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
  layers,
  imports(
    "src/spec/notation/**",
    "^\\.\\./\\.\\./(?!core/|math/oracle/)",
    "The notation measures with mathjs and the oracle alone.",
  ),
  {
    files: ["properties/inputs/**", "src/engine/run/**", "src/math/linalg/{random,portable}.ts"],
    ignores: ["**/*.test.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        ...[
          "[operator=/^\\*\\*/]",
          "[object.name=Math][property.name=/^(pow|exp|log|a?(sin|cos|tan)|hypot|cbrt|random)/]",
        ].map((selector) => ({ selector, message: NOT_PORTABLE })),
      ],
    },
  },
);
