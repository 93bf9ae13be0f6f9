/** The code that the theorems put to the test: src/math/reference, in the theorems' notation. */
import * as linalg from "../../src/math/linalg/index.js";
import { alsSteps } from "../../src/math/reference/als.js";
import { deflationRounds } from "../../src/math/reference/deflation.js";
import { kernelPca } from "../../src/math/reference/kernel.js";
import { kMeansSteps } from "../../src/math/reference/kmeans.js";
import { axesWithin } from "../../src/math/reference/method.js";
import type { KernelChoice, PcaOptions } from "../../src/math/reference/options.js";
import { pcaIn } from "../../src/math/reference/pca.js";
import { rangeFinder } from "../../src/math/reference/randomized.js";
import { centerColumns } from "../../src/math/reference/standardize.js";
import { distanceToSubspace, project, pseudoInverse } from "../../src/math/reference/subspace.js";
import { anomalyScores, denoise } from "../../src/math/reference/uses.js";
import { diag, upTo } from "./algebra.js";
import { Matrix, type Arithmetic } from "./matrix.js";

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

/** X = U·diag(σ)·Vᵀ, with min(n, d) singular values. */
export interface Svd {
  U: Matrix;
  σ: Matrix;
  V: Matrix;
}

/** X ≈ ZW */
export interface Factors {
  Z: Matrix;
  W: Matrix;
}

export interface Reference {
  F: Arithmetic;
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
  covariance(X: Matrix): Matrix;
  svd(X: Matrix): Svd;
  pca(X: Matrix, options?: Omit<PcaOptions, "digits">): Model;
  /** min(n, d) rounds: the best line for what was left, and what it leaves in turn. */
  deflate(X: Matrix): { w: Matrix; residual: Matrix }[];
  /** The half-steps of alternating least squares from W: solve for Z, for W, for Z, … */
  als(X: Matrix, W: Matrix, halfSteps: number): Factors[];
  /** The half-steps of k-means from the centres W. Each row of Z is a 1 among 0s. */
  kMeans(X: Matrix, W: Matrix): Factors[];
  kernelPca(X: Matrix, kernel: KernelChoice, k: number): Embedding;
  /** Q spans k + p random mixtures of the rows, and Θ holds the k best axes within that span. */
  randomizedSvd(X: Matrix, k: number, p: number, seed: number): { Q: Matrix; Θ: Matrix };
}

/** Xₖ = UₖΣₖVₖᵀ: the first k terms of an SVD. */
export const truncated = ({ U, σ, V }: Svd, k: number): Matrix =>
  U.first(k)
    .times(diag(σ.first(k)))
    .times(V.first(k).T);

export function referenceIn(F: Arithmetic): Reference {
  const rows = (cells: readonly ArrayLike<unknown>[]): Matrix => new Matrix(F, F.matrix(cells));
  const column = (cells: ArrayLike<unknown>): Matrix => rows([cells]).T;

  return {
    F,
    ρ: 1000 * F.toNumber(F.epsilon),
    pseudoInverse: (A) => rows(pseudoInverse(F, A.cells)),
    project: (Θ, x) => column(project(F, Θ.T.cells, x.T.cells[0])),
    distance: (Θ, x) => rows([[distanceToSubspace(F, Θ.T.cells, x.T.cells[0])]]),

    covariance(data) {
      const X = rows(data.cells);
      centerColumns(F, X.cells);
      return X.T.times(X).over(X.rows - 1);
    },
    svd(X) {
      const { Ut, sigma, Vt } = linalg.svd(F, X.cells);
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
      Array.from(deflationRounds(F, X.cells), ({ axis, residual }) => ({
        w: column(axis),
        residual: rows(residual),
      })),
    als(X, start, halfSteps) {
      const steps = alsSteps(F, X.cells, start.cells);
      return upTo(halfSteps).map(() => {
        const { Z, W } = steps.next().value;
        return { Z: new Matrix(F, Z), W: new Matrix(F, W) };
      });
    },
    kMeans: (X, start) =>
      Array.from(kMeansSteps(F, X.cells, start.cells), ({ labels, centers }) => ({
        Z: rows(labels.map((label) => centers.map((_, j) => Number(j === label)))),
        W: rows(centers),
      })),
    kernelPca(X, kernel, k) {
      const fit = kernelPca(F, X.cells, { kernel, k });
      const embed = (Y: Matrix): Matrix => rows(fit.transform(Y.cells));
      return { λ: rows([fit.variances]), Z: rows(fit.scores), embed };
    },
    randomizedSvd(X, k, p, seed) {
      const Q = rangeFinder(F, X.cells, k + p, linalg.seededRandom(seed));
      return { Q: rows(Q).T, Θ: rows(axesWithin(F, X.cells, Q).Vt).T.first(k) };
    },
  };
}
