/** Sums, norms, means and bases: what statements measure with. No fault is ever planted here. */
import { Matrix } from "./matrix.js";
import { add, divide, log, real, toNumber, type Real } from "./real.js";
import { combined, dots } from "./rows.js";

/** 1, 2, …, n */
export const upTo = (n: number): number[] => Array.from({ length: n }, (_, i) => i + 1);

/** Matrices side by side. Numbers side by side make a list. */
export const beside = (parts: Matrix[]): Matrix =>
  parts[0].with(parts[0].cells.map((_, i) => parts.flatMap((part) => part.cells[i])));

/** The matrix with the shape of A and `value` in every cell. */
export function filled(A: Matrix, value: number): Matrix {
  const cell = real(value, A.digits);
  return A.map(() => cell);
}

/** The diagonal matrix of a list. */
export function diag(list: Matrix): Matrix {
  const [values] = list.cells;
  return list.with(values.map((value, i) => values.map((_, j) => (i === j ? value : 0))));
}

/** The diagonal of a square matrix, as a list. */
export const diagonal = (S: Matrix): Matrix => S.with([S.cells.map((row, i) => row[i])]);

/** The identity with as many columns as A. */
export const identityFor = (A: Matrix): Matrix => diag(A.with([Array(A.columns).fill(1)]));

const total = (values: Real[]): Real => values.reduce(add, 0);

/** The sum of all cells. */
export const sum = (A: Matrix): Matrix => A.number(total(A.cells.map(total)));

/** ‖A‖²: the sum of all squared cells, for points and matrices alike. */
export const squaredNorm = (A: Matrix): Matrix =>
  A.number(total(A.cells.map((row) => dots(row, [row])[0])));

/** ‖A‖: the length of a point, the Frobenius norm of a matrix. */
export const norm = (A: Matrix): Matrix => squaredNorm(A).sqrt();

/** The list of the lengths of the columns, as doubles. */
export const lengths = (A: Matrix): Matrix =>
  new Matrix([A.T.cells.map((column) => new Matrix([column]).size)]);

/** The list of the squared lengths of the rows. */
export const squaredLengths = (A: Matrix): Matrix =>
  A.with([A.cells.map((row) => dots(row, [row])[0])]);

/** One over each cell. */
export const reciprocals = (A: Matrix): Matrix => A.map((x) => divide(real(1, A.digits), x));

/** The natural logarithm of each cell. */
export const logs = (A: Matrix): Matrix => A.map(log);

/** X with the point b added to every row. */
export const shifted = (X: Matrix, b: Matrix): Matrix =>
  new Matrix(
    X.cells.map((row) => combined(row, 1, b.T.cells[0])),
    X.digits,
    X.columns,
  );

/** μ, the mean of the rows, as a point. With weights it is Σwx/Σw. */
export function mean(X: Matrix, weights?: number[]): Matrix {
  if (!weights) return X.with([X.T.cells.map(total)]).over(X.rows).T;
  const w = X.with([weights]);
  return w.times(X).over(sum(w)).T;
}

/** X with μ taken from every row. */
export const centred = (X: Matrix): Matrix => shifted(X, mean(X).times(-1));

/** The variance of a column. For several columns, the sum of their variances. */
export const variance = (X: Matrix): Matrix => squaredNorm(centred(X)).over(X.rows - 1);

/** C, the covariance matrix of the rows. */
export const covariance = (X: Matrix): Matrix =>
  centred(X)
    .T.times(centred(X))
    .over(X.rows - 1);

/** The length of the shortest centred column: zero if some column is constant. */
export const leastSpread = (X: Matrix): number => Math.min(...lengths(centred(X)).toNumbers()[0]);

/** Each column of A projected on the span of the orthonormal columns of Q. */
export const projection = (A: Matrix, Q: Matrix): Matrix => Q.times(Q.T.times(A));

/** The squared lengths of the rows' residuals, ‖X − XΘΘᵀ‖², for orthonormal Θ. */
export const loss = (X: Matrix, Θ: Matrix): Matrix => squaredNorm(X.minus(X.times(Θ).times(Θ.T)));

/** Gram–Schmidt on the columns. One that depends on those before it gives way to a coordinate axis. */
export function orthonormal(A: Matrix): Matrix {
  return A.T.points().reduce((Q, column) => {
    const outside = (v: Matrix): Matrix => v.minus(projection(v, Q));
    const isNew = (v: Matrix): boolean => outside(v).size > 1e-6 * v.size;
    const v = isNew(column) ? column : identityFor(A.T).points().filter(isNew)[0];
    // The second pass removes what rounding left behind in the first.
    const q = outside(outside(v));
    return beside([Q, q.over(norm(q))]);
  }, A.first(0));
}

/** The least step down among the first k + 1 values of a descending list. */
export const leastGap = (λ: Matrix, k: number): number =>
  Math.min(...upTo(k).map((j) => λ.nth(j).minus(λ.nth(j + 1)).size));

/** v and −v are the same axis. This is the diagonal of ±1 that turns A's columns towards B's. */
export const signsTowards = (A: Matrix, B: Matrix): Matrix =>
  diag(diagonal(A.T.times(B)).map((overlap) => (toNumber(overlap) < 0 ? -1 : 1)));

/** X = U·diag(σ)·Vᵀ, with min(n, d) singular values. */
export type SvdFactors = Record<"U" | "σ" | "V", Matrix>;

/** Xₖ = UₖΣₖVₖᵀ: the first k terms of an SVD. */
export const truncated = ({ U, σ, V }: SvdFactors, k: number): Matrix =>
  U.first(k)
    .times(diag(σ.first(k)))
    .times(V.first(k).T);

/** ΘΛΘᵀ: the covariance that these axes and variances stand for. */
export const recomposed = ({ Θ, λ }: Record<"Θ" | "λ", Matrix>): Matrix =>
  Θ.times(diag(λ)).times(Θ.T);
