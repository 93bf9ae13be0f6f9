/** What real tables look like, and random ones do not. */
import { family } from "../../src/spec/family.js";
import { cosPi, exp, power, powerOfTen, square } from "../../src/math/linalg/portable.js";
import { gaussian, integerIn, oneOf } from "../../src/math/linalg/random.js";
import { affordable, ofSize } from "./large.js";
import { noise } from "./ordinary.js";
import { shapes, small, variants, type Builder } from "./shapes.js";
import { grid, list, mapCells, ordinaryTable, uniform } from "./tables.js";

/** One column is a group's code, and the rows are sorted by it, so it begins and ends constant. */
const sortedByGroup: Builder = (shape, random) => {
  const [column, code] = [integerIn(random, 0, shape.d - 1), oneOf(random, [1, 50])];
  const codeOf = (i: number): number => (2 * i < shape.n ? 0 : code);
  return mapCells(ordinaryTable(shape, random), (x, i, j) => (j === column ? codeOf(i) : x));
};

/** Counts of ones that do not fit in a byte. */
const yesOrNo: Builder = (shape, random) => grid(shape, (_, j) => Number(random() < 0.9 - 0.2 * j));

/** Such as a country's income beside a rate. */
const mixedUnits: Builder = (shape, random, { coarse }) => {
  const reach = coarse ? 4 : 12;
  const units = list(shape.d, (j) => powerOfTen([reach, -reach / 2][j] ?? 0));
  return mapCells(ordinaryTable(shape, random), (x, _, j) => x * units[j]);
};

/** Such as a time in microseconds: only the last few digits of one column vary. */
const timestamps: Builder = (shape, random, { coarse }) => {
  const start = power(10, coarse ? uniform(random, 4, 5) : uniform(random, 11, 13.5));
  return mapCells(ordinaryTable(shape, random), (x, _, j) => (j === 0 ? start + x : x));
};

const long = shapes([2, 3], () => [300, 420]);

export const lifelike = family({
  id: "lifelike",
  description: "rows sorted by group, long tables of 0 and 1, very different units, and timestamps",
  cases: 48,
  variants: (constraints) => [
    ...variants([long], sortedByGroup, yesOrNo)(constraints),
    ...variants([small], mixedUnits, timestamps)(constraints),
  ],
});

/** One bump at each place on a ring. The axes are waves, and their variances come in equal pairs. */
const ring: Builder = (shape) => grid(shape, (i, j) => exp(3 * cosPi((2 * (i - j)) / shape.d)));

/** One peak that moves from row to row, as in spectroscopy. The variances fall very fast. */
const spectra: Builder = (shape, random) =>
  grid(shape, (i, j) => exp(-square((j - 60 - i) / 30)) + 3e-7 * gaussian(random));

/** One strong axis, and a long tail of weak ones that adds up. */
const spiked: Builder = (shape, random, constraints) =>
  mapCells(noise(shape, random, constraints), (x, _, j) => (j === 0 ? 60 * x : x));

/** Rows, columns, k and contents. */
const plans: [number, number, number, Builder][] = [
  [36, 36, 4, ring],
  [15, 139, 10, spectra],
  [131, 53, 25, spiked],
];

export const structured = family({
  id: "structured",
  description: "larger tables with tied variances, with very fast decay, and with one strong axis",
  cases: plans.length,
  large: true,
  once: true,
  hasShape: (n, d) => plans.some(([rows, columns]) => n === rows && d === columns),
  variants: (constraints) =>
    plans
      .filter(([n, d]) => affordable(n, d, constraints))
      .map(([n, d, k, build]) =>
        ofSize(constraints, n, d, build).map((table) => ({ table, k, features: [] })),
      ),
});
