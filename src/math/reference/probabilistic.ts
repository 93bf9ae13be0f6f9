/** The statistics of a fitted PCA: how unusual a row is, and how likely. */
import { InputError } from "../../core/errors.js";
import {
  identity,
  max,
  quotientOrZero,
  scaled,
  scaleRows,
  square,
  subtract,
  multiply,
  sum,
  toArrays,
} from "../linalg/index.js";
import type { Arithmetic, Rows } from "../linalg/index.js";
import { readRows, type InputRows } from "../rows.js";
import type { Pca } from "./model.js";
import { divideColumns, shiftBy } from "./standardize.js";

/** The rows, centred and scaled as the fitted data was. */
function standardised<T>(F: Arithmetic<T>, { mean, scale }: Pca<T>, rows: InputRows<T>): Rows<T> {
  return divideColumns(F, scale).apply(
    shiftBy(F, F.vector(mean)).apply(readRows(F, rows, mean.length)),
  );
}

/** Whether a variance is more than the rounding of the total. */
const isReal = <T>(F: Arithmetic<T>, { totalVariance }: Pca<T>, variance: T): boolean =>
  F.less(F.mul(F.mul(F.from(100), F.epsilon), totalVariance), variance);

/** Hotelling's T² of each row: Σ z²/λ over the kept axes. One without variance adds nothing. */
export function tSquared<T>(F: Arithmetic<T>, model: Pca<T>, rows: InputRows<T>): T[] {
  const λ = model.variances.map((each) => (isReal(F, model, each) ? each : F.zero));
  const Z = F.dots(standardised(F, model, rows), F.matrix(model.components));
  return Z.map((z) =>
    sum(
      F,
      λ.map((variance, j) => quotientOrZero(F, square(F, z[j]), variance)),
    ),
  );
}

/** A normal distribution of the centred and scaled rows. */
export interface ProbabilisticPca<T = number> {
  /** σ², the mean variance of the d − k dropped directions; 0 if there are none. */
  noiseVariance: T;
  /** d×d. */
  covariance(): T[][];
  /** Its inverse. This and the likelihood throw if some direction has no variance. */
  precision(): T[][];
  /** The logarithm of the density at each row. */
  logLikelihood(rows: InputRows<T>): T[];
}

/**
 * Probabilistic PCA (Tipping and Bishop, 1999): the variance is λⱼ along each kept axis, and σ² in
 * every direction across them. Under the divisor n, no other such model makes the data likelier.
 */
export function probabilisticPca<T>(F: Arithmetic<T>, model: Pca<T>): ProbabilisticPca<T> {
  const [axes, λ] = [F.matrix(model.components), model.variances];
  const [k, d] = [λ.length, model.mean.length];
  const dropped = max(F, F.zero, F.sub(model.totalVariance, sum(F, λ)));
  const noiseVariance = quotientOrZero(F, dropped, F.from(d - k));
  const eigenvalues = [...λ, ...Array<T>(d - k).fill(noiseVariance)];

  /** Σ (alongⱼ − across)·vⱼvⱼᵀ + across·I */
  function withEigenvalues(along: T[], across: T): T[][] {
    const M = identity(F, d);
    scaleRows(F, across, M);
    F.addOuterProducts(
      axes.map((v, j) => scaled(F, F.sub(along[j], across), v)),
      axes,
      M,
    );
    return toArrays(M);
  }

  function demandDensity(): void {
    if (isReal(F, model, eigenvalues[d - 1])) return;
    throw new InputError(
      "The model has no variance in some direction, and so no density. Keep fewer components.",
    );
  }

  const inverse = (variance: T): T => quotientOrZero(F, F.one, variance);
  return {
    noiseVariance,
    covariance: () => withEigenvalues(λ, noiseVariance),
    precision() {
      demandDensity();
      return withEigenvalues(λ.map(inverse), inverse(noiseVariance));
    },
    // −2·ln p(y) = Σ ln(2π·eigenvalue) + T² + ‖residual‖²/σ²
    logLikelihood(rows) {
      demandDensity();
      const constant = sum(
        F,
        eigenvalues.map((each) => F.log(F.mul(F.add(F.pi, F.pi), each))),
      );
      const Y = standardised(F, model, rows);
      const residuals = subtract(F, Y, multiply(F, F.dots(Y, axes), axes));
      const across = residuals.map((r) => F.mul(F.dot(r, r), inverse(noiseVariance)));
      return tSquared(F, model, rows).map((along, i) =>
        F.div(sum(F, [constant, along, across[i]]), F.from(-2)),
      );
    },
  };
}
