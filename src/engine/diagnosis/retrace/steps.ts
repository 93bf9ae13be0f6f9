/**
 * A PCA step by step, in the subject's own units and conventions. A hypothesis replaces a step, and
 * so predicts every figure of a reply. Only the axes are taken from the reply, since their signs are free.
 */
import type { Divisor, Weighting } from "../../../core/contract.js";
import type { Kernel, Options } from "../../../core/features.js";
import type { Field } from "../../../core/fields.js";
import { divisorFor } from "../../../core/options.js";
import { float64, singularAxes } from "../../../math/linalg/index.js";
import { weightedDivisor } from "../../../spec/divisors.js";
import type { Evidence } from "../../../spec/evidence.js";
import { Matrix } from "../../../spec/notation/matrix.js";
import {
  byColumns,
  inDoubles,
  lengthsOf,
  less,
  mapped,
  meansOf,
  over,
  plus,
  product,
  columnsOf,
  times,
  total,
  unit,
} from "./cells.js";
import { kernelSteps, type KernelStages } from "./kernel.js";

export interface Premises {
  evidence: Evidence;
  n: number;
  d: number;
  /** How many components came back. */
  k: number;
  options: Options;
  /** Undefined for linear PCA. */
  asked?: Kernel;
  returned(field: Field): Matrix;
}

export interface Quantities extends KernelStages {
  rows: Matrix;
  newRows: Matrix;
  /** Picks the rows that are learnt from. */
  sample(rows: Matrix): Matrix;
  /** Undefined if every row counts once. */
  weights: number[] | undefined;
  /** Multiplies each row by the root of its weight. */
  weigh(rows: Matrix): Matrix;
  /** Zeros for a subject that does not centre. */
  mean: number[];
  centred: Matrix;
  scaleDivisor: Divisor;
  /** Ones without the option. */
  scale: number[];
  X: Matrix;
  /** What is decomposed. */
  fitted: Matrix;
  /** The sum of its squares. */
  squares: number;
  /** The eigenvalues of its XᵀX, or of the centred kernel matrix, largest first. */
  spectrum: number[];
  Θ: Matrix;
  /** The sum of squares along each axis. */
  scatter: number[];
  convention: Divisor;
  divisor: number;
  variances: number[];
  singularValues: number[];
  varianceRatios: number[];
  /** The share of the variance along every true axis, kept or not. */
  shares: number[];
  count: number;
  /** The rows and the new rows, as they meet the axes. */
  projected: Matrix;
  newProjected: Matrix;
  /** What each column of scores is divided by. */
  whitening: number[];
  loadings: Matrix;
  scores: Matrix;
  fitScores: Matrix;
  tSquared: number[];
  newScores: Matrix;
  /** The new scores, back in the space of X. */
  projection: Matrix;
  reconstruction: Matrix;
}

/** For each quantity, how it follows from what is given and from the other quantities. */
export type FormulasOf<G, Q> = { [Name in keyof Q]: (known: G & Q) => Q[Name] };

export type Retraced = Premises & Quantities;
export type Formulas = FormulasOf<Premises, Quantities>;

/** The fewest leading shares that add up to the target. */
export function fewestReaching(target: number, shares: number[]): number {
  let reached = 0;
  return shares.findIndex((share) => (reached += share) >= target) + 1 || shares.length;
}

/** ‖Xθ‖² for the unit vector along each returned axis. */
export const scatterAlong = ({ fitted, Θ }: Retraced): number[] =>
  lengthsOf(product(fitted, unit(Θ))).map((length) => length * length);

export const standardised = (rows: Matrix, { evidence, mean, scale }: Retraced): Matrix =>
  over(evidence.conventions.scoresCentered ? less(rows, mean) : rows, scale);

export function ownMean({ sample, rows, weights }: Retraced): number[] {
  if (!weights) return meansOf(sample(rows));
  return columnsOf(rows).map(
    (x) => x[0] + total(x.map((cell, i) => weights[i] * (cell - x[0]))) / total(weights),
  );
}

export function divisorIn(
  { sample, rows, weights }: Retraced,
  divisor: Divisor,
  weighting: Weighting,
): number {
  if (!weights) return divisorFor(divisor, sample(rows).rows);
  const [top, bottom] = weightedDivisor(divisor, weighting, weights);
  return top / bottom;
}

function spectrumOf(known: Retraced): number[] {
  if (known.asked) return known.eigenpairs.values;
  const { rows, columns } = known.fitted;
  const X = float64.transpose(float64.matrix(columnsOf(known.fitted)));
  return Array.from(singularAxes(float64, X, Math.min(rows, columns)).sigma, (σ) => σ * σ);
}

/** In an order in which each reads only those before it. */
export const SOUND: Formulas = {
  rows: ({ evidence: { problem } }) =>
    byColumns(problem.digits ? Matrix.of(problem.rows) : new Matrix(problem.rows as number[][])),
  newRows: ({ evidence }) => Matrix.of(evidence.problem.request.newData),
  ...kernelSteps,
  sample: () => (rows) => rows,

  weights: ({ options }) => options.weights,
  weigh:
    ({ weights }) =>
    (rows) =>
      weights ? mapped(rows, (x, i) => x * Math.sqrt(weights[i])) : rows,

  mean: (known) =>
    known.evidence.problem.centers
      ? ownMean(known)
      : (known.options.mean?.map(Number) ?? Array(known.d).fill(0)),
  centred: ({ rows, mean }) => less(rows, mean),
  scaleDivisor: ({ evidence }) => evidence.conventions.scaleDivisor,
  scale(known) {
    const { evidence, options, sample, weigh, rows, centred, scaleDivisor, d } = known;
    if (!options.scale) return Array(d).fill(1);
    const isAboutMean = !evidence.problem.centers && evidence.conventions.uncentredScale === "sd";
    const root = Math.sqrt(divisorIn(known, scaleDivisor, evidence.conventions.scaleWeighting));
    const spread = isAboutMean ? less(rows, ownMean(known)) : centred;
    return lengthsOf(sample(weigh(spread))).map((length) => length / root || 1);
  },
  X: ({ centred, scale }) => over(centred, scale),
  fitted: ({ sample, weigh, X }) => sample(weigh(X)),
  squares: ({ fitted }) => fitted.size ** 2,
  spectrum: spectrumOf,

  convention: ({ evidence }) => evidence.conventions.divisor,
  divisor: (known) => divisorIn(known, known.convention, known.evidence.conventions.weighting),
  Θ: ({ returned, evidence }) =>
    evidence.statesAxes ? returned("components").T : inDoubles(evidence.Θ),
  scatter: ({ spectrum, k, asked, Θ }) =>
    Array.from({ length: asked || k === 0 ? k : Θ.columns }, (_, i) => spectrum[i] ?? 0),
  variances: ({ scatter, divisor }) => scatter.map((each) => each / divisor),
  singularValues: ({ scatter }) => scatter.map((each) => Math.sqrt(Math.max(each, 0))),
  varianceRatios: ({ scatter, squares }) => scatter.map((each) => each / squares),
  shares: ({ spectrum }) => spectrum.map((each) => each / total(spectrum)),
  count: (known) =>
    known.evidence.problem.request.k ??
    fewestReaching(known.options.varianceTarget ?? 1, known.shares),

  loadings: ({ Θ, variances }) => times(Θ, variances.map(Math.sqrt)).T,
  projected: (known) =>
    known.evidence.conventions.scoresCentered ? known.X : standardised(known.rows, known),
  newProjected: (known) => standardised(known.newRows, known),
  whitening: ({ options, variances }) => variances.map((λ) => (options.whiten ? Math.sqrt(λ) : 1)),
  scores: (known) =>
    over(known.asked ? known.embedding : product(known.projected, known.Θ), known.whitening),
  fitScores: ({ scores }) => scores,
  tSquared: ({ X, Θ, variances }) =>
    lengthsOf(over(product(X, Θ), variances.map(Math.sqrt)).T).map((t) => t * t),
  newScores: (known) =>
    over(known.asked ? known.newEmbedding : known.newProjected.times(known.Θ), known.whitening),
  projection: ({ newScores, whitening, Θ }) => times(newScores, whitening).times(Θ.T),
  reconstruction: ({ projection, scale, mean }) => plus(times(projection, scale), mean),
};
