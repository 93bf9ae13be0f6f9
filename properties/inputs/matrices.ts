/** Inputs are small matrices of integers: exact in every arithmetic, and easy to check by hand. */
import * as fc from "fast-check";
import { gaussian, seededRandom } from "../../src/math/linalg/random.js";
import { upTo } from "../../src/spec/notation/algebra.js";
import type { DataRows } from "./shapes.js";
import { SmallestFirst } from "./smallest-first.js";

const cellsUpTo = (most: number, rows: number, columns: number): fc.Arbitrary<DataRows> =>
  fc.array(
    fc.array(fc.integer({ min: -most, max: most }), { minLength: columns, maxLength: columns }),
    { minLength: rows, maxLength: rows },
  );

/** A product of two thin matrices, so that its rank is at most `rank`. */
export const lowRank = (rows: number, columns: number, rank: number): fc.Arbitrary<DataRows> =>
  fc
    .tuple(cellsUpTo(3, rows, rank), cellsUpTo(3, columns, rank))
    .map(([A, B]) => A.map((a) => B.map((b) => a.reduce((dot, ai, i) => dot + ai * b[i], 0))));

/** Any matrix. Rows of −1, 0 and 1 bring ties and zero rows, and products bring dependent ones. */
export const matrix = (rows: number, columns: number): fc.Arbitrary<DataRows> =>
  fc.oneof(
    { arbitrary: cellsUpTo(9, rows, columns), weight: 4 },
    { arbitrary: cellsUpTo(1, rows, columns), weight: 2 },
    { arbitrary: lowRank(rows, columns, Math.ceil(Math.min(rows, columns) / 2)), weight: 1 },
  );

export const point = (d: number): fc.Arbitrary<DataRows> => matrix(d, 1);

/** Independent standard normal cells, for a matrix too large to draw cell by cell. */
export function normal(rows: number, columns: number, seed: number): DataRows {
  const random = seededRandom(seed);
  return upTo(rows).map(() => upTo(columns).map(() => gaussian(random)));
}

/** A list of positive integers. */
export const positives = (length: number, max: number): fc.Arbitrary<DataRows> =>
  fc.array(fc.integer({ min: 1, max }), { minLength: length, maxLength: length }).map((x) => [x]);

/** The identity with its rows in any order. */
export const permutation = (n: number): fc.Arbitrary<DataRows> =>
  fc
    .shuffledSubarray(upTo(n), { minLength: n })
    .map((order) => order.map((i) => upTo(n).map((j) => Number(i === j))));

/** n rows, d columns and k ≤ min(n, d) components. */
interface Shape {
  n: number;
  d: number;
  k: number;
}

/** Tall, square and wide, smallest first. */
const SHAPES: Shape[] = upTo(6)
  .slice(1)
  .flatMap((n) => upTo(5).flatMap((d) => upTo(Math.min(n, d)).map((k) => ({ n, d, k }))))
  .sort((a, b) => a.n * a.d - b.n * b.d);

export { SmallestFirst };

/** Named inputs that depend on a shape, for every shape that `allowed` lets through. */
export function shaped<Input>(
  fields: (shape: Shape) => { [Name in keyof Input]: fc.Arbitrary<Input[Name]> | Input[Name] },
  allowed: (shape: Shape) => boolean = () => true,
): fc.Arbitrary<Input> {
  return new SmallestFirst(
    SHAPES.filter(allowed).map((shape) => () => {
      const arbitraries = Object.entries(fields(shape)).map(([name, field]) => [
        name,
        field instanceof fc.Arbitrary ? field : fc.constant(field),
      ]);
      return fc.record(Object.fromEntries(arbitraries)) as fc.Arbitrary<Input>;
    }),
  );
}

// What several worked examples begin with.

/** Three points whose covariance has the eigenvalues 3/2 and 1/2, along the two diagonals. */
export const TRIANGLE = [[0, 0], [1, 2], [2, 1]]; // prettier-ignore

/** Four centred points whose axes are the coordinate axes, with the variances 6, 8/3 and 4/3. */
export const CROSS = [[3, 0, 1], [-3, 0, 1], [0, 2, -1], [0, -2, -1]]; // prettier-ignore

/** A matrix with the singular values √45 and √5. */
export const SHEAR = [[3, 0], [4, 5]]; // prettier-ignore

/** Two clusters of two points. */
export const TWO_PAIRS = [[0, 0], [1, 1], [4, 0], [5, 1]]; // prettier-ignore
