/** The cyclic Jacobi method, which shares no code with the reference's solvers. */
import { identity, scatterMatrix } from "./arrays.js";
import type { Axis } from "./axes.js";

interface JacobiSettings {
  sweeps?: number;
  /** Whether an off-diagonal entry may stay, given the trace of the matrix. */
  negligible?: (entry: number, trace: number) => boolean;
  /** Picks the direction of a rotation; it must not be 0 at 0. */
  sign?: (x: number) => number;
  /** Applied after every operation on the matrices: `Math.fround` gives float32 arithmetic. */
  round?: (x: number) => number;
}

/** The eigenpairs of a positive semi-definite matrix, unsorted (Golub and Van Loan, §8.5). */
export function jacobiAxes(
  symmetric: number[][],
  {
    sweeps = 60,
    negligible = (entry, trace) => entry <= Number.EPSILON * trace,
    sign = (x) => (x < 0 ? -1 : 1),
    round = (x) => x,
  }: JacobiSettings = {},
): Axis[] {
  const A = symmetric.map((row) => [...row]);
  const V = identity(A.length);
  const trace = A.reduce((total, row, i) => total + Math.abs(row[i]), 0);

  /** Turns the plane (p, q) so that A[p][q] becomes zero. */
  function rotate(p: number, q: number): void {
    const cotangent = round(round(A[q][q] - A[p][p]) / (2 * A[p][q]));
    const t = round(sign(cotangent) / (Math.abs(cotangent) + Math.hypot(1, cotangent)));
    const c = round(1 / Math.hypot(1, t));
    const s = round(t * c);
    const [first, second] = [A[p][p] - round(t * A[p][q]), A[q][q] + round(t * A[p][q])];
    for (const M of [A, V]) {
      for (let j = 0; j < M.length; j++) {
        const x = M[p][j];
        const y = M[q][j];
        M[p][j] = round(round(c * x) - round(s * y));
        M[q][j] = round(round(s * x) + round(c * y));
      }
    }
    [A[p][p], A[q][q], A[p][q], A[q][p]] = [round(first), round(second), 0, 0];
    for (let j = 0; j < A.length; j++) {
      A[j][p] = A[p][j];
      A[j][q] = A[q][j];
    }
  }

  for (let sweep = 0, turned = true; turned && sweep < sweeps; sweep++) {
    turned = false;
    for (let p = 0; p < A.length; p++) {
      for (let q = p + 1; q < A.length; q++) {
        if (negligible(Math.abs(A[p][q]), trace)) continue;
        rotate(p, q);
        turned = true;
      }
    }
  }
  return V.map((direction, i) => ({ direction, scatter: A[i][i] }));
}

/** A step that finds the axes by this method, from the scatter matrix of the prepared rows. */
export const byJacobi =
  (settings?: JacobiSettings) =>
  ({ prepared }: { prepared: number[][] }): Axis[] =>
    jacobiAxes(scatterMatrix(prepared), settings);
