import { columnCount, meanRow, type Arithmetic, type Rows, type Vector } from "../linalg/index.js";
import { tooLarge } from "../rows.js";

/** The map x ↦ (x − mean) / scale that was fitted to some data. */
export interface Standardization<T> {
  /** Zeros without centring. */
  mean: Vector<T>;
  /** Ones without scaling. */
  scale: Vector<T>;
  /** Standardises other rows, in place. */
  apply(rows: Rows<T>): Rows<T>;
  /** Takes standardised rows back to the original units, in place. */
  undo(rows: Rows<T>): Rows<T>;
}

/**
 * Centres and scales the columns of X in place.
 *
 * The mean is subtracted in two parts: the first row, then the mean of what is left. Nearby
 * numbers subtract exactly, so a large offset costs no digits and a constant column becomes
 * exactly zero, even one of 0.1s, whose computed mean is not 0.1.
 */
export function standardize<T>(
  F: Arithmetic<T>,
  X: Rows<T>,
  options: { center: boolean; scale: boolean; divisor: T },
): Standardization<T> {
  const d = columnCount(X);
  const minusOne = F.neg(F.one);
  const shift = (rows: Rows<T>, sign: T, by: Vector<T>): void => {
    if (options.center) for (const row of rows) F.axpy(sign, by, row);
  };
  const divide = (rows: Rows<T>): void => {
    if (options.scale) for (const row of rows) F.divideEach(row, scale);
  };

  const origin = options.center ? X[0].slice() : F.zeros(d);
  shift(X, minusOne, origin);
  const rest = options.center ? meanRow(F, X) : F.zeros(d);
  shift(X, minusOne, rest);
  const scale = F.vector(options.scale ? deviations(F, X, options.divisor) : Array(d).fill(F.one));
  if (!F.isFinite(F.norm(scale))) throw tooLarge("A standard deviation");
  divide(X);

  const mean = origin.slice();
  F.axpy(F.one, rest, mean);
  return {
    mean,
    scale,
    apply(rows) {
      shift(rows, minusOne, origin);
      shift(rows, minusOne, rest);
      divide(rows);
      return rows;
    },
    undo(rows) {
      for (const row of rows) for (let j = 0; j < d; j++) row[j] = F.mul(row[j], scale[j]);
      shift(rows, F.one, rest);
      shift(rows, F.one, origin);
      return rows;
    },
  };
}

/** √(Σx² / divisor) for each column. A column of zeros gets 1, and so stays a column of zeros. */
function deviations<T>(F: Arithmetic<T>, X: Rows<T>, divisor: T): T[] {
  const root = F.sqrt(divisor);
  return F.transpose(X)
    .map((column) => F.div(F.norm(column), root))
    .map((deviation) => (F.isZero(deviation) ? F.one : deviation));
}
