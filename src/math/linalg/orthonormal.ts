import type { Arithmetic, Rows, Vector } from "./arithmetic.js";
import { columnCount, scaleRows } from "./matrix.js";
import { argMin } from "./vector.js";

/** A ← A − AQᵀQ: each row of A loses its part along the orthonormal rows of Q. */
export function projectOut<T>(F: Arithmetic<T>, Q: Rows<T>, A: Rows<T>): void {
  const parts = F.dots(Q, A);
  scaleRows(F, F.neg(F.one), parts);
  F.addOuterProducts(parts, Q, A);
}

/** A − AQᵀQ, as a new matrix. */
export function residualOf<T>(F: Arithmetic<T>, A: Rows<T>, Q: Rows<T>): Rows<T> {
  const rest = F.matrix(A);
  projectOut(F, Q, rest);
  return rest;
}

/**
 * Gram–Schmidt: orthonormal rows whose first i span the first i rows of A, for every i. A row that
 * depends on those before it is replaced by a new direction, so there are as many rows as A has.
 * They are also made perpendicular to the orthonormal rows of `against`.
 */
export function orthonormalize<T>(F: Arithmetic<T>, A: Rows<T>, against: Rows<T> = []): Rows<T> {
  const Q = [...against];
  if (Q.length + A.length > columnCount(A) && A.length > 0) {
    throw new RangeError(`No ${Q.length + A.length} vectors of this length are orthonormal.`);
  }
  for (const row of F.matrix(A)) {
    Q.push(makePerpendicular(F, Q, row) ? row : newDirection(F, Q, row.length));
  }
  return Q.slice(against.length);
}

/**
 * Turns x into a unit vector perpendicular to Q, or returns false if x lies in the span of Q.
 * When projecting cancels much of x, rounding is a large share of what is left, so project again.
 * If that cancels too, all of it was rounding: "twice is enough" (Kahan and Parlett).
 */
function makePerpendicular<T>(F: Arithmetic<T>, Q: Rows<T>, x: Vector<T>): boolean {
  F.scale(F.div(F.one, F.magnitude(F.norm(x))), x);
  for (let pass = 1; pass <= 2; pass++) {
    const before = F.norm(x);
    projectOut(F, Q, [x]);
    const after = F.norm(x);
    if (F.atMost(after, F.mul(F.mul(F.epsilon, F.epsilon), before))) return false;
    if (F.less(F.mul(F.from("0.7"), before), after)) {
      F.scale(F.div(F.one, after), x);
      return true;
    }
  }
  return false;
}

/** A unit vector perpendicular to Q, made from the coordinate axis farthest from Q's span. */
function newDirection<T>(F: Arithmetic<T>, Q: Rows<T>, length: number): Vector<T> {
  const shadows = F.transpose(Q).map((column) => F.dot(column, column));
  const axis = F.zeros(length);
  axis[argMin(F, shadows)] = F.one;
  makePerpendicular(F, Q, axis);
  return axis;
}
