/**
 * Probabilistic PCA (Tipping and Bishop, 1999): the normal distribution that has the true variances
 * along the subject's axes, and one noise variance σ² across them. It is in the subject's own units.
 */
import { inflation, relative } from "./divisors.js";
import type { Evidence } from "./evidence.js";
import {
  diag,
  filled,
  identityFor,
  logs,
  reciprocals,
  squaredLengths,
  sum,
} from "./notation/algebra.js";
import type { Matrix } from "./notation/matrix.js";
import { pi } from "./notation/real.js";

export class GaussianModel {
  /** The kept variances, and the dropped ones. */
  readonly λ: Matrix;
  readonly dropped: Matrix;
  /** Among how many directions the dropped variance is shared. */
  readonly directions: number;
  /** The bound on any one variance. */
  readonly β: number;

  constructor(private readonly evidence: Evidence) {
    const { trueλ, kept, n, d, conventions, bounds } = evidence;
    const divisor = relative(conventions.modelOverN ? "n" : conventions.divisor, evidence);
    const unit = inflation(evidence).over(divisor);
    const all = trueλ.times(unit);
    [this.λ, this.dropped] = [all.first(kept), all.after(kept)];
    this.β = bounds.variance * unit.value;

    // Wide data has only n variances, and some libraries average over the rest of those.
    const stated = Number(evidence.answer.fields.noiseVariance?.[0]);
    const miss = (count: number): number => Math.abs(stated - sum(this.dropped).value / count);
    this.directions = miss(n - kept) < miss(d - kept) && n < d ? n - kept : d - kept;
  }

  /** σ². With every axis kept the model is the same for any, and the least variance will do. */
  get noise(): Matrix {
    const { λ, dropped, directions } = this;
    return directions > 0 ? sum(dropped).over(directions) : λ.nth(λ.columns);
  }

  /** σ² may be found from the total, less each kept variance. */
  get noiseBound(): number {
    const { n, d, kept } = this.evidence;
    return this.β * (1 + (kept + Math.min(n, d)) / (this.directions || Infinity));
  }

  /** How far from the true covariance a right subject's may be, in the spectral norm. */
  get error(): number {
    const { defect, doubts } = this.evidence;
    const turned = doubts.reduce((total, doubt, j) => total + doubt * this.λ.nth(j + 1).value, 0);
    return this.β + this.noiseBound + 5 * defect * this.λ.largest + 2 * turned;
  }

  get isInvertible(): boolean {
    return this.noise.value > 10 * this.error;
  }

  /** The matrix with these eigenvalues along the axes, and that one across them. */
  #withEigenvalues(along: Matrix, across: Matrix): Matrix {
    const { Θ } = this.evidence;
    const excess = along.minus(filled(along, 1).times(across));
    return Θ.times(diag(excess)).times(Θ.T).plus(identityFor(Θ.T).times(across));
  }

  get covariance(): Matrix {
    return this.#withEigenvalues(this.λ, this.noise);
  }

  get precision(): Matrix {
    return this.#withEigenvalues(reciprocals(this.λ), reciprocals(this.noise));
  }

  /** Of each new row. */
  get logLikelihood(): Matrix {
    const [{ Y, Θ, d, kept }, { λ, noise }] = [this.evidence, this];
    const Z = Y.times(Θ);
    const along = squaredLengths(Z.times(diag(reciprocals(λ.sqrt()))));
    const across = squaredLengths(Y.minus(Z.times(Θ.T))).over(noise);
    const logOfTwoPi = logs(λ.number(pi(λ.digits)).times(2));
    const logDeterminant = sum(logs(λ)).plus(logs(noise).times(d - kept));
    const constant = filled(along, 1).times(logOfTwoPi.times(d).plus(logDeterminant));
    return constant.plus(along).plus(across).over(-2);
  }
}
