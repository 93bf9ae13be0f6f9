/** Singular values and what follows from them. The oracle proves them; the reference has no part. */
import { decimalTruth, floatTruth } from "../../math/oracle/truth.js";
import { filled, identityFor, projection } from "./algebra.js";
import type { Matrix } from "./matrix.js";

/** σ₁ ≥ σ₂ ≥ …, the roots of the eigenvalues of AᵀA. One that is truly zero is exactly zero. */
function singularValues(A: Matrix): Matrix {
  const count = Math.min(A.rows, A.columns);
  if (count === 0 || !Number.isFinite(A.size)) return A.with([Array(count).fill(NaN)]);
  // The oracle divides AᵀA by the number of rows less one, so a row of zeros is added.
  const rows = [...A.cells, Array(A.columns).fill(0)];
  const options = { center: false, scale: false };
  const { variances } = A.digits
    ? decimalTruth(rows.map((row) => row.map(String)), options, A.digits) // prettier-ignore
    : floatTruth(rows as number[][], options);
  return A.with([variances]).first(count).times(A.rows).sqrt();
}

/** ‖A‖₂: the most that A stretches a unit vector. */
export const spectralNorm = (A: Matrix): Matrix => singularValues(A).nth(1);

/** Of a symmetric matrix, largest first. Shifted until none is negative, they are singular values. */
export function eigenvalues(S: Matrix): Matrix {
  const σ = singularValues(S.plus(identityFor(S).times(S.size)));
  return σ.minus(filled(σ, S.size));
}

/** The exact rank, for a matrix whose cells are exact. */
export const rank = (A: Matrix): number => singularValues(A).toNumbers()[0].filter(Boolean).length;

/** κ, the largest singular value over the least positive one: inverting magnifies errors by it. */
export function condition(A: Matrix): number {
  const σ = singularValues(A).toNumbers()[0].filter(Boolean);
  return σ.length === 0 ? 1 : σ[0] / σ[σ.length - 1];
}

export interface Angle {
  cos: number;
  tan: Matrix;
}

/** The largest angle between the spans of two orthonormal bases. */
export function largestAngle(P: Matrix, Q: Matrix): Angle {
  const sin = spectralNorm(Q.minus(projection(Q, P)));
  const cos = singularValues(P.T.times(Q)).nth(Q.columns);
  return { cos: cos.value, tan: sin.over(cos) };
}
