import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pca } from "../../math/reference/pca.js";
import { readTable } from "../../io/table/read.js";
import { pcacheck, scratchFolder } from "../../testing/command.js";

const { data, columns } = await readTable("golden/data/hald.csv");
const { components, variances, scores } = pca(data);
const csv = (rows: unknown[][]) => rows.map((row) => row.join()).join("\n");
const byFeature = columns.map((name, j) => [name, ...components.map((axis) => axis[j])]);
const heads = ["", "PC1", "PC2", "PC3", "PC4"];

async function verify(files: Record<string, string>, args: string[]) {
  const cwd = scratchFolder({ "data.csv": readFileSync("golden/data/hald.csv"), ...files });
  const { exitCode, stdout, stderr } = await pcacheck(["verify", "data.csv", ...args, "--json"], {
    cwd,
  });
  return { exitCode, stderr, report: stdout && JSON.parse(stdout) };
}

test("components are matched to the data's columns by name", async () => {
  const files = {
    "c.csv": csv([heads, ...byFeature.toReversed()]),
    "v.csv": csv([["", "x"], ...variances.map((λ, i) => [i + 1, Math.sqrt(λ)])]),
    "s.csv": csv(scores),
  };
  const { exitCode, report } = await verify(files, [
    "c.csv",
    "--variances",
    "v.csv",
    "--scores",
    "s.csv",
  ]);
  expect(exitCode).toBe(0);
  expect(report).toMatchObject({ verdict: "conforms", cases: 1, conventions: { divisor: "n-1" } });
  expect(report.laws).toContainEqual(expect.objectContaining({ id: "scores", status: "holds" }));
});

test("components that are labelled the wrong way round fail", async () => {
  const files = { "c.csv": csv([heads, ...components.map((axis, i) => [columns[i], ...axis])]) };
  const { exitCode, report } = await verify(files, ["c.csv"]);
  expect(exitCode).toBe(1);
  expect(report.failures[0].diagnosis).toMatch(/transposed/i);
});

test("R prints each column to its own number of decimals", async () => {
  const rows = byFeature.map(([name, ...cells]) => [
    name,
    ...cells.map((x, j) => Number(x).toFixed(7 + (j % 2))),
  ]);
  const text = [heads, ...rows].map((row) => row.join("  ")).join("\n");
  expect((await verify({ "c.txt": text }, ["c.txt"])).exitCode).toBe(0);
});

test("proven digits verify as decimals, also when written as bare numbers", async () => {
  const cwd = scratchFolder({ "data.csv": "a,b\n0.1,0.2\n0.3,0.1\n0.3,0.5\n0.5,0.4\n" });
  const { stdout } = await pcacheck(["fit", "data.csv", "--digits", "40", "--json"], { cwd });
  writeFileSync(join(cwd, "r.json"), stdout.replace(/"(-?[\d.]+)"/g, "$1"));
  const verified = await pcacheck(["verify", "data.csv", "r.json"], { cwd });
  expect(verified.stdout).toMatch(/conforms[^]*40 digits/);
});

test.each([
  [{ "r.json": "{" }, ["r.json"], "r.json: it is not valid JSON"],
  [{ "c.csv": csv(components) }, ["c.csv", "--variances", "c.csv"], "one row or one column"],
  [{ "c.csv": csv(components) }, ["c.csv", "--tolerance", "1"], "tolerance"],
])("unreadable input exits 2 (%#)", async (files, args, message) => {
  const { exitCode, stderr } = await verify(files, args);
  expect(exitCode).toBe(2);
  expect(stderr).toContain(message);
});
