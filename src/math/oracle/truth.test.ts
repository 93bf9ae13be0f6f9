import { describe, expect, test } from "vitest";
import { decimal, exactString, seededRandom } from "../linalg/index.js";
import { HARD_DATA } from "../../testing/hard-data.js";
import { exactPca } from "./exact-pca.js";
import { decimalTruth, floatTruth } from "./truth.js";

const dot = (x, y) => x.reduce((sum, xi, i) => sum + xi * y[i], 0);
const worst = (errors) => errors.flat().reduce((most, x) => Math.max(most, Math.abs(x)), 0);

// The variances of the other two are beyond the doubles.
const WITHIN_RANGE = Object.entries(HARD_DATA).filter(
  ([name]) => !["huge", "subnormal"].includes(name),
);

describe.each(WITHIN_RANGE)("floatTruth on %s data", (name, make) => {
  test.each([
    { n: 30, d: 6, center: true, scale: false },
    { n: 8, d: 5, center: false, scale: true },
    { n: 2, d: 7, center: true, scale: true },
    { n: 14, d: name === "graded" ? 15 : 110, center: true, scale: false },
  ])("is the exact answer in doubles: %j", ({ n, d, ...options }) => {
    const data = make(n, d, seededRandom(d));
    const truth = floatTruth(data, options);
    const exact = exactPca(data, { ...options, digits: 20 });
    for (const field of ["mean", "scale", "variances"]) {
      const errors = exact[field].map((x, i) =>
        x.isZero() ? Number(truth[field][i] !== 0) : x.minus(exactString(truth[field][i])).div(x),
      );
      expect(worst(errors.map(Number))).toBeLessThan(1.2e-16);
    }

    const V = truth.components;
    expect(V).toHaveLength(exact.rank);
    expect(worst(V.map((v, i) => V.map((w, j) => dot(v, w) - Number(i === j))))).toBeLessThan(
      2e-15,
    );

    const Z = truth.standardise(data);
    const columns = Z[0].map((_, j) => Z.map((row) => row[j]));
    const C = truth.covariance();
    const tolerance = 4e-15 * truth.totalVariance;
    const remade = C.map((row, j) => row.map((x, k) => x - dot(columns[j], columns[k]) / (n - 1)));
    expect(worst(remade)).toBeLessThanOrEqual(tolerance);
    const residuals = V.map((v, i) => C.map((row, j) => dot(row, v) - truth.variances[i] * v[j]));
    expect(worst(residuals)).toBeLessThanOrEqual(tolerance);
  });
});

// prettier-ignore
const TENTHS = [[0.1, 1, 0], [0.1, 2, 0], [0.1, 4, 0]];

test("a constant column has scale 1 and contributes nothing; without centring only zeros are", () => {
  const truth = floatTruth(TENTHS, { center: true, scale: true });
  expect(truth).toMatchObject({
    constant: [true, false, true],
    scale: [1, Math.sqrt(7 / 3), 1],
    variances: [1, 0, 0],
    totalVariance: 1,
  });
  expect(truth.standardise(TENTHS).map(([x]) => x)).toEqual([0, 0, 0]);
  expect(floatTruth(TENTHS, { center: false, scale: true }).constant).toEqual([false, false, true]);
});

test("decimalTruth reads strings as decimals, and loses nothing to a large mean", () => {
  const far = ["1", "2", "4"].map((last) => [`1${"0".repeat(60)}.${last}`, last]);
  const truth = decimalTruth(far, { center: true, scale: false }, 20);
  expect(truth.variances.map(String)).toEqual(["2.3566666666666666667", "0"]);
  expect(truth.standardise(far)[0].map(String)).toEqual([
    "-0.13333333333333333333",
    "-1.3333333333333333333",
  ]);
  expect(String(truth.covariance()[0][1])).toBe("0.23333333333333333333");
  expect(truth.components.map((v) => v.map(String))).toEqual([
    ["0.09950371902099891357", "0.99503719020998913567"],
  ]);
  expect(truth.totalVariance.div(7)).toEqual(decimal(20).from("0.33666666666666666667"));
});
