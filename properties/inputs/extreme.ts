/** Data that is ordinary on paper and hard in floating point. */
import { family } from "../../src/spec/family.js";
import { power, powerOfTen } from "../../src/math/linalg/portable.js";
import { integerIn, oneOf, type Random } from "../../src/math/linalg/random.js";
import * as shape from "./shapes.js";
import { everyShape, shapes, variants, type Builder } from "./shapes.js";
import {
  cloud,
  fullRank,
  list,
  mapCells,
  ordinaryTable,
  shuffled,
  sign,
  uniform,
  withSpectrum,
} from "./tables.js";

/** Means of 1e4 to 1e9 spreads, in every column or in about half. */
export const farFromZero: Builder = (size, random, { coarse }) => {
  const distance = power(10, coarse ? uniform(random, 2, 4) : uniform(random, 4, 9));
  const share = oneOf(random, [1, 1, 0.5]);
  const mean = list(size.d, (j) =>
    j === 0 || random() < share ? sign(random) * distance * uniform(random, 0.5, 1) : j,
  );
  return mapCells(cloud(size, random), (x, _, j) => x + mean[j]);
};

export const offset = family({
  id: "offset",
  description: "a mean of 1e4 to 1e9 times the spread (1e2 to 1e4 in float32)",
  cases: 140,
  variants: variants([...everyShape, shapes([1, 1], () => [3, 30])], farFromZero),
});

/** All cells times a power of ten, from `from` to `to` of the way to the largest exponent. */
const inUnits =
  (from: number, to: number): Builder =>
  (size, random, { coarse }) => {
    const unit = powerOfTen(Math.round(uniform(random, from, to) * (coarse ? 8 : 60)));
    return mapCells(ordinaryTable(size, random), (x) => x * unit);
  };

export const units = family({
  id: "units",
  description: "all cells times 1e-60 to 1e60 (1e-8 to 1e8 in float32)",
  cases: 180,
  variants: (constraints) => [
    ...variants(
      everyShape,
      inUnits(-0.3, 0),
      inUnits(-1, -0.3),
      inUnits(0, 0.3),
      inUnits(0.3, 1),
    )(constraints),
    // In float32 only the end of the range is below ε, and only few columns admit whitening.
    ...variants([shape.small, shapes([1, 2], () => [3, 9])], inUnits(-1, -1))(constraints),
  ],
});

const sixDecades: Builder = (size, random) => {
  const top = oneOf(random, [0, 3, 6]);
  const scales = list(size.d, (j) => power(10, top - (6 * j) / Math.max(1, size.d - 1)));
  const mixed = shuffled(random, scales);
  return mapCells(ordinaryTable(size, random), (x, _, j) => x * mixed[j]);
};

export const graded = family({
  id: "graded",
  description: "column scales that span six decades",
  cases: 90,
  variants: variants(everyShape, sixDecades),
});

/** A variance from its place t in the spectrum, 0 for the first and 1 for the last, and the condition κ. */
type Profile = (t: number, κ: number, random: Random) => number;

/** The spectra of LAPACK's test matrices. */
const profiles: Record<string, Profile> = {
  oneLarge: (t, κ) => (t === 0 ? 1 : 1 / κ),
  oneSmall: (t, κ) => (t < 1 ? 1 : 1 / κ),
  geometric: (t, κ) => power(κ, -t),
  arithmetic: (t, κ) => 1 - t * (1 - 1 / κ),
  logUniform: (t, κ, random) => (t === 0 ? 1 : power(κ, -random())),
};

const conditioned =
  (profile: Profile): Builder =>
  (size, random) => {
    const [rank, κ] = [fullRank(size), powerOfTen(integerIn(random, 2, 12))];
    const spectrum = list(rank, (i) => profile(i / Math.max(1, rank - 1), κ, random));
    return withSpectrum(size, spectrum, random);
  };

export const geometricSpectrum: Builder = conditioned(profiles.geometric);

export const illConditioned = family({
  id: "ill-conditioned",
  description: "LAPACK's test spectra, with a covariance condition of up to 1e12",
  cases: 135,
  variants: variants(everyShape, ...Object.values(profiles).map(conditioned)),
});

/** One NaN: first, last or anywhere. */
const withMissingCell: Builder = (size, random) => {
  const cells = size.n * size.d;
  const at = oneOf(random, [0, cells - 1, ...list(3, () => integerIn(random, 0, cells - 1))]);
  return mapCells(ordinaryTable(size, random), (x, i, j) => (i * size.d + j === at ? NaN : x));
};

/** Several in one row, and one in another. */
const withMissingCells: Builder = (size, random) => {
  const [first, second] = shuffled(random, list(size.n, Number));
  const isMissing = (i: number, j: number): boolean =>
    (i === first && j < 3) || (i === second && j === 0);
  return mapCells(ordinaryTable(size, random), (x, i, j) => (isMissing(i, j) ? NaN : x));
};

export const nonFinite = family({
  id: "non-finite",
  description: "a NaN cell, or several",
  cases: 50,
  variants: (constraints) =>
    constraints.limits.missing === false
      ? []
      : [
          ...variants([shape.small, ...everyShape], withMissingCell)(constraints),
          ...variants([shape.small], withMissingCells)(constraints),
        ],
});
