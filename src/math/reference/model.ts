/** A fitted PCA as callers see it: plain arrays, checked input, and scores only on demand. */
import { toArray, toArrays, type Arithmetic, type Rows } from "../linalg/index.js";
import { readRows, type InputRows } from "../rows.js";
import type { PrincipalComponents } from "./pca.js";

/** A fitted PCA. `T` is `number`, or `Decimal` with `digits`. */
export interface Pca<T = number> {
  /** k orthonormal axes, one a row. The largest entry of each is positive. */
  components: T[][];
  variances: T[];
  singularValues: T[];
  /** Shares of the total variance, kept or not; zeros if there is none. */
  varianceRatios: T[];
  /** That of all the columns, as they are decomposed. */
  totalVariance: T;
  /** Zeros without centring. */
  mean: T[];
  /** Ones without scaling, and for a constant column. */
  scale: T[];
  /** The data in the coordinates of the components. Computed when first read. */
  readonly scores: T[][];
  /** From iterative methods, which throw a ConvergenceError rather than return unconverged. */
  converged?: true;
  iterations?: number;
  /** The scores of other rows, under the mean and scale of the fitted data. */
  transform(rows: InputRows<T>): T[][];
  /** The rows, in the original units, that these scores stand for. */
  inverseTransform(scores: InputRows<T>): T[][];
}

/** @param X the data, as the fit has centred and scaled it */
export function modelOf<T>(F: Arithmetic<T>, X: Rows<T>, fit: PrincipalComponents<T>): Pca<T> {
  const { centring, scaling, axes, iterations, project, reconstruct } = fit;
  const [k, d] = [axes.length, X[0].length];
  const model: Omit<Pca<T>, "scores"> = {
    components: toArrays(axes),
    variances: fit.variances.slice(0, k),
    singularValues: fit.sigma.slice(0, k),
    varianceRatios: fit.ratios.slice(0, k),
    totalVariance: fit.total,
    mean: toArray(centring.by ?? Array(d).fill(F.zero)),
    scale: toArray(scaling.by ?? Array(d).fill(F.one)),
    transform: (Y) => toArrays(project(scaling.apply(centring.apply(readRows(F, Y, d))))),
    inverseTransform: (Z) => toArrays(centring.undo(scaling.undo(reconstruct(readRows(F, Z, k))))),
    ...(iterations !== undefined && { converged: true, iterations }),
  };
  let scores: T[][] | undefined;
  Object.defineProperty(model, findScores, { value: () => (scores ??= toArrays(project(X))) });
  return Object.defineProperty(model, "scores", LAZY_SCORES) as Pca<T>;
}

const findScores = Symbol("findScores");

/**
 * Spread and JSON see this like any other field. All models share the one getter: a getter of its
 * own would keep each model's data in long-lived memory, which doubles the time of a small fit.
 */
const LAZY_SCORES: PropertyDescriptor = {
  enumerable: true,
  get(this: { [findScores]: () => unknown }) {
    return this[findScores]();
  },
};
