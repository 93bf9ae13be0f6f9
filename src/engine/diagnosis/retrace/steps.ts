/**
 * A PCA step by step, in the subject's own units and conventions. A hypothesis replaces a step, and
 * so predicts every figure of a reply. Only the axes are taken from the reply, since their signs are free.
 */
import type { Divisor } from "../../../core/contract.js";
import type { Kernel, Options } from "../../../core/features.js";
import type { Field } from "../../../core/fields.js";
import { divisorFor } from "../../../core/options.js";
import { float64, singularAxes } from "../../../math/linalg/index.js";
import type { Evidence } from "../../../spec/evidence.js";
import { Matrix } from "../../../spec/notation/matrix.js";
import {
  byColumns,
  lengthsOf,
  less,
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
  scores: Matrix;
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

  mean: ({ evidence, sample, rows, d }) =>
    evidence.problem.centers ? meansOf(sample(rows)) : Array(d).fill(0),
  centred: ({ rows, mean }) => less(rows, mean),
  scaleDivisor: ({ evidence }) => evidence.conventions.scaleDivisor,
  scale({ options, sample, centred, scaleDivisor, d }) {
    if (!options.scale) return Array(d).fill(1);
    const root = Math.sqrt(divisorFor(scaleDivisor, sample(centred).rows));
    return lengthsOf(sample(centred)).map((length) => length / root || 1);
  },
  X: ({ centred, scale }) => over(centred, scale),
  fitted: ({ sample, X }) => sample(X),
  squares: ({ fitted }) => fitted.size ** 2,
  spectrum: spectrumOf,

  convention: ({ evidence }) => evidence.conventions.divisor,
  divisor: ({ convention, sample, rows }) => divisorFor(convention, sample(rows).rows),
  Θ: ({ returned }) => returned("components").T,
  scatter: ({ spectrum, k, asked, Θ }) =>
    Array.from({ length: asked || k === 0 ? k : Θ.columns }, (_, i) => spectrum[i] ?? 0),
  variances: ({ scatter, divisor }) => scatter.map((each) => each / divisor),
  singularValues: ({ scatter }) => scatter.map((each) => Math.sqrt(Math.max(each, 0))),
  varianceRatios: ({ scatter, squares }) => scatter.map((each) => each / squares),
  shares: ({ spectrum }) => spectrum.map((each) => each / total(spectrum)),
  count: (known) =>
    known.evidence.problem.request.k ??
    fewestReaching(known.options.varianceTarget ?? 1, known.shares),

  projected: (known) =>
    known.evidence.conventions.scoresCentered ? known.X : standardised(known.rows, known),
  newProjected: (known) => standardised(known.newRows, known),
  whitening: ({ options, variances }) => variances.map((λ) => (options.whiten ? Math.sqrt(λ) : 1)),
  scores: (known) =>
    over(known.asked ? known.embedding : product(known.projected, known.Θ), known.whitening),
  newScores: (known) =>
    over(known.asked ? known.newEmbedding : known.newProjected.times(known.Θ), known.whitening),
  projection: ({ newScores, whitening, Θ }) => times(newScores, whitening).times(Θ.T),
  reconstruction: ({ projection, scale, mean }) => plus(times(projection, scale), mean),
};
