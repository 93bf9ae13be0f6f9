/** Data with nothing special about it, in every shape. */
import { family } from "../../src/spec/family.js";
import { exp, powerOfTen } from "../../src/math/linalg/portable.js";
import { gaussian, integerIn } from "../../src/math/linalg/random.js";
import * as shape from "./shapes.js";
import { shapes, tables, variants, type Builder } from "./shapes.js";
import { cloud, grid, integersIn, mapCells, ordinaryTable, shifted } from "./tables.js";

/** Skewed and positive, as measurements often are. */
const skewed: Builder = (size, random) => mapCells(cloud(size, random), (x) => exp(x / 4));

/** The mean drifts down the table, so that no part of it stands for the whole. */
export const drifting: Builder = (size, random) =>
  mapCells(ordinaryTable(size, random), (x, i, j) => x + (10 * (j + 1) * i) / size.n);

const withOutlier: Builder = (size, random) => {
  const outlier = integerIn(random, 0, size.n - 1);
  const table = mapCells(cloud(size, random), (x, i) => (i === outlier ? 30 * x : x));
  return shifted(table, random);
};

/** Means so near zero that a shortcut might take the data for centred. */
const nearlyCentred: Builder = (size, random) => {
  const table = cloud(size, random);
  const left = powerOfTen(-integerIn(random, 1, 16));
  const mean = table[0].map((_, j) => table.reduce((sum, row) => sum + row[j], 0) / size.n);
  return mapCells(table, (x, _, j) => x - mean[j] + left * (j + 1));
};

/** Counts, most of them zero. */
const counts: Builder = (size, random) =>
  grid(size, () => (random() < 0.7 ? 0 : integerIn(random, 1, 20)));

/** It could be mistaken for a covariance matrix. */
const symmetric: Builder = (size, random) => {
  const table = ordinaryTable(size, random);
  return mapCells(table, (x, i, j) => x + (table[j]?.[i] ?? 0));
};

export const plain = family({
  id: "plain",
  description: "correlated columns with unequal means and spreads, more rows than columns",
  cases: 300,
  variants: (constraints) => [
    ...variants(
      [shape.small, shape.ordinary, shape.ordinary, shape.medium],
      ordinaryTable,
    )(constraints),
    ...variants([shape.ordinary], skewed, drifting, withOutlier, nearlyCentred)(constraints),
  ],
});

export const integers = family({
  id: "integers",
  description:
    "whole numbers: small, sparse, negative, and large enough to overflow 32-bit products",
  cases: 150,
  variants: (constraints) => [
    ...variants([shape.small, shape.ordinary], integersIn(-9, 9))(constraints),
    ...variants([shape.ordinary], integersIn(0, 255), integersIn(-99999, -1), counts)(constraints),
    ...variants([shape.tall, shape.wide], integersIn(0, 9))(constraints),
  ],
});

export const tiny = family({
  id: "tiny",
  description: "2 to 6 rows of 0 and 1",
  cases: 200,
  variants: variants([shapes([1, 5], () => [2, 6])], integersIn(0, 1)),
});

export const tall = family({
  id: "tall",
  description: "at least ten times as many rows as columns",
  cases: 100,
  hasShape: (n, d) => n >= 10 * d,
  variants: (constraints) => [
    ...variants([shape.tall], ordinaryTable, drifting)(constraints),
    tables(
      constraints,
      shapes([2, 4], () => [60, 270]),
      ordinaryTable,
    ),
    tables(
      constraints,
      shapes([5, 12], (d) => [10 * d, 12 * d]),
      ordinaryTable,
    ),
    // Whole blocks of rows, and one row more or less.
    ...variants(
      [64, 100, 128].map((n) => shapes([2, 3], () => [n - 1, n + 1])),
      ordinaryTable,
    )(constraints),
  ],
});

export const square = family({
  id: "square",
  description: "as many rows as columns, so that a transposed table has the right shape",
  cases: 80,
  hasShape: (n, d) => n === d,
  variants: variants([shapes([2, 9], (d) => [d, d])], ordinaryTable, ordinaryTable, symmetric),
});

export const wide = family({
  id: "wide",
  description: "fewer rows than columns",
  cases: 130,
  hasShape: (n, d) => n < d,
  variants: variants(
    [
      shape.wide,
      shape.wide,
      shapes([3, 12], (d) => [d - 1, d - 1]),
      shapes([13, 40], () => [3, 9]),
    ],
    ordinaryTable,
  ),
});

export const oneColumn = family({
  id: "one-column",
  description: "a single column",
  cases: 60,
  variants: (constraints) =>
    (constraints.limits.minColumns ?? 1) > 1
      ? []
      : variants([shapes([1, 1], () => [2, 25])], ordinaryTable, integersIn(-9, 9))(constraints),
});

export const twoRows = family({
  id: "two-rows",
  description: "two rows, the fewest that have a variance",
  cases: 60,
  variants: variants([shapes([1, 8], () => [2, 2])], ordinaryTable, integersIn(-9, 9)),
});

/** Independent columns of one spread: the flat spectrum that truncating solvers find hardest. */
export const noise: Builder = (size, random) =>
  shifted(
    grid(size, () => gaussian(random)),
    random,
  );
