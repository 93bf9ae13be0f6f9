import type { Arithmetic, Rows } from "./arithmetic.js";
import { apply, identity, rescaled } from "./matrix.js";
import { householder } from "./qr.js";
import { descendingOrder, max, square } from "./vector.js";

/** S = Σ λᵢvᵢvᵢᵀ with λ₁ ≥ λ₂ ≥ … and orthonormal vᵢ, one a row. */
export interface Eigen<T> {
  values: T[];
  vectors: Rows<T>;
}

/** QSQᵀ, a symmetric matrix that is zero but for its diagonal and the cells next to it. */
interface Tridiagonal<T> {
  diagonal: T[];
  offDiagonal: T[];
  Q: Rows<T>;
}

/** Wilkinson's shift converges cubically as a rule: two or three steps for each eigenvalue. */
const MOST_STEPS = 100;

/**
 * The k leading eigenpairs of a symmetric matrix, each eigenvalue to within a few ε·‖S‖.
 * Reflections make S tridiagonal, and QR steps then drive its off-diagonal to zero.
 */
export function symmetricEigen<T>(F: Arithmetic<T>, S: Rows<T>, k: number = S.length): Eigen<T> {
  const { unit, B } = rescaled(F, S);
  const form = tridiagonalize(F, B);
  const { diagonal, offDiagonal, Q } = form;
  // The problem deflates, or splits in two, where an off-diagonal cell is negligible. That is
  // judged against the whole matrix: the cell may never become small next to tiny neighbours.
  const size = [...diagonal, ...offDiagonal].reduce((most, x) => max(F, most, F.abs(x)), F.zero);
  const negligible = F.mul(F.add(size, size), F.epsilon);
  const deflatesAfter = (i: number): boolean => F.atMost(F.abs(offDiagonal[i]), negligible);

  for (let last = S.length - 1; last > 0; last--) {
    for (let steps = 0; !deflatesAfter(last - 1); steps++) {
      if (steps === MOST_STEPS) throw new Error("The eigenvalues did not converge.");
      let first = last - 1;
      while (first > 0 && !deflatesAfter(first - 1)) first--;
      qrStep(F, form, first, last);
    }
  }

  const order = descendingOrder(F, diagonal).slice(0, k);
  return { values: order.map((i) => F.mul(unit, diagonal[i])), vectors: order.map((i) => Q[i]) };
}

/** Reflects all but one cell of the last row away, on both sides, and goes on with the rest. */
function tridiagonalize<T>(F: Arithmetic<T>, S: Rows<T>): Tridiagonal<T> {
  const diagonal: T[] = [];
  const offDiagonal: T[] = [];
  const reflections = [];
  for (let m = S.length - 1; m > 0; m--) {
    const { tau, v, image } = householder(F, S[m][m - 1], S[m].slice(0, m - 1));
    const u = F.vector([...v, F.one]);
    diagonal.unshift(S[m][m]);
    offDiagonal.unshift(image);
    reflections.unshift({ tau, u });

    // (I − τuuᵀ)·S·(I − τuuᵀ) = S + uwᵀ + wuᵀ, with p = −τ·Su and w = p − ½τ(p·u)·u.
    const rest = S.slice(0, m);
    const w = apply(F, rest, u);
    F.scale(F.neg(tau), w);
    F.axpy(F.div(F.mul(tau, F.dot(w, u)), F.from(-2)), u, w);
    F.addOuterProducts([u, w], [w, u], rest);
  }
  diagonal.unshift(S[0][0]);

  const Q = identity(F, S.length);
  for (const { tau, u } of reflections) {
    for (const row of Q.slice(0, u.length)) F.axpy(F.neg(F.mul(tau, F.dot(u, row))), u, row);
  }
  return { diagonal, offDiagonal, Q };
}

/**
 * One implicit QR step on rows `first` to `last`. The first rotation is the one that the shifted
 * matrix calls for. It leaves a bulge outside the three diagonals, which the others chase out.
 */
function qrStep<T>(F: Arithmetic<T>, form: Tridiagonal<T>, first: number, last: number): void {
  const { diagonal: a, offDiagonal: b, Q } = form;
  let x = F.sub(a[first], wilkinsonShift(F, a[last - 1], b[last - 1], a[last]));
  let bulge = b[first];
  for (let i = first; i < last; i++) {
    const length = F.hypot(x, bulge);
    if (F.isZero(length)) return;
    const [c, s] = [F.div(x, length), F.div(bulge, length)];
    if (i > first) b[i - 1] = length;

    const r = F.add(F.mul(s, F.sub(a[i + 1], a[i])), F.mul(F.add(c, c), b[i]));
    a[i] = F.add(a[i], F.mul(s, r));
    a[i + 1] = F.sub(a[i + 1], F.mul(s, r));
    x = b[i] = F.sub(F.mul(c, r), b[i]);
    if (i + 1 < last) [bulge, b[i + 1]] = [F.mul(s, b[i + 1]), F.mul(c, b[i + 1])];
    F.rotate(Q[i], Q[i + 1], c, F.neg(s));
  }
}

/** The eigenvalue of [[p, q], [q, r]] nearer to r. */
function wilkinsonShift<T>(F: Arithmetic<T>, p: T, q: T, r: T): T {
  const half = F.div(F.sub(p, r), F.from(2));
  const root = F.hypot(half, q);
  const denominator = F.less(half, F.zero) ? F.sub(half, root) : F.add(half, root);
  return F.sub(r, F.div(square(F, q), denominator));
}
