/**
 * The truth for kernel PCA. A kernel's values are irrational, so it is computed rather than proven:
 * by a backward stable eigensolver, whose error is a thousandth of the bound that it is used under.
 */
import type { Kernel } from "../core/contract.js";
import type { Arithmetic } from "../math/linalg/arithmetic.js";
import { decimal } from "../math/linalg/decimal.js";
import { symmetricEigen } from "../math/linalg/eigen.js";
import { float64 } from "../math/linalg/float64.js";
import {
  add,
  columnMeans,
  divide,
  dot,
  dots,
  entrywise,
  exp,
  largest,
  length,
  multiply,
  shiftRows,
  subtract,
  sum,
  type Matrix,
  type Real,
  type Vector,
} from "./algebra.js";
import type { Problem } from "./problem.js";

export interface KernelTruth {
  /** HKH */
  centred: Matrix;
  /** The kernel of the new rows with the training rows, centred on the training features' mean. */
  newCentred: Matrix;
  /** The eigenvalues of HKH over n − 1. */
  variances: Vector;
  /** Its unit eigenvectors, one a row. */
  vectors: Matrix;
  /** How far rounding can move an entry of K, in units of the relative rounding. */
  magnitude: number;
}

/** K for every row of `data` and then of `newData`, against the rows of `data`. */
function kernelMatrix({ type, gamma, degree, coef0 }: Kernel, problem: Problem): Matrix {
  const { real, X, Y } = problem;
  const γ = real(gamma);
  if (type === "rbf") {
    // Distances do not depend on the mean, so the centred rows give them without cancellation.
    const rows = [...X, ...Y];
    const squares = rows.map((row) => dot(row, row));
    return entrywise(dots(rows, X), (xy, i, j) =>
      exp(multiply(γ, subtract(multiply(xy, 2), add(squares[i], squares[j])))),
    );
  }
  const rows = [...problem.rows, ...problem.request.newData].map((row) => row.map(real));
  const products = dots(rows, rows.slice(0, problem.n));
  if (type === "linear") return products;
  const c = real(coef0);
  const power = (x: Real): Real =>
    Array<Real>(degree)
      .fill(x)
      .reduce((a, b) => multiply(a, b));
  return entrywise(products, (xy) => power(add(multiply(γ, xy), c)));
}

export function kernelTruth(kernel: Kernel, problem: Problem, digits?: number): KernelTruth {
  const { n, X, Y, offset } = problem;
  const K = kernelMatrix(kernel, problem);

  const lessColumnMeans = shiftRows(K, columnMeans(K.slice(0, n)));
  const rowMeans = lessColumnMeans.map((row) => divide(sum(row), n));
  const centred = problem.setting.centers
    ? entrywise(lessColumnMeans, (a, i) => subtract(a, rowMeans[i]))
    : K;

  const F = (digits ? decimal(digits) : float64) as Arithmetic<Real>;
  const { values, vectors } = symmetricEigen(F, F.matrix(centred.slice(0, n)));

  // ‖x − y‖² is commonly formed as ‖x‖² − 2x·y + ‖y‖², so an RBF entry inherits an error of ε·γ‖x‖².
  const longestRow = offset + largest([[...X, ...Y].map(length)]);
  const exponent = kernel.type === "rbf" ? kernel.gamma * longestRow ** 2 : 0;
  return {
    centred: centred.slice(0, n),
    newCentred: centred.slice(n),
    variances: Array.from(values, (μ) => divide(μ, n - 1)),
    vectors: vectors.map((u) => Array.from(u)),
    magnitude: Math.max(largest(K), exponent),
  };
}
