import { Decimal } from "decimal.js";
import { describe, expect, test } from "vitest";
import { InputError } from "../../core/errors.js";
import { exactString, seededRandom } from "../linalg/index.js";
import { pca } from "../reference/pca.js";
import { disagreements } from "../../testing/agreement.js";
import { HARD_DATA, table } from "../../testing/hard-data.js";
import { exactPca } from "./exact-pca.js";

// prettier-ignore
const POINTS = [[1, 2], [3, 1], [3, 5], [5, 4]];
const strings = (xs) => xs.map(String);

describe.each(Object.entries(HARD_DATA))("%s data", (_, make) => {
  test.each([
    { n: 9, d: 4, center: true, scale: false, divisor: "n-1" },
    { n: 5, d: 4, center: false, scale: true, divisor: "n" },
    { n: 4, d: 6, center: true, scale: true, divisor: "n-1" },
    { n: 3, d: 5, center: false, scale: false, divisor: "1" },
  ] as const)("agrees with the reference: %j", ({ n, d, ...options }) => {
    const data = make(n, d, seededRandom(n));
    const reference = pca(data, { ...options, digits: 230 });
    expect(disagreements(exactPca(data, { ...options, digits: 30 }), reference, 230)).toEqual([]);
  });

  test("is proven in any shape, and more digits only add to the answer", () => {
    const random = seededRandom(1);
    for (let run = 0; run < 12; run++) {
      const [n, d] = [2, 1].map((least) => least + Math.floor(14 * random() ** 2));
      const data = make(n, d, random);
      const options = { center: random() < 0.7, scale: random() < 0.4 };
      const rough = exactPca(data, { ...options, digits: 1 + run });
      expect(disagreements(rough, exactPca(data, { ...options, digits: 45 }), 45)).toEqual([]);
    }
  });
});

test("the comparison above notices an error of two units in the last place", () => {
  const reference = pca(POINTS, { digits: 60 });
  const [v, w] = reference.components;
  const wrong = {
    ...reference,
    variances: reference.variances.with(1, reference.variances[1].plus("2e-30")),
    components: [v.with(0, v[0].plus("2e-31")), w],
  };
  const found = disagreements(exactPca(POINTS, { digits: 30 }), wrong, 60).join();
  expect(found).toMatch(/variances\[1\].*component 0/);
});

test("the variances of four points are 3 ± √17/3, to 2,000 digits", () => {
  const root = new (Decimal.clone({ precision: 2010 }))(17).sqrt().div(3);
  const { variances, bounds } = exactPca(POINTS, { digits: 2000 });
  expect(strings(bounds.variances)).toEqual(["1e-2000", "1e-2000"]);
  expect(root.plus(3).minus(variances[0]).abs().lte("1e-2000")).toBe(true);
  expect(root.neg().plus(3).minus(variances[1]).abs().lte("1e-2000")).toBe(true);
});

test("a number is its binary value; a string or a Decimal is its decimal value", () => {
  const meanOf = (cell) => String(exactPca([[cell], [cell]], { digits: 60 }).mean[0]);
  expect(meanOf(0.1)).toBe("0.1000000000000000055511151231257827021181583404541015625");
  expect(["0.1", ".1", "+1E-1", "100.e-3", new Decimal("0.1")].map(meanOf)).toEqual(
    Array(5).fill("0.1"),
  );
  // prettier-ignore
  const line = [["0.1", "0.3"], ["0.2", "0.6"], ["0.3", "0.9"]];
  expect(strings(exactPca(line).variances)).toEqual(["0.1", "0"]);
  expect(exactPca(line.map((row) => row.map(Number))).rank).toBe(2);
});

test.each([
  [300, 13],
  [2100, 3],
  [13, 300],
])("doubles, their exact strings and a mix of both give one answer at %i×%i", (n, d) => {
  const data = HARD_DATA["every size"](n, d, seededRandom(2));
  const answer = (cells) => {
    const { mean, variances } = exactPca(cells, { digits: 20 });
    return strings([...mean, ...variances]);
  };
  const expected = answer(data.map((row) => Float64Array.from(row)));
  expect(answer(table(n, d, (i, j) => exactString(data[i][j])))).toEqual(expected);
  expect(answer(table(n, d, (i, j) => (i % 2 ? data[i][j] : exactString(data[i][j]))))).toEqual(
    expected,
  );
});

test("the largest and the smallest double can share a table", () => {
  const [big, small] = [Number.MAX_VALUE, Number.MIN_VALUE];
  // prettier-ignore
  const { variances } = exactPca([[big, 0], [-big, 0], [0, small], [0, -small]], { digits: 9 });
  expect(strings(variances)).toEqual(["2.154467071e+616", "1.627339083e-647"]);
});

test("ties and null axes are marked, and a near tie only if the digits cannot tell", () => {
  const cross = (reach) => [[reach, 0, 0, 0], [`-${reach}`, 0, 0, 0], [0, 1, 0, 0], [0, -1, 0, 0]]; // prettier-ignore
  const near = cross(`1.${"0".repeat(39)}1`);
  expect(exactPca(cross("1"))).toMatchObject({ rank: 2, ties: [[0, 1], [2, 3]] }); // prettier-ignore
  expect(exactPca(near, { digits: 30 }).ties).toEqual([[0, 1], [2, 3]]); // prettier-ignore
  expect(exactPca(near, { digits: 50 }).ties).toEqual([[2, 3]]);
});

test("identical rows have no variance, and still orthonormal axes", () => {
  const { variances, components, bounds } = exactPca(table(2, 3, () => 0.1));
  expect(strings([...variances, ...bounds.variances])).toEqual(["0", "0", "0", "0"]);
  expect(components.map(strings)).toEqual([["1", "0", "0"], ["0", "1", "0"]]); // prettier-ignore
});

test("the largest entry of a component is positive, or the first of equals", () => {
  const { components } = exactPca([[0, 0], [1, 0], [0, 1]], { digits: 2 }); // prettier-ignore
  expect(components.map(strings)).toEqual([["0.707", "-0.707"], ["0.707", "0.707"]]); // prettier-ignore
  expect(strings(exactPca(POINTS, { digits: 2 }).components[1])).toEqual(["0.788", "-0.615"]);
});

// prettier-ignore
test.each([
  [[], {}, /no rows/],
  [[[], []], {}, /no columns/],
  [[[1, 2]], {}, /one row/],
  [[[1, 2], [3]], {}, /Row 2 has length 1/],
  ["1,2", {}, /array of rows/],
  [[[1, 2], [3, NaN]], {}, /Row 2, column 2 holds NaN/],
  [[[1, 2, Infinity], [3, 4, 5]], {}, /Row 1, column 3 holds Infinity/],
  [[[1], [null]], {}, /Row 2, column 1 holds null/],
  [[["1"], [""]], {}, /holds ""/],
  [[["1"], ["1,5"]], {}, /holds "1,5"/],
  [[["1"], ["0x10"]], {}, /holds "0x10"/],
  [[["1"], ["1e999999999"]], {}, /exponent within ±5000/],
  [[["1"], [`0.${"0".repeat(1e5)}1`]], {}, /at most 20000 characters/],
  [table(2000, 1, (i) => (i === 1500 ? "NA" : "1")), {}, /Row 1501, column 1 holds "NA"/],
  [table(1001, 1001, () => 0), {}, /at most 1000 rows/],
  [POINTS, { digits: 0 }, /digits must be a whole number from 1 to 10000/],
  [POINTS, { digits: 1e6 }, /digits must be/],
  [POINTS, { divisor: "n-2" }, /divisor must be one of/],
  [POINTS, { scale: "yes" }, /scale must be one of/],
  [POINTS, { centre: false }, /no option "centre"/],
])("bad input %# is refused with its cause", (data, options, message) => {
  expect(() => exactPca(data, options)).toThrow(InputError);
  expect(() => exactPca(data, options)).toThrow(message);
});
