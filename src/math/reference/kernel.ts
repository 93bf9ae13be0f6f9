import type { Divisor, Kernel } from "../../core/contract.js";
import {
  difference,
  frobenius,
  gaussianMatrix,
  meanRow,
  reciprocalOrZero,
  scaled,
  squaredDistance,
  sum,
  symmetricEigen,
  toArrays,
  type Arithmetic,
  type Eigen,
  type Rows,
  type Vector,
} from "../linalg/index.js";
import { demandWhole, divisorFor } from "../../core/options.js";
import { readData, readRows, tooLarge, type InputRows } from "../rows.js";
import { leadingEigen } from "./lanczos.js";
import { withPositivePeak } from "./method.js";
import { iterationFrom, kernelFrom, type KernelChoice } from "./options.js";

export interface KernelPcaOptions {
  kernel: KernelChoice;
  /** Default: all n − 1. */
  k?: number;
  /** Default: "n-1". */
  divisor?: Divisor;
}

/** The axes live in the space of features, which is never built, so there are no components. */
export interface KernelPca<T = number> {
  /** The eigenvalues of the centred kernel matrix, over the divisor. */
  variances: T[];
  scores: T[][];
  transform(rows: InputRows<T>): T[][];
}

/** The kernel matrix has n² cells. */
export const MOST_KERNEL_ROWS = 10_000;

/** κ(a, b) = φ(a)·φ(b) for every row a of A and b of B, without forming the features φ. */
export function kernelMatrix<T>(F: Arithmetic<T>, kernel: Kernel, A: Rows<T>, B: Rows<T>): Rows<T> {
  const [gamma, coef0] = [F.from(kernel.gamma), F.from(kernel.coef0)];
  const formulas: Record<Kernel["type"], (a: Vector<T>, b: Vector<T>) => T> = {
    linear: (a, b) => F.dot(a, b),
    polynomial: (a, b) => F.pow(F.add(F.mul(gamma, F.dot(a, b)), coef0), kernel.degree),
    rbf: (a, b) => F.exp(F.neg(F.mul(gamma, squaredDistance(F, a, b)))),
  };
  const kappa = formulas[kernel.type];
  return A.map((a) => F.vector(B.map((b) => kappa(a, b))));
}

/**
 * PCA of the features φ(x). If Φ = UΣVᵀ holds the centred features, the centred kernel matrix is
 * ΦΦᵀ = UΣ²Uᵀ. So the scores are UΣ, and a new row scores φ(y)·vᵢ = (Φφ(y))·uᵢ/σᵢ.
 */
export function kernelPca<T>(
  F: Arithmetic<T>,
  data: InputRows<T>,
  options: KernelPcaOptions,
): KernelPca<T> {
  const X = readData(F, data);
  const [n, d] = [X.length, X[0].length];
  const { k = n - 1 } = options;
  demandWhole("For kernel PCA, the number of rows", n, 2, MOST_KERNEL_ROWS);
  demandWhole(`For kernel PCA of ${n} rows, k`, k, 1, n - 1);
  const kernel = kernelFrom(options.kernel, d);
  const divisor = F.from(divisorFor(options.divisor ?? "n-1", n));

  // Centring undoes a shift of linear features, so make one that spares the products an offset.
  const shifted = (rows: Rows<T>): Rows<T> =>
    kernel.type === "linear" ? rows.map((row) => difference(F, row, X[0])) : rows;
  const againstData = (rows: Rows<T>): Rows<T> => {
    const K = kernelMatrix(F, kernel, shifted(rows), shifted(X));
    if (!F.isFinite(frobenius(F, K))) throw tooLarge("The kernel");
    return K;
  };

  const K = againstData(X);
  const rounding = F.mul(F.mul(F.from(8), F.epsilon), frobenius(F, K));
  const columnMeans = meanRow(F, K);
  centerFeatures(F, K, columnMeans);

  const { values, vectors } = largestEigen(F, K, k);
  const sigma = values.map((value) => (F.less(rounding, value) ? F.sqrt(value) : F.zero));
  const Ut = vectors.map((u) => withPositivePeak(F, u));
  // An axis with no variance is not determined by the data, and scores 0.
  const weights = Ut.map((u, i) => scaled(F, reciprocalOrZero(F, sigma[i]), u));

  return {
    variances: sigma.map((value) => F.div(F.mul(value, value), divisor)),
    scores: toArrays(F.transpose(Ut.map((u, i) => scaled(F, sigma[i], u)))),
    transform(rows) {
      const products = againstData(readRows(F, rows, d));
      centerFeatures(F, products, columnMeans);
      return toArrays(F.dots(products, weights));
    },
  };
}

/** Turns products φ(y)·φ(x) into (φ(y) − m)·(φ(x) − m), in place. m is the data's mean feature. */
function centerFeatures<T>(F: Arithmetic<T>, K: Rows<T>, columnMeans: Vector<T>): void {
  const n = columnMeans.length;
  const ones = F.vector(Array(n).fill(F.one));
  for (const row of K) {
    F.axpy(F.neg(F.one), columnMeans, row);
    F.axpy(F.div(sum(F, row), F.from(-n)), ones, row);
  }
}

/** The k leading eigenpairs. When they are a small part of the whole, the rest is not computed. */
function largestEigen<T>(F: Arithmetic<T>, K: Rows<T>, k: number): Eigen<T> {
  if (K.length < 20 * (k + 2)) {
    const { values, vectors } = symmetricEigen(F, K);
    return { values: values.slice(0, k), vectors: vectors.slice(0, k) };
  }
  const iteration = iterationFrom(F);
  const start = gaussianMatrix(F, k + 2, K.length, iteration.random);
  return leadingEigen(F, (block) => F.dots(block, K), k, start, iteration);
}
