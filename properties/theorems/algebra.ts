/** The notation of the theorems. These are the measuring instruments: no fault is planted here. */
import * as linalg from "../../src/math/linalg/index.js";
import { compactSvd } from "../../src/math/reference/subspace.js";
import type { Matrix } from "./matrix.js";

/** 1, 2, …, n */
export const upTo = (n: number): number[] => Array.from({ length: n }, (_, i) => i + 1);

/** Matrices side by side. Numbers side by side make a list. */
export const beside = (parts: Matrix[]): Matrix =>
  parts[0].with(parts[0].cells.map((_, i) => parts.flatMap((part) => [...part.cells[i]])));

/** The matrix with the shape of A and `value` in every cell. */
export const filled = (A: Matrix, value: number): Matrix =>
  A.with(A.cells.map((row) => Array(row.length).fill(value)));

/** The identity with as many columns as A. */
export const identityFor = (A: Matrix): Matrix => A.with(linalg.identity(A.F, A.columns));

/** The diagonal matrix of a list. */
export function diag(list: Matrix): Matrix {
  const values = [...list.cells[0]];
  return list.with(values.map((value, i) => values.map((_, j) => (i === j ? value : 0))));
}

/** The diagonal of a square matrix, as a list. */
export const diagonal = (S: Matrix): Matrix => S.with([S.cells.map((row, i) => row[i])]);

/** The sum of all cells. */
export function sum(A: Matrix): Matrix {
  const cells = A.cells.flatMap((row) => [...row]);
  return A.with([[linalg.sum(A.F, cells)]]);
}

/** ‖A‖²: the sum of all squared cells, for points and matrices alike. */
export const squaredNorm = (A: Matrix): Matrix => sum(A.squared());

/** ‖A‖: the length of a point, the Frobenius norm of a matrix. */
export const norm = (A: Matrix): Matrix => squaredNorm(A).sqrt();

/** ‖A‖₂: the most that A stretches a unit vector. */
export const spectralNorm = (A: Matrix): Matrix => eigenvalues(A.T.times(A)).nth(1).sqrt();

/** The eigenvalues of a symmetric matrix, largest first. */
export const eigenvalues = (S: Matrix): Matrix =>
  S.with([linalg.symmetricEigen(S.F, S.cells).values]);

/** The singular values that are not zero, largest first. */
const positiveSingularValues = (A: Matrix): Matrix => A.with([compactSvd(A.F, A.cells).sigma]);

export const rank = (A: Matrix): number => positiveSingularValues(A).columns;

/** κ, the largest singular value over the least positive one: inverting magnifies errors by it. */
export function condition(A: Matrix): number {
  const σ = positiveSingularValues(A);
  return σ.columns === 0 ? 1 : σ.nth(1).size / σ.nth(σ.columns).size;
}

/** Gram–Schmidt on the columns. One that depends on those before it is given a new direction. */
export const orthonormal = (A: Matrix): Matrix => A.with(linalg.orthonormalize(A.F, A.T.cells)).T;

export interface Angle {
  cos: number;
  tan: Matrix;
}

/** The largest angle between the spans of two orthonormal bases. */
export function largestAngle(P: Matrix, Q: Matrix): Angle {
  const sin = spectralNorm(Q.minus(P.times(P.T.times(Q))));
  const cos = positiveSingularValues(P.T.times(Q)).nth(Q.columns);
  return { cos: cos.size, tan: sin.over(cos) };
}

/** X with the point b added to every row. */
export const shifted = (X: Matrix, b: Matrix): Matrix => X.plus(filled(X.nth(1), 1).times(b.T));

/** μ, the mean of the rows, as a point. */
export const mean = (X: Matrix): Matrix => X.T.times(filled(X.nth(1), 1)).over(X.rows);

/** X with μ taken from every row. */
export const centred = (X: Matrix): Matrix => shifted(X, mean(X).times(-1));

/** The variance of a column. For several columns, the sum of their variances. */
export const variance = (X: Matrix): Matrix => squaredNorm(centred(X)).over(X.rows - 1);

/** The squared lengths of the rows' residuals, ‖X − XΘΘᵀ‖², for orthonormal Θ. */
export const loss = (X: Matrix, Θ: Matrix): Matrix => squaredNorm(X.minus(X.times(Θ).times(Θ.T)));

/** The least step down among the first k + 1 values of a descending list. */
export const leastGap = (λ: Matrix, k: number): number =>
  Math.min(...upTo(k).map((j) => λ.nth(j).minus(λ.nth(j + 1)).size));

/** v and −v are the same axis. This is the diagonal of ±1 that turns A's columns towards B's. */
export function signsTowards(A: Matrix, B: Matrix): Matrix {
  const [overlaps] = diagonal(A.T.times(B)).toNumbers();
  return diag(A.with([overlaps.map((overlap) => (overlap < 0 ? -1 : 1))]));
}

/** The length of the shortest centred column: zero if some column is constant. */
export const leastSpread = (X: Matrix): number =>
  Math.min(
    ...centred(X)
      .T.points()
      .map((column) => column.size),
  );
