/**
 * The truth for kernel PCA. The oracle gives the centred kernel matrix, and its eigenpairs with a
 * proven radius. The bounds add that radius, so an error of the truth never accuses a subject.
 */
import type { Kernel } from "../core/features.js";
import { decimal, float64, type Arithmetic } from "../math/linalg/index.js";
import { enclosedEigenpairs } from "../math/oracle/enclosure.js";
import { kernelMatrices } from "../math/oracle/kernel.js";
import { accuracyFor } from "../math/oracle/solve.js";
import { lengths } from "./notation/algebra.js";
import { Matrix } from "./notation/matrix.js";
import type { Real } from "./notation/real.js";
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
  /** No eigenvalue of HKH is further off than this, and no eigenvector has a larger residual. */
  doubt: number;
  /** The largest entry before centring. */
  largest: number;
  /** How far rounding can move an entry, in units of the relative rounding. */
  magnitude: number;
}

export function kernelTruth(kernel: Kernel, problem: Problem): KernelTruth {
  const { n, digits, rows, request, centers: center } = problem;
  const F = (digits ? decimal(digits) : float64) as Arithmetic<Real>;
  const accuracy = accuracyFor(digits ?? 18);
  const matrices = kernelMatrices(F, kernel, rows, request.newData, { center, accuracy });
  const [K, newK] = [Matrix.of(matrices.K, digits), Matrix.of(matrices.newK, digits)];
  const { largest } = matrices;

  const { values, vectors, radius } = enclosedEigenpairs(F, matrices.K);
  const [Λ, U] = [K.with([values]), K.with(vectors).T];
  const doubt = radius + (kernel.type === "rbf" ? n * 2 ** -accuracy : 0);

  // ‖x − y‖² is commonly formed as ‖x‖² − 2x·y + ‖y‖², so an RBF entry inherits an error of ε·γ‖x‖².
  const longest = lengths(Matrix.of([...rows, ...request.newData]).T).largest;
  const magnitude = Math.max(largest, kernel.type === "rbf" ? kernel.gamma * longest ** 2 : 0);
  return { K, newK, λ: Λ.over(n - 1), U, doubt, largest, magnitude };
}
