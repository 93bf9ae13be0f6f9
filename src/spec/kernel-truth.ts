/**
 * The truth for kernel PCA. A kernel's values are irrational, so it is computed rather than proven:
 * by a backward stable eigensolver, whose error is a thousandth of the bound that it is used under.
 */
import type { Kernel } from "../core/features.js";
import { decimal, float64, symmetricEigen, type Arithmetic } from "../math/linalg/index.js";
import { lengths, mean, shifted, squaredNorm } from "./notation/algebra.js";
import { Matrix } from "./notation/matrix.js";
import { add, exp, real, subtract, type Real } from "./notation/real.js";
import type { Problem } from "./problem.js";

export interface KernelTruth {
  /** The centred kernel matrix, HKH. */
  K: Matrix;
  /** The kernel of the new rows with the training rows, centred on the training features' mean. */
  newK: Matrix;
  /** The eigenvalues of HKH over n − 1. */
  λ: Matrix;
  /** Its unit eigenvectors, one a column. */
  U: Matrix;
  /** How far rounding can move an entry of the kernel matrix, in units of the relative rounding. */
  magnitude: number;
}

/** κ(a, b) for every row a of A and b of B. */
function kernelMatrix({ type, gamma, degree, coef0 }: Kernel, A: Matrix, B: Matrix): Matrix {
  const products = A.times(B.T);
  if (type === "linear") return products;
  if (type === "polynomial") {
    const c = real(coef0, A.digits);
    const bases = products.times(gamma).map((x) => add(x, c));
    return bases.power(degree);
  }
  const [a, b] = [A, B].map((rows) => rows.points().map((x) => squaredNorm(x).cells[0][0]));
  const squaredDistances = products.times(2).map((x, i, j) => subtract(add(a[i], b[j]), x));
  return squaredDistances.times(-gamma).map(exp);
}

export function kernelTruth(kernel: Kernel, problem: Problem): KernelTruth {
  const { n, X, Y, offset, digits, request, centers } = problem;
  // Distances do not depend on the mean, so the centred rows give them without cancellation.
  const [rows, newRows] =
    kernel.type === "rbf"
      ? [X, Y]
      : [Matrix.of(problem.rows, digits), Matrix.of(request.newData, digits)];
  const [rawK, rawNewK] = [rows, newRows].map((A) => kernelMatrix(kernel, A, rows));

  const centre = (A: Matrix): Matrix => {
    const lessColumnMeans = shifted(A, mean(rawK).times(-1)).T;
    return shifted(lessColumnMeans, mean(lessColumnMeans).times(-1)).T;
  };
  const [K, newK] = [rawK, rawNewK].map((A) => (centers ? centre(A) : A));

  const F = (digits ? decimal(digits) : float64) as Arithmetic<Real>;
  const { values, vectors } = symmetricEigen(F, F.matrix(K.cells));

  // ‖x − y‖² is commonly formed as ‖x‖² − 2x·y + ‖y‖², so an RBF entry inherits an error of ε·γ‖x‖².
  const longestRow = offset + Math.max(lengths(X.T).largest, lengths(Y.T).largest);
  const exponent = kernel.type === "rbf" ? kernel.gamma * longestRow ** 2 : 0;
  const magnitude = Math.max(rawK.largest, rawNewK.largest, exponent);
  return { K, newK, λ: K.with([values]).over(n - 1), U: K.with(vectors).T, magnitude };
}
