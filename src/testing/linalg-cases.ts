/** Seeded matrices of known spectrum or awkward scale, and measures of error in units of ε. */
import { expect } from "vitest";
import {
  float64,
  frobenius,
  gaussianMatrix,
  identity,
  orthonormalize,
  scaled,
  subtract,
  toArrays,
  transposeTimes,
  type Arithmetic,
  type Rows,
  type Random,
} from "../math/linalg/index.js";

type Family = (n: number, d: number, random: Random) => number[][];

const plain: Family = (n, d, random) => toArrays(gaussianMatrix(float64, n, d, random));

const cells =
  (change: (x: number, i: number, j: number, d: number) => number): Family =>
  (n, d, random) =>
    plain(n, d, random).map((row, i) => row.map((x, j) => change(x, i, j, d)));

/** UΣVᵀ with random U and V, where U's columns have mean zero, so centring keeps the spectrum. */
export const withSingularValues =
  (sigma: (i: number, count: number) => number): Family =>
  (n, d, random) => {
    const count = Math.min(n - 1, d);
    const ones = float64.vector(Array(n).fill(n ** -0.5));
    const Ut = orthonormalize(float64, gaussianMatrix(float64, count, n, random), [ones]);
    const Vt = orthonormalize(float64, gaussianMatrix(float64, count, d, random));
    const weighted = Vt.map((v, i) => scaled(float64, sigma(i, count), v));
    return toArrays(transposeTimes(float64, Ut, weighted));
  };

/** Their variances are zero or, as a rule, well apart. */
export const separated: Record<string, Family> = {
  "rank two": withSingularValues((i) => [3, 1][i] ?? 0),
  "1% gaps": withSingularValues((i) => 0.995 ** i),
  "condition 1e12": withSingularValues((i, count) => 1e-6 ** (i / Math.max(1, count - 1))),
  "one large": withSingularValues((i) => (i === 0 ? 1 : 1e-6 * 0.99 ** i)),
  identical: cells((_, _i, j) => 0.1 + j),
  aligned: cells((_, i, j) => (i >> 1 === j ? (-1) ** i * 1.2 ** j : 0)),
};

export const families: Record<string, Family> = {
  ...separated,
  plain,
  binary: cells((x) => Number(x > 0)),
  "constant column": cells((x, _, j) => (j === 0 ? 0.1 : x)),
  "repeated columns": (n, d, random) =>
    plain(n, 2, random).map((row) => Array.from({ length: d }, (_, j) => row[j % 2])),
  ties: withSingularValues((i) => 1 + (i % 2)),
  "near ties": withSingularValues((i) => 1 + i * 1e-13),
  offset: cells((x, _, j) => x + 1e9 * (j + 1)),
  "huge units": cells((x) => x * 1e150),
  "tiny units": cells((x) => x * 1e-150),
  graded: cells((x, _, j, d) => x * 1e6 ** (((j * 7) % d) / d)),
  "60 decades": cells((x, _, j, d) => x * 1e-60 ** (((j * 7) % d) / d)),
};

/** ‖A − B‖_F in units of ε·size. */
export function distance<T>(F: Arithmetic<T>, A: Rows<T>, B: Rows<T>, size = F.one): number {
  const error = frobenius(F, subtract(F, A, B));
  return F.isZero(error) ? 0 : F.toNumber(F.div(F.div(error, size), F.epsilon));
}

/** ‖QQᵀ − I‖_F in units of ε. */
export const skew = <T>(F: Arithmetic<T>, Q: Rows<T>): number =>
  distance(F, F.dots(Q, Q), identity(F, Q.length));

/** Matches a number, or nested arrays of them, to this many decimals. */
export const near = (expected: number | unknown[], decimals = 12): unknown =>
  Array.isArray(expected)
    ? expected.map((part) => near(part as number, decimals))
    : expect.closeTo(expected, decimals);
