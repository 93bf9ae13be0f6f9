import { max, rightFromLeft, symmetricEigen, transposeTimes } from "../linalg/index.js";
import type { Arithmetic, Rows, SingularAxes } from "../linalg/index.js";

/**
 * The axes are the eigenvectors of XᵀX, the covariance but for its divisor, and the eigenvalues
 * are the σ². Forming XᵀX squares the condition, so small variances lose twice the digits that
 * they lose in the SVD.
 */
export function byCovariance<T>(F: Arithmetic<T>, X: Rows<T>, k: number): SingularAxes<T> {
  if (X.length < X[0].length) {
    // XXᵀ is the smaller matrix and has the same positive eigenvalues. Its eigenvectors are U.
    const { sigma, Vt: Ut } = byCovariance(F, F.transpose(X), k);
    return { sigma, Vt: rightFromLeft(F, X, Ut) };
  }
  const { values, vectors } = symmetricEigen(F, transposeTimes(F, X, X), k);
  // Rounding can push a zero eigenvalue just below zero.
  return { sigma: values.map((value) => F.sqrt(max(F, F.zero, value))), Vt: vectors };
}
