/** Eigenpairs in floating point, with a proven bound on their error. docs/oracle.md has the proof. */
import { identity, subtract, symmetricEigen, type Arithmetic, type Rows } from "../linalg/index.js";
import type { Eigen } from "../linalg/eigen.js";

/**
 * Kahan: in order, the eigenvalues of a symmetric S are within √2·‖SV − VΛ‖/σₘᵢₙ(V) of those in Λ,
 * whatever V is. So nothing is trusted but the products here, whose rounding is added at its worst.
 * The radius also covers any matrix within four roundings of S, and each vector's residual.
 */
export function provenRadius<T>(
  F: Arithmetic<T>,
  S: Rows<T>,
  { values, vectors }: Eigen<T>,
): number {
  const size = (A: Rows<T>): number => F.toNumber(F.frobenius(A));
  const [n, ε] = [S.length, F.toNumber(F.epsilon)];
  const γ = ((n + 4) * ε) / 2;
  const [ofS, ofV] = [size(S), size(vectors)];

  const defect = size(subtract(F, F.dots(vectors, vectors), identity(F, n))) + γ * ofV ** 2;
  if (!(defect < 0.5)) return Infinity;

  const residuals = F.dots(vectors, S);
  residuals.forEach((row, i) => F.axpy(F.neg(values[i]), vectors[i], row));
  const rounding = γ * ofS * ofV + 2 * ε * size([F.vector(values)]);
  // 1.5 is √2 with room for the rounding of these few norms.
  return (1.5 * (size(residuals) + rounding)) / Math.sqrt(1 - defect) + 2 * ε * ofS;
}

/** All eigenpairs of a symmetric matrix, each within `radius` of the truth. */
export function enclosedEigenpairs<T>(F: Arithmetic<T>, S: Rows<T>): Eigen<T> & { radius: number } {
  const guess = symmetricEigen(F, S);
  const radius = provenRadius(F, S, guess);
  if (radius < Infinity) return { ...guess, radius };
  throw new Error("the oracle could not prove its answer, which is a bug in pcacheck");
}
