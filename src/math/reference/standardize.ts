/** Centring, scaling and whitening. Rows are overwritten, so a fit holds one copy of the data. */
import { meanRow, type Arithmetic, type Rows, type Vector } from "../linalg/index.js";
import { finite } from "../rows.js";
import type { RowWeights } from "./weights.js";

/** A change to each column that was fitted to the data, and can be made to other rows too. */
export interface ColumnMap<T> {
  /** What each column is shifted or divided by, if anything. */
  by?: Vector<T>;
  apply(rows: Rows<T>): Rows<T>;
  undo(rows: Rows<T>): Rows<T>;
}

export const unchanged = <T>(): ColumnMap<T> => ({ apply: (rows) => rows, undo: (rows) => rows });

/** The map that subtracts this point from each row. */
export function shiftBy<T>(F: Arithmetic<T>, point: Vector<T>): Required<ColumnMap<T>> {
  const add = (sign: T, rows: Rows<T>): Rows<T> => {
    for (const row of rows) F.axpy(sign, point, row);
    return rows;
  };
  return { by: point, apply: (rows) => add(F.neg(F.one), rows), undo: (rows) => add(F.one, rows) };
}

/**
 * Subtracts the mean in two parts: the first row, then the mean of what is left. Nearby numbers
 * subtract exactly, so a large offset costs no digits. A constant column becomes exactly zero,
 * even a column of 0.1s, whose computed mean is not 0.1.
 */
export function centerColumns<T>(
  F: Arithmetic<T>,
  X: Rows<T>,
  mean: (rows: Rows<T>) => Vector<T> = (rows) => meanRow(F, rows),
): Required<ColumnMap<T>> {
  const first = shiftBy(F, X[0].slice());
  const rest = shiftBy(F, mean(first.apply(X)));
  rest.apply(X);
  return {
    by: rest.undo([first.by.slice()])[0],
    apply: (rows) => rest.apply(first.apply(rows)),
    undo: (rows) => first.undo(rest.undo(rows)),
  };
}

/** Subtracts a point that is given. */
export function centerOn<T>(F: Arithmetic<T>, X: Rows<T>, point: Vector<T>): ColumnMap<T> {
  const shift = shiftBy(F, point);
  shift.apply(X);
  return shift;
}

/** Divides each column x by √(Σwx² / divisor). A column of zeros is divided by 1. */
export function scaleColumns<T>(
  F: Arithmetic<T>,
  X: Rows<T>,
  { divisor, weigh }: RowWeights<T>,
): ColumnMap<T> {
  const root = F.sqrt(divisor);
  const deviations = F.transpose(weigh(X))
    .map((column) => finite(F, "A standard deviation", F.div(F.norm(column), root)))
    .map((deviation) => (F.isZero(deviation) ? F.one : deviation));
  const scaling = divideColumns(F, deviations);
  scaling.apply(X);
  return scaling;
}

/** The map that divides each score by its standard deviation. Scores past the rank become 0. */
export function whiten<T>(F: Arithmetic<T>, sigma: T[], rank: number, divisor: T): ColumnMap<T> {
  const deviations = sigma.map((σ, i) => (i < rank ? F.div(σ, F.sqrt(divisor)) : F.zero));
  return divideColumns(F, deviations);
}

/** The map that divides column j by `divisors[j]`, or makes it zero if that is zero. */
export function divideColumns<T>(F: Arithmetic<T>, divisors: T[]): ColumnMap<T> {
  const by = F.vector(divisors);
  return {
    by,
    apply(rows) {
      for (const row of rows) F.divideEach(row, by);
      return rows;
    },
    undo(rows) {
      for (const row of rows) for (let j = 0; j < by.length; j++) row[j] = F.mul(row[j], by[j]);
      return rows;
    },
  };
}
