import { readdirSync, readFileSync } from "node:fs";
import { ESLint } from "eslint";
import { expect, test } from "vitest";

const sources = ["src", "properties", "scripts"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((file) => file.endsWith(".ts"));

test("no two exported types have one name", () => {
  const names = sources.flatMap((file) =>
    Array.from(
      readFileSync(file, "utf8").matchAll(/^export (?:interface|type|class) (\w+)/gm),
      ([, name]) => name,
    ),
  );
  expect(names.length).toBeGreaterThan(100);
  expect(names.filter((name, i) => names.indexOf(name) < i)).toEqual([]);
});

const linter = new ESLint();

test.each([
  ["src/core/a.ts", "../math/rows.js", false],
  ["src/io/table/a.ts", "../../core/errors.js", true],
  ["src/io/table/a.ts", "../../math/rows.js", false],
  ["src/math/oracle/a.ts", "../../spec/problem.js", false],
  ["src/spec/a.ts", "../engine/run/run.js", false],
  ["src/spec/notation/a.ts", "../../math/linalg/index.js", false],
  ["src/engine/run/a.ts", "../../io/paths.js", false],
  ["src/engine/run/a.ts", "../../../properties/contents.js", false],
  ["src/engine/run/a.ts", "../../index.js", false],
  ["src/app/api/a.ts", "../../../properties/contents.js", true],
  ["properties/inputs/a.ts", "../../src/app/api/check.js", false],
  ["properties/laws/a.ts", "../../src/math/reference/pca.js", false],
  ["properties/theorems/svd/a.ts", "../../../src/math/linalg/index.js", false],
])("whether %s may import %s is %s", async (filePath, path, allowed) => {
  const [{ messages }] = await linter.lintText(`import "${path}";\n`, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(allowed ? [] : ["no-restricted-imports"]);
});
