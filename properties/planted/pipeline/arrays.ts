/** Plain arrays, so that a step reads as one line of algebra. A matrix is a list of rows. */

export const fill = <T>(length: number, entry: (i: number) => T): T[] =>
  Array.from({ length }, (_, i) => entry(i));

export const ones = (length: number): number[] => fill(length, () => 1);

export const sum = (x: number[]): number => x.reduce((total, value) => total + value, 0);
export const average = (x: number[]): number => sum(x) / x.length;
export const cumulative = (x: number[]): number[] => x.map((_, i) => sum(x.slice(0, i + 1)));
export const shares = (x: number[]): number[] => times(x, 1 / sum(x));
export const isConstant = (x: number[]): boolean => x.every((value) => value === x[0]);
export const indexOfLargest = (x: number[]): number => x.indexOf(Math.max(...x));

export function dot(x: number[], y: number[]): number {
  let total = 0;
  for (let i = 0; i < x.length; i++) total += x[i] * y[i];
  return total;
}

export const length = (x: number[]): number => Math.hypot(...x);
export const times = (x: number[], factor: number): number[] => x.map((value) => value * factor);
export const plus = (x: number[], y: number[]): number[] => x.map((value, i) => value + y[i]);
export const minus = (x: number[], y: number[]): number[] => x.map((value, i) => value - y[i]);
export const unit = (x: number[]): number[] => times(x, 1 / length(x));

export const mapCells = (
  A: number[][],
  f: (cell: number, i: number, j: number) => number,
): number[][] => A.map((row, i) => row.map((cell, j) => f(cell, i, j)));

export const transpose = (A: number[][]): number[][] =>
  (A[0] ?? []).map((_, j) => A.map((row) => row[j]));
export const identity = (size: number): number[][] =>
  fill(size, (i) => fill(size, (j) => +(i === j)));

/** A·Bᵀ: every row of A against every row of B. */
export const dots = (A: number[][], B: number[][]): number[][] =>
  A.map((a) => B.map((b) => dot(a, b)));

/** AᵀA. */
export function scatterMatrix(A: number[][]): number[][] {
  const columns = transpose(A);
  return dots(columns, columns);
}

export const shift = (A: number[][], by: number[]): number[][] => A.map((row) => plus(row, by));
export const centre = (A: number[][], on: number[]): number[][] => A.map((row) => minus(row, on));
export const multiplyColumns = (A: number[][], by: number[]): number[][] =>
  mapCells(A, (x, _, j) => x * by[j]);
export const divideColumns = (A: number[][], by: number[]): number[][] =>
  mapCells(A, (x, _, j) => x / by[j]);

/** Averages the offsets from the first row, so that a constant column's mean is exact. */
export const columnMeans = (A: number[][]): number[] =>
  transpose(A).map((x) => x[0] + meanOffset(x));
const meanOffset = (x: number[]): number => average(x.map((value) => value - x[0]));

/** Takes each column's own mean off it. */
export const centreColumns = (A: number[][]): number[][] => centre(A, columnMeans(A));

/** Takes each row's own mean off it. */
export function centreRows(A: number[][]): number[][] {
  const means = A.map(average);
  return mapCells(A, (x, i) => x - means[i]);
}

/** √(Σx² / divisor) of each column, or 1 for a column of zeros. */
export const columnSpreads = (A: number[][], divisor: number): number[] =>
  transpose(A).map((x) => Math.sqrt(dot(x, x) / divisor) || 1);

/** The rows in consecutive pieces of the given sizes. */
export function split(A: number[][], sizes: number[] = [A.length]): number[][][] {
  return cumulative(sizes).map((end, i) => A.slice(end - sizes[i], end));
}

/** Copies `values` over the cells of `target`, as an in-place operation would. */
export function overwrite(target: number[][], values: number[][]): void {
  values.forEach((row, i) => Object.assign(target[i], row));
}
