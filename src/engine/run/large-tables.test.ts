/** Tables that travel as files, and those too large to keep. */
import { existsSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { check } from "../../app/api/check.js";
import { family } from "../../spec/family.js";
import { scripted } from "../../testing/subjects.js";

/** One column of +1 and −1 in turn, whose variance is n/(n − 1). */
function alternating(n) {
  const pair = [[1], [-1]];
  const table = Array.from({ length: n }, (_, i) => pair[i % 2]);
  return family({ id: "own", cases: 1, large: true, variants: () => [fc.constant(table)] });
}

test.each(["float64", "float32"])("a process that takes files gets a %s one", async (precision) => {
  const subject = scripted(
    `const { dataFile } = JSON.parse(line);
    const header = () => require("fs").readFileSync(dataFile, "latin1").match(/{.*?}/)[0];
    say({ id, error: data ? "rows" : header() + " in " + dataFile });`,
    `say({ id, name: "files", features: ["files"], precision: "${precision}" })`,
  );
  const failures = [];
  const onFailure = ({ evidence }) => failures.push(evidence.answer.error);
  const { coverage } = await check(subject, { families: [alternating(15_002)], onFailure });

  const [, header, path] = /^(.*) in (.*)$/.exec(failures[0]);
  expect(header).toMatch(precision === "float32" ? /<f4.*15002, ?1/ : /<f8.*15002, ?1/);
  expect([existsSync(path), coverage.features.files]).toEqual([false, 1]);
});

test("a module gets the rows of a large table, and is not said to have read a file", async () => {
  const { verdict, coverage } = await check("reference", { families: [alternating(15_002)] });
  expect([verdict, coverage.features.files]).toEqual(["conforms", 0]);
});

test("a failure on a huge table is shown with its figures, but the table is not kept", async () => {
  const fit = () => ({ components: [[1]], variances: [2] });
  const subject = { name: "two", divisor: "n-1", limits: { maxColumns: 1 }, fit };
  const report = await check(subject, { families: [alternating(1_000_002)], laws: ["spectrum"] });
  expect(report.failures).toMatchObject([{ law: "spectrum", count: 1, harm: "wrong" }]);
  expect(report.causes[0].observation).toContain("1,000,002×1");
  expect(report.causes[0].comparisons[0].returned).toEqual([[2]]);
  expect(JSON.stringify(report).length).toBeLessThan(10_000);
});

test("deep adds its family, and a subject whose limits exclude its tables is told so", async () => {
  const subject = { name: "short", limits: { maxRows: 9 }, fit: () => ({ error: "no" }) };
  const { families, coverage } = await check(subject, { families: ["tiny"], deep: true, runs: 2 });
  expect(families.map(({ id }) => id)).toEqual(["tiny", "deep"]);
  expect(coverage.gaps).toContainEqual(expect.objectContaining({ kind: "family", what: "deep" }));
});
