import fc from "fast-check";
import { expect, test } from "vitest";
import { contrast } from "./excerpt.js";
import { formatCell } from "./numbers.js";

const space = { rows: 10, width: 80 };
const shown = (returned, expected) => {
  const both = contrast({ quantity: "", returned, expected }, space);
  return [both.returned, both.expected].map(({ rows }) => rows.flat().map(({ text }) => text));
};

test("an input is printed so that it reads back exactly", () => {
  fc.assert(
    fc.property(fc.double(), (x) => Object.is(Number(formatCell(x)) + 0, x + 0)),
    { seed: 1, numRuns: 500 },
  );
  expect([1e9, 1e9 + 1, 120, 0.001, 1e-13, null].map((x) => formatCell(x))).toEqual([
    "1e+9",
    "1000000001",
    "120",
    "0.001",
    "1e-13",
    "NaN",
  ]);
});

test("two different numbers never look the same", () => {
  const size = fc.double({ min: -300, max: 300, noNaN: true }).map((power) => 1.7 * 10 ** power);
  fc.assert(
    fc.property(size, fc.integer({ min: 1, max: 52 }), (x, bit) => {
      const [returned, expected] = shown([[x * (1 + 2 ** -bit)]], [[x]]);
      expect(returned).not.toEqual(expected);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("digits stop soon after the first wrong one, for decimal strings too", () => {
  expect(shown([[1 / 3 + 1e-10]], [[1 / 3]])).toEqual([["0.333333333433"], ["0.333333333333"]]);
  const third = (tail) => `0.${"3".repeat(40)}${tail}`;
  expect(shown([[third("7777777")]], [[third("3333333")]])).toEqual([
    [third("778")],
    [third("333")],
  ]);
});

test("a value that is missing or not finite is what stands out", () => {
  const { returned } = contrast(
    { quantity: "", returned: [[5 / 3 + 1e-15, "NaN"]], expected: [[5 / 3, 0]] },
    space,
  );
  expect(returned.rows).toEqual([
    [
      { text: "1.6667", wrong: false },
      { text: "NaN", wrong: true },
    ],
  ]);
  expect(shown([], [[1]])).toEqual([["none"], ["1"]]);
});

test("the cell that a comparison points to is in view, even beside a larger error", () => {
  const expected = [Array.from({ length: 60 }, (_, j) => (j === 0 ? 1e9 : 1))];
  const returned = [expected[0].with(0, 1e9 + 5).with(50, 2)];
  const shown = contrast({ quantity: "mean", returned, expected, at: [0, 50] }, space);
  expect(shown.quantity).toBe("mean, worst in column 51");
});

test("the place of a cell far into a matrix is named", () => {
  const expected = Array.from({ length: 40 }, () => Array(50).fill(1));
  const returned = expected.with(30, expected[30].with(44, 7));
  expect(contrast({ quantity: "scores", returned, expected }, space).quantity).toBe(
    "scores, worst in row 31, column 45",
  );
});

test("the worst cell is shown wherever it lies in a large matrix", () => {
  const expected = Array.from({ length: 40 }, () => Array(50).fill(1));
  fc.assert(
    fc.property(fc.nat(39), fc.nat(49), (i, j) => {
      const [cells] = shown(expected.with(i, expected[i].with(j, 7)), expected);
      expect(cells).toContain("7");
      expect(cells.length).toBeLessThan(300);
    }),
    { seed: 1, numRuns: 20 },
  );
});
