import type { Arithmetic, Rows } from "./arithmetic.js";
import { symmetricEigen } from "./eigen.js";
import { columnCount, identity, multiply, rescaled } from "./matrix.js";
import { orthonormalize } from "./orthonormal.js";
import { triangularFactor } from "./qr.js";
import { descendingOrder, max, scaled, square } from "./vector.js";

/** Singular values σ₁ ≥ σ₂ ≥ … ≥ 0 and their orthonormal right singular vectors, one a row. */
export interface SingularAxes<T> {
  sigma: T[];
  Vt: Rows<T>;
}

/** A = UΣVᵀ = Σ σᵢuᵢvᵢᵀ over min(n, d) terms, where uᵢ is `Ut[i]` and vᵢ is `Vt[i]`. */
export interface ReducedSvd<T> extends SingularAxes<T> {
  Ut: Rows<T>;
}

/** The singular value decomposition. */
export function svd<T>(F: Arithmetic<T>, A: Rows<T>): ReducedSvd<T> {
  if (A.length <= columnCount(A)) return jacobi(F, A, identity(F, A.length));
  const { Ut, sigma, Vt } = svd(F, F.transpose(A));
  return { Ut: Vt, sigma, Vt: Ut };
}

/** The first k terms of the SVD without U, which is all that PCA needs and far less work. */
export function singularAxes<T>(F: Arithmetic<T>, A: Rows<T>, k: number): SingularAxes<T> {
  if (A.length < columnCount(A)) {
    const { sigma, Vt: Ut } = singularAxes(F, F.transpose(A), k);
    return { sigma, Vt: rightFromLeft(F, A, Ut) };
  }
  const { sigma, Vt } = jacobi(F, nearlyPerpendicular(F, triangularFactor(F, A)), []);
  return { sigma: sigma.slice(0, k), Vt: Vt.slice(0, k) };
}

/**
 * A head start for Jacobi, worth its cost beyond a few rows: the eigenvectors of RRᵀ are a rough U.
 * However rough, they are orthonormal, so UᵀR has exactly the singular values and axes of R.
 */
function nearlyPerpendicular<T>(F: Arithmetic<T>, R: Rows<T>): Rows<T> {
  if (R.length < 12) return R;
  const { B } = rescaled(F, R);
  return multiply(F, symmetricEigen(F, F.dots(B, B)).vectors, R);
}

/** UᵀA = ΣVᵀ, so the right singular vectors are the directions of the rows of UᵀA. */
export const rightFromLeft = <T>(F: Arithmetic<T>, A: Rows<T>, Ut: Rows<T>): Rows<T> =>
  orthonormalize(F, multiply(F, Ut, A));

/** Convergence is quadratic, so a dozen sweeps or two are enough at any precision. */
const MOST_SWEEPS = 100;

/**
 * One-sided Jacobi (Hestenes): rotate pairs of rows of A until all are perpendicular. They are then
 * the rows σᵢvᵢᵀ of UᵀA. The same rotations turn `Ut` from the identity into Uᵀ; pass no rows to
 * do without it. Rotations never mix columns, so a column in tiny units keeps its digits.
 */
function jacobi<T>(F: Arithmetic<T>, A: Rows<T>, Ut: Rows<T>): ReducedSvd<T> {
  const { unit, B } = rescaled(F, A);
  for (let sweeps = 0; sweep(F, B, Ut) > 0; sweeps++) {
    if (sweeps === MOST_SWEEPS) throw new Error("The SVD did not converge.");
  }

  const lengths = squaredLengths(F, B).map((value) => F.sqrt(value));
  const order = descendingOrder(F, lengths);
  const axes = order
    .filter((i) => !F.isZero(lengths[i]))
    .map((i) => scaled(F, F.div(F.one, lengths[i]), B[i]));
  const nullAxes = orthonormalize(F, F.zeroMatrix(B.length - axes.length, columnCount(B)), axes);
  return {
    Ut: Ut.map((_, i) => Ut[order[i]]),
    sigma: order.map((i) => F.mul(unit, lengths[i])),
    Vt: [...axes, ...nullAxes],
  };
}

/** Makes each pair of rows perpendicular in turn, and returns how many pairs needed it. */
function sweep<T>(F: Arithmetic<T>, B: Rows<T>, Ut: Rows<T>): number {
  const squares = squaredLengths(F, B);
  const order = descendingOrder(F, squares).filter((i) => !F.isZero(squares[i]));
  // A cosine below √d·ε is the rounding of the dot product that measures it.
  const leastSquaredCosine = F.mul(F.from(4 + columnCount(B)), square(F, F.epsilon));
  let rotations = 0;
  order.forEach((i, position) => {
    for (const j of order.slice(position + 1)) {
      const [a, b, overlap] = [squares[i], squares[j], F.dot(B[i], B[j])];
      if (!F.less(F.mul(leastSquaredCosine, F.mul(a, b)), square(F, overlap))) continue;

      // The tangent of the angle is the smaller root of overlap·t² + (b − a)·t − overlap = 0.
      const [gap, twice] = [F.sub(b, a), F.add(overlap, overlap)];
      const root = F.hypot(gap, twice);
      const t = F.div(twice, F.less(F.zero, gap) ? F.add(gap, root) : F.sub(gap, root));
      const c = F.div(F.one, F.hypot(F.one, t));
      const s = F.mul(c, t);
      F.rotate(B[i], B[j], c, s);
      if (Ut.length > 0) F.rotate(Ut[i], Ut[j], c, s);
      squares[i] = max(F, F.zero, F.sub(a, F.mul(t, overlap)));
      squares[j] = max(F, F.zero, F.add(b, F.mul(t, overlap)));
      rotations++;
    }
  });
  return rotations;
}

/** A dependent row shrinks with every sweep and never turns perpendicular. At ε⁴ it counts as 0. */
function squaredLengths<T>(F: Arithmetic<T>, B: Rows<T>): T[] {
  const least = square(F, square(F, square(F, F.epsilon)));
  return B.map((row) => F.dot(row, row)).map((value) => (F.less(value, least) ? F.zero : value));
}
