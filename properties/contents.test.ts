import { readdirSync, readFileSync } from "node:fs";
import katex from "katex";
import { expect, test } from "vitest";
import { packageFile } from "../src/io/paths.js";
import { entries } from "./contents.js";

test("ids are unique", () => {
  expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length);
});

test("every file that states a property is listed, under its own path", () => {
  const stating = ["laws", "theorems", "myths"]
    .flatMap((folder) =>
      readdirSync(packageFile("properties", folder), { recursive: true, encoding: "utf8" }).map(
        (file) => `properties/${folder}/${file.replaceAll("\\", "/")}`,
      ),
    )
    .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
    .filter((file) => / = (law|theorem|myth)\(\{/.test(readFileSync(packageFile(file), "utf8")));
  expect(entries.map(({ source }) => source).sort()).toEqual(stating.sort());
});

test("every formula can be typeset", () => {
  for (const { formula } of entries) {
    expect(() => katex.renderToString(formula, { displayMode: true, strict: true })).not.toThrow();
  }
});

test("every myth points to something true", () => {
  const truths = entries.filter(({ kind }) => kind !== "myth").map(({ id }) => id);
  for (const { truth } of entries.filter(({ kind }) => kind === "myth")) {
    expect(truths).toContain(truth?.see);
  }
});

test("the manual's sample is a theorem that runs", () => {
  const read = (path) => readFileSync(packageFile(path), "utf8");
  expect(read("docs/theorems.md")).toContain(
    read("properties/theorems/subspaces/orthonormal-inverse.ts"),
  );
});
