/** What theorems put to the test: the reference, in their notation. */
import type { Kernel } from "../core/features.js";
import * as linalg from "../math/linalg/index.js";
import { alsSteps } from "../math/reference/als.js";
import { deflationRounds } from "../math/reference/deflation.js";
import { kernelPca } from "../math/reference/kernel.js";
import { kMeansSteps } from "../math/reference/kmeans.js";
import { axesWithin } from "../math/reference/method.js";
import { arithmeticFor, type PcaOptions } from "../math/reference/options.js";
import { pcaIn } from "../math/reference/pca.js";
import { rangeFinder } from "../math/reference/randomized.js";
import { distanceToSubspace, project, pseudoInverse } from "../math/reference/subspace.js";
import { anomalyScores, denoise } from "../math/reference/uses.js";
import { upTo, type SvdFactors } from "./notation/algebra.js";
import { Matrix } from "./notation/matrix.js";
import { GUARD_DIGITS, type Real } from "./notation/real.js";

/** What PCA and kernel PCA have in common. */
export interface Embedding {
  /** The variances, largest first. */
  λ: Matrix;
  /** The scores of the data, n×k. */
  Z: Matrix;
  /** The scores of other rows. */
  embed(Y: Matrix): Matrix;
}

export interface Model extends Embedding {
  μ: Matrix;
  /** The axes, one a column: d×k. */
  Θ: Matrix;
  /** Each row moved to the closest point of the fitted subspace. */
  denoise(Y: Matrix): Matrix;
  /** A list of each row's squared distance from the fitted subspace. */
  losses(Y: Matrix): Matrix;
}

/** X ≈ ZW */
export interface Factors {
  Z: Matrix;
  W: Matrix;
}

export interface Reference {
  /** Those that theorems measure with; absent in float64. */
  digits?: number;
  /**
   * Relative rounding, 1000·ε. A backward stable method gives the exact answer for an input that
   * is off by c·n·d·ε of its size, and the inputs here have a few dozen cells. A theorem's bound
   * is ρ times the size of the quantity, times what its problem magnifies errors by.
   */
  ρ: number;
  pseudoInverse(A: Matrix): Matrix;
  /** The point of the span of Θ's columns that is closest to x. */
  project(Θ: Matrix, x: Matrix): Matrix;
  distance(Θ: Matrix, x: Matrix): Matrix;
  svd(X: Matrix): SvdFactors;
  pca(
    X: Matrix,
    options?: Pick<PcaOptions, "k" | "scale" | "divisor" | "method" | "weights" | "mean">,
  ): Model;
  /** min(n, d) rounds: the best line for what was left, and what it leaves in turn. */
  deflate(X: Matrix): { w: Matrix; residual: Matrix }[];
  /** The half-steps of alternating least squares from W: solve for Z, for W, for Z, … */
  als(X: Matrix, W: Matrix, halfSteps: number): Factors[];
  /** The half-steps of k-means from the centres W. Each row of Z is a 1 among 0s. */
  kMeans(X: Matrix, W: Matrix): Factors[];
  kernelPca(X: Matrix, kernel: Kernel, k: number): Embedding;
  /** Q spans k + p random mixtures of the rows, and Θ holds the k best axes within that span. */
  randomizedSvd(X: Matrix, k: number, p: number, seed: number): { Q: Matrix; Θ: Matrix };
}

/** The reference, in float64 or at so many digits. */
export function soundReference(precision?: number): Reference {
  const F = arithmeticFor(precision) as linalg.Arithmetic<Real>;
  const digits = precision && precision + GUARD_DIGITS;
  const rows = (cells: readonly ArrayLike<Real>[]): Matrix => Matrix.of(cells, digits);
  const column = (cells: ArrayLike<Real>): Matrix => rows([cells]).T;
  const inF = (A: Matrix): linalg.Rows<Real> => F.matrix(A.cells);

  return {
    digits,
    ρ: 1000 * F.toNumber(F.epsilon),
    pseudoInverse: (A) => rows(pseudoInverse(F, inF(A))),
    project: (Θ, x) => column(project(F, inF(Θ.T), inF(x.T)[0])),
    distance: (Θ, x) => rows([[distanceToSubspace(F, inF(Θ.T), inF(x.T)[0])]]),
    svd(X) {
      const { Ut, sigma, Vt } = linalg.svd(F, inF(X));
      return { U: rows(Ut).T, σ: rows([sigma]), V: rows(Vt).T };
    },
    pca(X, options) {
      const fit = pcaIn(F, X.cells, options);
      return {
        μ: column(fit.mean),
        Θ: rows(fit.components).T,
        λ: rows([fit.variances]),
        Z: rows(fit.scores),
        embed: (Y) => rows(fit.transform(Y.cells)),
        denoise: (Y) => rows(denoise(fit, Y.cells)),
        losses: (Y) => rows([anomalyScores(F, fit, Y.cells)]),
      };
    },
    deflate: (X) =>
      Array.from(deflationRounds(F, inF(X)), ({ axis, residual }) => ({
        w: column(axis),
        residual: rows(residual),
      })),
    als(X, start, halfSteps) {
      const steps = alsSteps(F, inF(X), inF(start));
      return upTo(halfSteps).map(() => {
        const { Z, W } = steps.next().value;
        return { Z: rows(Z), W: rows(W) };
      });
    },
    kMeans: (X, start) =>
      Array.from(kMeansSteps(F, inF(X), inF(start)), ({ labels, centers }) => ({
        Z: rows(labels.map((label) => centers.map((_, j) => Number(j === label)))),
        W: rows(centers),
      })),
    kernelPca(X, kernel, k) {
      const fit = kernelPca(F, X.cells, { kernel, k });
      const embed = (Y: Matrix): Matrix => rows(fit.transform(Y.cells));
      return { λ: rows([fit.variances]), Z: rows(fit.scores), embed };
    },
    randomizedSvd(X, k, p, seed) {
      const Q = rangeFinder(F, inF(X), k + p, linalg.seededRandom(seed));
      return { Q: rows(Q).T, Θ: rows(axesWithin(F, inF(X), Q).Vt).T.first(k) };
    },
  };
}
