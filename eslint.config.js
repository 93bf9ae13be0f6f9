import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const NOT_PORTABLE =
  "Its last digit differs between engines, and so would the requests. Use math/linalg/portable.ts.";

export default defineConfig(
  { ignores: ["dist", "coverage", ".peers"] },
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
