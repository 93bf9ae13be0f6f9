/** Input that is large, deep or made to be slow. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { parseObject } from "../../core/lenient-json.js";
import { loadBaseline } from "../../io/files/baseline.js";
import { parseTable } from "../../io/table/read.js";
import { adapters } from "../../testing/adapters.js";
import { pcacheck, scratchFolder } from "../../testing/command.js";
import { verify } from "../api/verify.js";
import { fitTable } from "../fit/fit.js";

function table(n: number, d: number, label = (_: number) => "") {
  const cell = (i, j) => (((i + 1) * (j + 3) ** 2 * 7919 + i * i * j) % 1009) / 8;
  const row = (i) => Array.from({ length: d }, (_, j) => cell(i, j)).join() + label(i);
  return Array.from({ length: n }, (_, i) => `${row(i)}\n`).join("");
}

const read = (text: string, options = {}) => parseTable(Buffer.from(text), "table", options);

// The shapes at the limits, scaled down together with the heap.
describe("in a small heap", () => {
  async function fit(megabytes: number, text: string, args: string) {
    const cwd = scratchFolder({ "data.csv": text });
    const command = [process.env.COMMAND, "fit", "data.csv", ...args.split(" ")];
    const { stdout } = await execa("node", [`--max-old-space-size=${megabytes}`, ...command], {
      cwd,
    });
    return { stdout, lines: (file) => readFileSync(join(cwd, file), "utf8").trimEnd().split("\n") };
  }

  test("a tall table with labels gets its scores and its page", async () => {
    const text = table(100_000, 10, (i) => `,sample-number-${i}`);
    const { lines } = await fit(64, text, "--k 2 --scores s.csv --html p.html");
    expect(lines("s.csv").at(100_000)).toMatch(/^[-\d.]+,[-\d.]+,sample-number-99999$/);
    expect(lines("p.html").join()).toContain("of 100,000 rows is drawn");
  });

  test("a wide table gets its JSON", async () => {
    const { components } = JSON.parse((await fit(64, table(30, 20_000), "--json")).stdout);
    expect(components.map((axis) => axis.length)).toEqual(Array(30).fill(20_000));
  });

  test("a tall table gets its scores to 50 digits", async () => {
    const { lines } = await fit(28, table(12_000, 10), "--digits 50 --k 1 --scores s.csv");
    expect(lines("s.csv").at(12_000)).toMatch(/^-?[\d.]{45,}$/);
  });
});

describe("past a limit", () => {
  test.each([
    [
      "5,000,000 cells read as exact",
      () => "1.5,2.5,3.5,4.5,5.5,6.5\n".repeat(1e6),
      { exact: true },
    ],
    [
      "10 cells for a test",
      () => "1,2\n3,5\n".repeat(3),
      { limits: { cells: 10, purpose: "for a test" } },
    ],
    ["10 cells", () => JSON.stringify(Array(6).fill([1, 2])), { limits: { cells: 10 } }],
    ["20,000,000 characters in a line", () => `a\n1\n${"x".repeat(20e6 + 1)}`, {}],
    ["20,000,000 values and keys in JSON", () => `[${"[],".repeat(10e6)}[]]`, {}],
  ])("of %s, a table is refused", (limit, text, options) => {
    expect(() => read(text(), options)).toThrow(`over the limit of ${limit}`);
  });

  test.each([
    [6, 200_000, 5, "over the limit of 1,000,000 entries"],
    [2, 100_000, 251, "the limit is --digits 250"],
  ])("%i×%i is not fitted to %i digits", async (n, d, digits, message) => {
    const wide = { ...read("1\n2\n"), data: Array(n).fill([]), columns: Array(d).fill("x") };
    await expect(fitTable(wide, { digits })).rejects.toThrow(message);
  });

  test.each([
    [21, 200_000, {}, "true components of 21×200000 data are over the limit of 4,000,000"],
    [2, 2, { scores: Array(6000).fill(Array(1000).fill(0)) }, "Leave out its scores"],
    [200_000, 100, { scores: [[0]] }, "With scores, the data is over the limit"],
    [2, 100_001, { precision: { digits: 20 } }, "limit of 200,000 decimal figures"],
  ])("a result on %i×%i is not verified", async (n, d, more, message) => {
    const data = Array(n).fill(Array(d).fill(0));
    await expect(verify(data, { components: [[1]], ...more })).rejects.toThrow(message);
  });
});

const DEEP = `${"[".repeat(20_000)}1${"]".repeat(20_000)}`;

test.each([
  ["fit file", "[[],[1,2]]", "row 1 is empty"],
  ["fit file", DEEP, "nested more than 64 deep"],
  ["fit file", `[[1,\n2,\nx]]`, "not valid JSON"],
  ["verify data.csv file", `{"components": ${DEEP}}`, "nested more than 64 deep"],
  ["verify data.csv file", '{"components": [[1, 0]], "k": {"toString": 1}}', '"toString"'],
  ["check ./sound.mjs --replay file", `{"data": ${DEEP}}`, "nested more than 64 deep"],
  ["check ./sound.mjs --baseline file/x", "", "no baseline in file/x"],
  ["check ./sound.mjs --baseline file/x --update-baseline", "", "cannot write file/x"],
])("%s is refused in one line (%#)", async (args, file, message) => {
  const cwd = scratchFolder({ ...adapters, file, "data.csv": "1,2\n3,1\n4,7\n" });
  const { exitCode, stderr } = await pcacheck(args.split(" "), { cwd });
  expect([exitCode, stderr.split("\n")]).toEqual([2, [expect.stringContaining(message)]]);
});

test("a result that does not come from a file is guarded too", async () => {
  const result = { components: [[1, 0]], k: { toString: 1 } };
  await expect(verify(read("1,2\n3,1\n").data, result)).rejects.toThrow("`k` cannot be read");
});

// In quadratic time, each of these takes many minutes.
describe("parsing is linear", () => {
  test.each([
    [
      "long cells of digits",
      `a,b\n1,2\n${`1,0.${"1".repeat(99_000)}x\n`.repeat(20)}`,
      "not a finite number",
    ],
    ["cut JSON full of escaped quotes", `[["${'\\"'.repeat(1e6)}`, "not valid JSON"],
  ])("%s", (_, text, message) => {
    for (const exact of [false, true]) expect(() => read(text, { exact })).toThrow(message);
  });

  test("a cut reply full of escaped quotes", () => {
    expect(parseObject(`{"error": "${'\\"'.repeat(1e6)}}`)).toBeUndefined();
  });

  test("a long baseline", () => {
    const entry = (_, i) => ({ law: `law-${1e6 + i}`, family: "plain", reason: "why" });
    const expected = Array.from({ length: 100_000 }, entry);
    expect(loadBaseline({ schemaVersion: 1, expected }).expected).toHaveLength(100_000);
  });
});
