/** Plain arrays, so that a step reads as one line of algebra. A matrix is a list of rows. */

export type Floats = number[];
export type FloatRows = Floats[];

export const fill = <T>(length: number, entry: (i: number) => T): T[] =>
  Array.from({ length }, (_, i) => entry(i));

export const ones = (length: number): Floats => fill(length, () => 1);

export const sum = (x: Floats): number => x.reduce((total, value) => total + value, 0);
export const average = (x: Floats): number => sum(x) / x.length;
export const cumulative = (x: Floats): Floats => x.map((_, i) => sum(x.slice(0, i + 1)));
export const shares = (x: Floats): Floats => times(x, 1 / sum(x));
export const isConstant = (x: Floats): boolean => x.every((value) => value === x[0]);
export const indexOfLargest = (x: Floats): number => x.indexOf(Math.max(...x));

export function dot(x: Floats, y: Floats): number {
  let total = 0;
  for (let i = 0; i < x.length; i++) total += x[i] * y[i];
  return total;
}

export const length = (x: Floats): number => Math.hypot(...x);
export const times = (x: Floats, factor: number): Floats => x.map((value) => value * factor);
export const plus = (x: Floats, y: Floats): Floats => x.map((value, i) => value + y[i]);
export const minus = (x: Floats, y: Floats): Floats => x.map((value, i) => value - y[i]);
export const unit = (x: Floats): Floats => times(x, 1 / length(x));

export const mapCells = (
  A: FloatRows,
  f: (cell: number, i: number, j: number) => number,
): FloatRows => A.map((row, i) => row.map((cell, j) => f(cell, i, j)));

export const transpose = (A: FloatRows): FloatRows =>
  (A[0] ?? []).map((_, j) => A.map((row) => row[j]));
export const identity = (size: number): FloatRows =>
  fill(size, (i) => fill(size, (j) => +(i === j)));

/** A·Bᵀ: every row of A against every row of B. */
export const dots = (A: FloatRows, B: FloatRows): FloatRows =>
  A.map((a) => B.map((b) => dot(a, b)));

/** AᵀA. */
export function scatterMatrix(A: FloatRows): FloatRows {
  const columns = transpose(A);
  return dots(columns, columns);
}

export const shift = (A: FloatRows, by: Floats): FloatRows => A.map((row) => plus(row, by));
export const centre = (A: FloatRows, on: Floats): FloatRows => A.map((row) => minus(row, on));
export const multiplyColumns = (A: FloatRows, by: Floats): FloatRows =>
  mapCells(A, (x, _, j) => x * by[j]);
export const divideColumns = (A: FloatRows, by: Floats): FloatRows =>
  mapCells(A, (x, _, j) => x / by[j]);

/** Averages the offsets from the first row, so that a constant column's mean is exact. */
export const columnMeans = (A: FloatRows): Floats => transpose(A).map((x) => x[0] + meanOffset(x));
const meanOffset = (x: Floats): number => average(x.map((value) => value - x[0]));

/** Takes each column's own mean off it. */
export const centreColumns = (A: FloatRows): FloatRows => centre(A, columnMeans(A));

/** Takes each row's own mean off it. */
export function centreRows(A: FloatRows): FloatRows {
  const means = A.map(average);
  return mapCells(A, (x, i) => x - means[i]);
}

/** √(Σx² / divisor) of each column, or 1 for a column of zeros. */
export const columnSpreads = (A: FloatRows, divisor: number): Floats =>
  transpose(A).map((x) => Math.sqrt(dot(x, x) / divisor) || 1);

/** The rows in consecutive pieces of the given sizes. */
export function split(A: FloatRows, sizes: number[] = [A.length]): FloatRows[] {
  return cumulative(sizes).map((end, i) => A.slice(end - sizes[i], end));
}

/** Copies `values` over the cells of `target`, as an in-place operation would. */
export function overwrite(target: FloatRows, values: FloatRows): void {
  values.forEach((row, i) => Object.assign(target[i], row));
}
