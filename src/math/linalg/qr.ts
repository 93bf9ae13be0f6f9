import type { Arithmetic, Rows, Vector } from "./arithmetic.js";
import { columnCount, inGroups } from "./matrix.js";

/** Rows taken in at a time: few enough to stay in the processor's cache while they are worked on. */
const BLOCK = 256;
/** Reflections applied together, as matrix products. */
const PANEL = 4;

/** The reflection I − τ·uuᵀ with u = (1, v), which takes (head, tail) to (image, 0). */
interface Reflection<T> {
  tau: T;
  v: Vector<T>;
  image: T;
}

/** Householder's reflection for the vector (head, tail). It overwrites `tail` with v. */
export function householder<T>(F: Arithmetic<T>, head: T, tail: Vector<T>): Reflection<T> {
  const rest = F.norm(tail);
  const length = F.hypot(head, rest);
  // The image lies on the far side from `head`, so that this difference cancels nothing.
  const image = F.less(head, F.zero) ? length : F.neg(length);
  const factor = F.div(F.one, F.sub(head, image));
  if (F.isZero(rest) || !F.isFinite(factor)) return { tau: F.zero, v: tail, image: head };
  F.scale(factor, tail);
  return { tau: F.div(F.sub(image, head), image), v: tail, image };
}

/**
 * The d×d upper triangle R of A = QR, without Q. As RᵀR = AᵀA, it has the singular values and the
 * right singular vectors of A, however many rows A has, and nothing was squared to find it.
 *
 * R starts as zero. Each block of rows is stacked under it and reflected away, column by column.
 */
export function triangularFactor<T>(F: Arithmetic<T>, A: Rows<T>): Rows<T> {
  const d = columnCount(A);
  const R = F.zeroMatrix(d, d);
  for (const block of inGroups(A, BLOCK)) {
    const columns = F.transpose(block);
    for (let first = 0; first < d; first += PANEL) {
      const end = Math.min(first + PANEL, d);
      const panel: Reflection<T>[] = [];
      for (let j = first; j < end; j++) {
        const reflection = householder(F, R[j][j], columns[j]);
        R[j][j] = reflection.image;
        reflect(F, [reflection], R.slice(j, j + 1), columns.slice(j + 1, end), j + 1);
        panel.push(reflection);
      }
      reflect(F, panel, R.slice(first, end), columns.slice(end), end);
    }
  }
  return R;
}

/**
 * Applies reflections in turn to the stacked columns from `offset` on: `heads` are the rows of R
 * that they meet, and `tails` the columns of the block. Reflection i adds wᵢ·uᵢ to a column c,
 * where wᵢ = −τᵢ·uᵢ·(c + Σ wₗuₗ), summed over the reflections l before it.
 */
function reflect<T>(
  F: Arithmetic<T>,
  reflections: Reflection<T>[],
  heads: Rows<T>,
  tails: Rows<T>,
  offset: number,
): void {
  if (tails.length === 0) return;
  const V = reflections.map(({ v }) => v);
  const W = F.dots(V, tails);
  reflections.forEach(({ tau, v }, i) => {
    const [w, head] = [W[i], heads[i]];
    for (let l = 0; l < i; l++) F.axpy(F.dot(v, V[l]), W[l], w);
    for (let j = 0; j < w.length; j++) {
      w[j] = F.neg(F.mul(tau, F.add(head[offset + j], w[j])));
      head[offset + j] = F.add(head[offset + j], w[j]);
    }
  });
  F.addOuterProducts(W, V, tails);
}
