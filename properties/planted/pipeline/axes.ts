/** The decompositions of src/math/linalg, on plain arrays. */
import * as linalg from "../../../src/math/linalg/index.js";
import { dot, dots, scatterMatrix, transpose } from "./arrays.js";

const F = linalg.float64;

/** A unit vector, and the sum of squares σ² of the data along it. */
export interface Axis {
  direction: number[];
  scatter: number;
}

export const byVariance = (a: Axis, b: Axis): number => b.scatter - a.scatter;

/** Whether the data has nothing but rounding along the axis. */
export const isNull = ({ scatter }: Axis, { total }: { total: number }): boolean =>
  scatter <= 1e-28 * total;

/** The min(n, d) axes of Z, from its SVD. */
export function singularAxes(Z: number[][]): Axis[] {
  const { sigma, Vt } = linalg.singularAxes(F, F.matrix(Z), Math.min(Z.length, Z[0].length));
  return Vt.map((v, i) => ({ direction: Array.from(v), scatter: sigma[i] ** 2 }));
}

/** The eigenpairs of a symmetric matrix, largest first. */
export function eigenAxes(symmetric: number[][]): Axis[] {
  const { values, vectors } = linalg.symmetricEigen(F, F.matrix(symmetric));
  return vectors.map((v, i) => ({ direction: Array.from(v), scatter: values[i] }));
}

/** The axes of Z from ZᵀZ or, for wide data, from the smaller ZZᵀ, whose u gives v ∝ Zᵀu. */
export function covarianceAxes(
  Z: number[][],
  solve = eigenAxes,
  normalise = orthonormalise,
): Axis[] {
  if (Z.length >= Z[0].length) return solve(scatterMatrix(Z));
  const left = solve(dots(Z, Z)).sort(byVariance);
  const columns = transpose(Z);
  const right = normalise(left.map(({ direction: u }) => columns.map((x) => dot(x, u))));
  return left.map(({ scatter }, i) => ({ direction: right[i], scatter }));
}

/** Gram–Schmidt. A row that depends on the earlier ones gives way to a new direction. */
export const orthonormalise = (rows: number[][], against: number[][] = []): number[][] =>
  linalg.toArrays(linalg.orthonormalize(F, F.matrix(rows), F.matrix(against)));

/** The unit vector nearest to x that is perpendicular to an orthonormal basis. */
export const perpendicular = (x: number[], basis: number[][]): number[] =>
  orthonormalise([x], basis)[0];
