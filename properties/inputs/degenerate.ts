/** Data on which some variance is zero or tied, or some axis is exactly where a solver starts. */
import { family } from "../../src/spec/family.js";
import { powerOfTen } from "../../src/math/linalg/portable.js";
import { integerIn, oneOf, type Random } from "../../src/math/linalg/random.js";
import { everyShape, variants, type Builder, type Shape, type DataRows } from "./shapes.js";
import {
  cloud,
  fullRank,
  grid,
  integersIn,
  list,
  mapCells,
  ordinaryTable,
  product,
  shifted,
  shuffled,
  withExactAxes,
  withSpectrum,
} from "./tables.js";

/** A product of an n×r and an r×d table. */
const ofLowRank =
  (factor: (shape: Shape, random: Random) => DataRows): Builder =>
  ({ n, d }, random) => {
    const r = integerIn(random, 1, Math.max(1, fullRank({ n, d }) - 1));
    return product(factor({ n, d: r }, random), factor({ n: r, d }, random));
  };

export const exactlyLowRank: Builder = (shape, random, constraints) =>
  mapCells(ofLowRank(integersIn(-4, 4))(shape, random, constraints), (x, _, j) => x + j + 1);

const nearlyLowRank: Builder = (shape, random, constraints) =>
  shifted(ofLowRank(cloud)(shape, random, constraints), random);

export const lowRank = family({
  id: "low-rank",
  description: "rows in a smaller subspace, exactly or up to rounding",
  cases: 130,
  variants: variants(everyShape, exactlyLowRank, nearlyLowRank),
});

export const constantAt =
  (value: number): Builder =>
  (shape, random) => {
    const columns = list(oneOf(random, [1, 1, 2]), () => integerIn(random, 0, shape.d - 1));
    return mapCells(ordinaryTable(shape, random), (x, _, j) => (columns.includes(j) ? value : x));
  };

export const constantColumn = family({
  id: "constant-column",
  description: "a column of 0, of 5, or of 0.1, whose computed mean is inexact",
  cases: 150,
  variants: variants(everyShape, constantAt(0), constantAt(5), constantAt(0.1)),
});

const repeatedRows: Builder = (shape, random) => {
  const rows = ordinaryTable({ ...shape, n: Math.ceil(shape.n / 2) }, random);
  return list(shape.n, (i) => rows[i] ?? oneOf(random, rows));
};

const repeatedColumn: Builder = (shape, random) => {
  const [from, to] = shuffled(random, list(shape.d, Number));
  const factor = oneOf(random, [1, 1, -1, 2]);
  const table = ordinaryTable(shape, random);
  return mapCells(table, (x, i, j) => (j === to ? factor * table[i][from] : x));
};

const identicalRows: Builder = (shape, random) => {
  const [row] = oneOf(random, [ordinaryTable, integersIn(-9, 9), integersIn(0, 0)])(shape, random);
  return list(shape.n, () => row);
};

export const duplicates = family({
  id: "duplicates",
  description: "repeated rows, repeated columns, and all rows identical",
  cases: 130,
  variants: variants(everyShape, repeatedRows, repeatedColumn, identicalRows),
});

/** The rows of ‖u‖²·I − 2uuᵀ: perpendicular integer vectors of one length, along no coordinate. */
function obliqueAxes(d: number, random: Random): DataRows {
  const u = list(d, () => integerIn(random, 1, 3));
  const square = u.reduce((sum, x) => sum + x * x, 0);
  return grid({ n: d, d }, (i, j) => (i === j ? square : 0) - 2 * u[i] * u[j]);
}

const coordinateAxes = (d: number): DataRows => grid({ n: d, d }, (i, j) => Number(i === j));

/** Helmert's: the all-ones vector, then (1, −1, 0, …), (1, 1, −2, …) and so on. */
const helmertAxes = (d: number): DataRows =>
  grid({ n: d, d }, (i, j) => (i === 0 || j < i ? 1 : j === i ? -i : 0));

/** One column alone, and the others mixed: together they can outweigh it though each is narrower. */
const loneColumnAxes = (d: number): DataRows => [
  list(d, (j) => Number(j === 0)),
  ...helmertAxes(d - 1).map((axis) => [0, ...axis]),
];

/** Exact axes in a random order of axes and of columns, each stretched by one of `weights`. */
const along =
  (axesIn: (d: number, random: Random) => DataRows, weights: number[]): Builder =>
  (shape, random) => {
    const columns = shuffled(random, list(shape.d, Number));
    const axes = shuffled(random, axesIn(shape.d, random)).map((axis) => {
      const weight = oneOf(random, weights);
      return columns.map((j) => weight * axis[j]);
    });
    return withExactAxes(shape, axes, random);
  };

/** Variances halve, except for one pair, or for all, that are 1e-2 to 1e-16 apart. */
export const nearlyTied: Builder = (shape, random) => {
  const rank = fullRank(shape);
  const gap = powerOfTen(-integerIn(random, 2, 16));
  const [at, all] = [integerIn(random, 1, rank - 1), random() < 0.25];
  let λ = 8;
  const spectrum = list(rank, (i) => (λ *= all || i === at ? 1 - gap : 0.5));
  return withSpectrum(shape, spectrum, random);
};

export const ties = family({
  id: "ties",
  description: "variances that are equal, or apart by 1e-2 to 1e-16",
  cases: 150,
  variants: variants(
    everyShape,
    nearlyTied,
    along(obliqueAxes, [1, 1, 2]),
    nearlyTied,
    along(coordinateAxes, [1, 3, 3]),
  ),
});

const WEIGHTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 12];

export const aligned = family({
  id: "aligned",
  description:
    "axes exactly along, or exactly perpendicular to, a coordinate axis, the all-ones vector or the widest column",
  cases: 150,
  variants: variants(
    everyShape,
    along(coordinateAxes, WEIGHTS),
    along(helmertAxes, WEIGHTS),
    along(loneColumnAxes, WEIGHTS),
  ),
});
