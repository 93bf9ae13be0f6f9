/** The makings of a table: a cloud of points, a prescribed spectrum, a mean. */
import { float64, multiply, orthonormalize, toArrays } from "../../src/math/linalg/index.js";
import { power } from "../../src/math/linalg/portable.js";
import {
  gaussian,
  gaussianMatrix,
  integerIn,
  oneOf,
  type Random,
} from "../../src/math/linalg/random.js";
import type { Shape, DataRows } from "./shapes.js";

export function list<T>(length: number, entry: (i: number) => T): T[] {
  const entries: T[] = [];
  for (let i = 0; i < length; i++) entries.push(entry(i));
  return entries;
}

export const grid = ({ n, d }: Shape, cell: (i: number, j: number) => number): DataRows =>
  list(n, (i) => list(d, (j) => cell(i, j)));

export const mapCells = (
  table: DataRows,
  f: (x: number, i: number, j: number) => number,
): DataRows => table.map((row, i) => row.map((x, j) => f(x, i, j)));

export const uniform = (random: Random, from: number, to: number): number =>
  from + (to - from) * random();

export const sign = (random: Random): number => oneOf(random, [-1, 1]);

export const shuffled = <T>(random: Random, items: T[]): T[] =>
  items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);

export const product = (A: DataRows, B: DataRows): DataRows =>
  toArrays(multiply(float64, float64.matrix(A), float64.matrix(B)));

/** The table plus unequal, non-zero means. */
export function shifted(table: DataRows, random: Random): DataRows {
  const mean = table[0].map(() => sign(random) * uniform(random, 1, 10));
  return mapCells(table, (x, _, j) => x + mean[j]);
}

/** Correlated columns around zero, with spreads in no order. */
export function cloud(shape: Shape, random: Random): DataRows {
  const common = list(shape.n, () => gaussian(random));
  const columns = list(shape.d, () => ({
    spread: power(2, uniform(random, -1, 2)),
    pull: gaussian(random),
  }));
  return grid(
    shape,
    (i, j) => columns[j].spread * (gaussian(random) + columns[j].pull * common[i]),
  );
}

export const ordinaryTable = (shape: Shape, random: Random): DataRows =>
  shifted(cloud(shape, random), random);

export const integersIn =
  (least: number, most: number) =>
  (shape: Shape, random: Random): DataRows =>
    grid(shape, () => integerIn(random, least, most));

/** The rank of a centred table in general position. */
export const fullRank = ({ n, d }: Shape): number => Math.min(n - 1, d);

/** X = √(n − 1)·Uᵀ·diag(√λ)·V for random orthonormal U ⟂ 1 and V, whose variances are λ up to rounding. */
export function withSpectrum({ n, d }: Shape, λ: number[], random: Random): DataRows {
  const ones = float64.matrix([list(n, () => 1 / Math.sqrt(n))]);
  const U = orthonormalize(float64, gaussianMatrix(float64, λ.length, n, random), ones);
  const V = orthonormalize(float64, gaussianMatrix(float64, λ.length, d, random));
  const scores = grid({ n, d: λ.length }, (i, j) => U[j][i] * Math.sqrt((n - 1) * λ[j]));
  return shifted(product(scores, toArrays(V)), random);
}

/**
 * Integer rows whose covariance has exactly these axes: each axis gives the rows +a and −a, as
 * often as n allows, and the rest lie at the mean. A variance is then proportional to ‖a‖².
 */
export function withExactAxes({ n, d }: Shape, axes: DataRows, random: Random): DataRows {
  const used = axes.slice(0, Math.floor(n / 2));
  const pairs = used.flatMap((axis) => [axis, axis.map((x) => -x)]);
  const filled = n - (n % pairs.length);
  const mean = list(d, () => integerIn(random, -5, 9));
  const rows = grid({ n, d }, (i, j) => mean[j] + (i < filled ? pairs[i % pairs.length][j] : 0));
  return shuffled(random, rows);
}
