import { expect, test } from "vitest";
import { contents, statements } from "../../../properties/contents.js";
import { pcacheck } from "../../testing/command.js";
import { PLAIN } from "../../io/text/layout.js";
import { workExample } from "../statements/run.js";
import { findStatement } from "./find.js";
import { listLines, pageLines, runLines } from "./page.js";

const explain = (...args: string[]) => pcacheck(["explain", ...args]);

test("without an id it lists every entry", async () => {
  const { stdout, exitCode } = await explain();
  for (const { id, kind } of statements)
    expect(stdout).toMatch(new RegExp(`^  ${id} +${kind} `, "m"));
  expect(exitCode).toBe(0);
});

test("a theorem has its statement, its proof, the numbers of an example and a run", async () => {
  const { stdout, exitCode } = await explain("rayleigh", "--digits", "30", "--runs", "5");
  expect(stdout).toMatch(/Statement\n {2}No unit vector[^]*Why\n {2}C is symmetric/);
  expect(stdout).toMatch(/✓ wᵀCw ≤ λ₁.*\n.*\n +1\.48 +1\.5\n/);
  expect(stdout).toMatch(/at 30 digits, seed 1\n {2}Holds on 5 random inputs/);
  expect(exitCode).toBe(0);
});

test("a myth has the truth beside its counterexample", async () => {
  const { stdout, exitCode } = await explain("distance-is-squared");
  expect(stdout).toMatch(/The truth\n {2}That is the squared distance[^]*Refuted on input[^]*✗/);
  expect(exitCode).toBe(0);
});

test("a fault is caught, which is no failure of the command", async () => {
  const { stdout, exitCode } = await explain("rayleigh", "--fault", "smallest-first");
  expect(stdout).toMatch(/on the fault smallest-first.*\n {2}Fails on input[^]*✗/);
  expect(exitCode).toBe(0);
});

test("a mistyped id exits 2 with a suggestion", async () => {
  expect(await explain("reyliegh\u001b")).toMatchObject({ exitCode: 2, stdout: "" });
  expect((await explain("raleigh")).stderr).toContain("Did you mean rayleigh?");
});

test("ids are found whatever their case and dashes, and suggested by a word", () => {
  expect(findStatement(statements, " Courant–Fischer").id).toBe("courant-fischer");
  expect(() => findStatement(statements, "penrose")).toThrow("Did you mean penrose-conditions?");
  expect(() => findStatement(statements, "zebra")).toThrow(/"zebra"\. `pcacheck explain` lists/);
});

test("a myth that survives a short run is not called true", () => {
  const myth = findStatement(statements, "embedding-is-isometry");
  const lines = runLines(myth, { seed: 1 }, { passed: true, cases: 1, worst: 0 }, PLAIN);
  expect(lines.join("\n")).toContain("Not refuted by 1 random input");
});

test("every page fits a terminal of 80 columns", async () => {
  const style = { ...PLAIN, width: 80 };
  const lines = listLines(contents, style);
  for (const entry of statements) lines.push(...pageLines(entry, await workExample(entry), style));
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
});
