import { readdirSync, readFileSync } from "node:fs";
import katex from "katex";
import { expect, test } from "vitest";
import { packageFile } from "../src/io/paths.js";
import { sourceOf, statements } from "./contents.js";

test("ids are unique", () => {
  expect(new Set(statements.map(({ id }) => id)).size).toBe(statements.length);
});

test("every file that states a property is listed, under its own path", () => {
  const stating = ["headline", "laws", "theorems", "myths"]
    .flatMap((folder) =>
      readdirSync(packageFile("properties", folder), { recursive: true, encoding: "utf8" }).map(
        (file) => `properties/${folder}/${file.replaceAll("\\", "/")}`,
      ),
    )
    .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
    .filter((file) => / = (law|theorem|myth)\(\{/.test(readFileSync(packageFile(file), "utf8")));
  expect(statements.map(sourceOf).sort()).toEqual(stating.sort());
});

test("every formula can be typeset", () => {
  for (const { formula } of statements) {
    expect(() => katex.renderToString(formula, { displayMode: true, strict: true })).not.toThrow();
  }
});

test("every myth points to something true", () => {
  const truths = statements.filter(({ kind }) => kind !== "myth").map(({ id }) => id);
  for (const { truth } of statements.filter(({ kind }) => kind === "myth")) {
    expect(truths).toContain(truth?.see);
  }
});

test("the manual's sample is a theorem that runs", () => {
  const read = (path) => readFileSync(packageFile(path), "utf8");
  expect(read("docs/theorems.md")).toContain(
    read("properties/theorems/subspaces/orthonormal-inverse.ts"),
  );
});
