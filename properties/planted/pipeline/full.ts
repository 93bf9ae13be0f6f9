/** The pipeline with every option and field of the protocol. */
import type { Subject } from "../../../src/core/contract.js";
import { MOST_MODEL_COLUMNS, OF_MODEL, type Field } from "../../../src/core/fields.js";
import {
  columnSpreads,
  dot,
  dots,
  fill,
  identity,
  mapCells,
  minus,
  ones,
  sum,
  times,
  transpose,
} from "./arrays.js";
import { singularAxes } from "./axes.js";
import { combine, sound, type PcaQuantities } from "./pca.js";
import { assemble, type Start, type Steps, type Variant } from "./steps.js";

export interface FullQuantities extends PcaQuantities {
  /** All ones without the option. */
  weights: number[];
  /** What stands for n in the divisors. */
  count: number;
  /** The weighted mean, whether or not it is the centre. */
  ownMean: number[];
  /** Multiplies each row by the root of its weight. */
  weigh(rows: number[][]): number[][];
  loadings: number[][];
  fitScores: number[][];
  tSquared: number[];
  /** The variances of the model along the kept axes. */
  modelVariances: number[];
  noiseVariance: number;
  modelCovariance: number[][];
  modelPrecision: number[][];
  logLikelihood: number[];
}

export type FullKnown = Start & FullQuantities;
export type FullSteps = Steps<FullQuantities>;

/** The d×d matrix with these eigenvalues along the kept axes, and that one across them. */
export function withEigenvalues(
  along: number[],
  across: number,
  { basis, d }: FullKnown,
): number[][] {
  const stretched = basis.map((axis, j) => times(axis, along[j] - across));
  const within = dots(transpose(stretched), transpose(basis));
  return mapCells(identity(d), (x, i, j) => x * across + (within[i]?.[j] ?? 0));
}

/** With every axis kept there is no noise, and any variance will do across them. */
const across = ({ modelVariances, noiseVariance, d }: FullKnown): number =>
  modelVariances.length < d ? noiseVariance : modelVariances[d - 1];

/** Of rows in the space of `prepared`. */
export function logDensities(rows: number[][], fit: FullKnown): number[] {
  const { basis, modelVariances, d } = fit;
  const eigenvalues = fill(d, (j) => modelVariances[j] ?? across(fit));
  const constant = sum(eigenvalues.map((λ) => Math.log(2 * Math.PI * λ)));
  const scores = dots(rows, basis);
  return combine(scores, basis, d).map((projection, i) => {
    const residual = minus(rows[i], projection);
    const along = sum(scores[i].map((z, j) => (z * z) / modelVariances[j]));
    return -(constant + along + dot(residual, residual) / across(fit)) / 2;
  });
}

export const full: FullSteps = {
  ...sound,
  weights: ({ options, n }) => options.weights ?? ones(n),
  count: ({ weights }) => sum(weights),
  divisor: ({ count }) => count - 1,
  scaleDivisor: ({ count }) => count - 1,
  weigh:
    ({ weights }) =>
    (rows) =>
      rows.map((row, i) => times(row, Math.sqrt(weights[i]))),

  // About the first row, so that a constant column's mean is exact.
  ownMean: ({ rows, weights }) =>
    transpose(rows).map(
      (x) =>
        x[0] +
        dot(
          weights,
          x.map((cell) => cell - x[0]),
        ) /
          sum(weights),
    ),
  mean: (fit) =>
    fit.options.mean ?? (fit.options.center === false ? fill(fit.d, () => 0) : fit.ownMean),
  scale: ({ options, centred, weigh, scaleDivisor, d }) =>
    options.scale ? columnSpreads(weigh(centred), scaleDivisor) : ones(d),
  axes: ({ prepared, weigh }) => singularAxes(weigh(prepared)),
  total: ({ prepared, weigh }) => sum(weigh(prepared).map((row) => dot(row, row))),

  loadings: ({ basis, variances }) => basis.map((axis, j) => times(axis, Math.sqrt(variances[j]))),
  fitScores: ({ scores }) => scores,
  tSquared: ({ prepared, basis, variances }) =>
    dots(prepared, basis).map((row) => sum(row.map((z, j) => (z * z) / variances[j]))),

  modelVariances: ({ variances }) => variances,
  noiseVariance: ({ sorted, kept, divisor, d }) =>
    sum(sorted.slice(kept.length).map(({ scatter }) => scatter)) / divisor / (d - kept.length || 1),
  modelCovariance: (fit) => withEigenvalues(fit.modelVariances, across(fit), fit),
  modelPrecision: (fit) =>
    withEigenvalues(
      fit.modelVariances.map((λ) => 1 / λ),
      1 / across(fit),
      fit,
    ),
  logLikelihood: (fit) => logDensities(fit.newPrepared, fit),

  fields(fit) {
    const ofModel = fit.d <= MOST_MODEL_COLUMNS ? OF_MODEL : OF_MODEL.slice(0, 1);
    return [...sound.fields(fit), "loadings", "fitScores", "tSquared", ...ofModel];
  },
};

/** A step that gives the usual fields, and these. */
export const also =
  (...fields: Field[]): FullSteps["fields"] =>
  (fit) => [...sound.fields(fit), ...full.fields(fit).filter((field) => fields.includes(field))];

/** Makes the subject of a variant. Sparse data is just data to it. */
export const fullPca =
  (variant: Variant<FullQuantities>) =>
  (name: string): Subject =>
    assemble(
      {
        name,
        features: ["scale", "whiten", "varianceTarget", "center", "mean", "weights", "sparse"],
      },
      full,
      variant,
    );
