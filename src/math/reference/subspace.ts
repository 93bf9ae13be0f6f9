/** Subspaces through the origin. One is given by vectors that span it, one a row, dependent or not. */
import { difference, residualOf, roundingLevel, scaled, svd } from "../linalg/index.js";
import type { Arithmetic, ReducedSvd, Rows, Vector } from "../linalg/index.js";

/** The SVD without the terms that are only rounding: as many are left as A has rank. */
export function compactSvd<T>(F: Arithmetic<T>, A: Rows<T>): ReducedSvd<T> {
  const { Ut, sigma, Vt } = svd(F, A);
  const rounding = F.mul(roundingLevel(F, A), F.frobenius(A));
  const rank = sigma.filter((value) => F.less(rounding, value)).length;
  return { Ut: Ut.slice(0, rank), sigma: sigma.slice(0, rank), Vt: Vt.slice(0, rank) };
}

/** The Moore–Penrose inverse A⁺ = Σ vᵢuᵢᵀ/σᵢ, summed over the σᵢ that are not zero. */
export function pseudoInverse<T>(F: Arithmetic<T>, A: Rows<T>): Rows<T> {
  const { Ut, sigma, Vt } = compactSvd(F, A);
  const inverse = F.zeroMatrix(A[0].length, A.length);
  const overSigma = Ut.map((u, i) => scaled(F, F.div(F.one, sigma[i]), u));
  F.addOuterProducts(Vt, overSigma, inverse);
  return inverse;
}

/** x − ΘΘ⁺x, where the columns of Θ are `span`. For an orthonormal basis V of it, ΘΘ⁺ = VᵀV. */
const residual = <T>(F: Arithmetic<T>, span: Rows<T>, x: Vector<T>): Vector<T> =>
  residualOf(F, [x], compactSvd(F, span).Vt)[0];

/** ΘΘ⁺x, the point of the subspace that is closest to x. */
export const project = <T>(F: Arithmetic<T>, span: Rows<T>, x: Vector<T>): Vector<T> =>
  difference(F, x, residual(F, span, x));

/** ‖x − ΘΘ⁺x‖ */
export const distanceToSubspace = <T>(F: Arithmetic<T>, span: Rows<T>, x: Vector<T>): T =>
  F.norm(residual(F, span, x));
