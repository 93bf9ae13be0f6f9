/** The little arithmetic on columns that retracing a PCA needs. It is all in doubles. */
import { lengths } from "../../../spec/notation/algebra.js";
import { Matrix } from "../../../spec/notation/matrix.js";

export const total = (values: number[]): number => values.reduce((a, b) => a + b, 0);

/** About the first value, so that the average of equal values is exact. */
export const average = (values: number[]): number =>
  values[0] + total(values.map((x) => x - values[0])) / values.length;

export const inDoubles = (A: Matrix): Matrix => (A.digits ? new Matrix(A.toNumbers()) : A);

export const cellsOf = (A: Matrix): number[][] => A.cells as number[][];
export const columnsOf = (A: Matrix): number[][] => cellsOf(A.T);

/** A long table is far quicker to work on as a few columns than as many rows. */
export const byColumns = (A: Matrix): Matrix =>
  A.rows > A.columns ? new Matrix(columnsOf(A)).T : A;

/** A·B, a column at a time. */
export function product(A: Matrix, B: Matrix): Matrix {
  if (A.rows <= A.columns || A.columns !== B.rows) return A.times(B);
  const terms = columnsOf(A);
  const combined = (weights: number[]): number[] => {
    const sum = terms[0].map((x) => weights[0] * x);
    for (let j = 1; j < terms.length; j++) {
      for (let i = 0, term = terms[j], weight = weights[j]; i < sum.length; i++)
        sum[i] += weight * term[i];
    }
    return sum;
  };
  return new Matrix(columnsOf(B).map(combined), undefined, A.rows).T;
}

export const mapped = (A: Matrix, change: (x: number, i: number, j: number) => number): Matrix =>
  A.map((x, i, j) => change(+x, i, j));

export const less = (A: Matrix, list: number[]): Matrix => mapped(A, (x, _, j) => x - list[j]);
export const plus = (A: Matrix, list: number[]): Matrix => mapped(A, (x, _, j) => x + list[j]);
export const times = (A: Matrix, list: number[]): Matrix => mapped(A, (x, _, j) => x * list[j]);
export const over = (A: Matrix, list: number[]): Matrix =>
  list.every((x) => x === 1) ? A : mapped(A, (x, _, j) => x / list[j]);

export const meansOf = (A: Matrix): number[] => columnsOf(A).map(average);
export const lengthsOf = (A: Matrix): number[] => cellsOf(lengths(A))[0];

/** Each column at length 1, unless it is zero. */
export const unit = (A: Matrix): Matrix =>
  over(
    A,
    lengthsOf(A).map((length) => length || 1),
  );

/** For each column, the factor that brings that of A nearest to that of B. */
export function factorsTo(A: Matrix, B: Matrix): number[] {
  const [as, bs] = [columnsOf(unit(A)), columnsOf(B)];
  return lengthsOf(A).map((length, j) => total(as[j].map((a, i) => a * bs[j][i])) / (length || 1));
}

/** A with each column turned, if need be, to point as that of B does. */
export const turnedTo = (A: Matrix, B: Matrix): Matrix =>
  times(
    A,
    factorsTo(A, B).map((factor) => (factor < 0 ? -1 : 1)),
  );

export function someRows(A: Matrix, isKept: (i: number) => boolean): Matrix {
  const kept = Array.from({ length: A.rows }, (_, i) => i).filter(isKept);
  return new Matrix(columnsOf(A).map((column) => kept.map((i) => column[i]))).T;
}

export const indexOfLargest = (values: number[]): number =>
  values.reduce((at, value, i) => (value > values[at] ? i : at), 0);
