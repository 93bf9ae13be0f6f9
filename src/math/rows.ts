/** Checks on the rows that callers pass. Each throws an InputError that names the cause. */
import { Decimal } from "decimal.js";
import { DECIMAL } from "../core/contract.js";
import { InputError } from "../core/errors.js";
import { refuse } from "../core/options.js";
import type { Arithmetic, Rows } from "./linalg/index.js";

/** Rows of equal length. A number means its exact binary value, a string its exact decimal value. */
export type InputRows<T = never> = readonly ArrayLike<number | string | Decimal | T>[];

/** Returns a result x, unless it has overflowed. */
export function finite<T>(F: Arithmetic<T>, what: string, x: T): T {
  if (F.isFinite(x)) return x;
  throw new InputError(`${what} is too large for float64: use smaller units, or digits.`);
}

/** Throws unless `rows` is an array of rows of `width` cells, by default as many as the first has. */
function demandRows(rows: InputRows<unknown>, width?: number): void {
  if (!Array.isArray(rows)) refuse("The data", "an array of rows", rows);
  width ??= rows[0]?.length;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    if (typeof row !== "object" || typeof row?.length !== "number") {
      refuse(`Row ${i + 1}`, "an array of numbers", row);
    }
    if (row.length !== width) {
      throw new InputError(`Row ${i + 1} has length ${row.length}, but rows have length ${width}.`);
    }
  }
}

/** Throws unless the data has a column and enough rows. A variance needs two. */
export function demandDataShape(data: InputRows<unknown>, leastRows: 1 | 2 = 2): void {
  demandRows(data);
  if (data.length === 0) throw new InputError("The data is empty: it has no rows.");
  if (data[0].length === 0) throw new InputError("The data is empty: it has no columns.");
  if (data.length < leastRows) {
    throw new InputError("The data has one row; a variance needs at least two.");
  }
}

/** A copy of `rows` in F, once they are known to be finite numbers in rows of `width`. */
export function readRows<T>(F: Arithmetic<T>, rows: InputRows<T>, width?: number): Rows<T> {
  demandRows(rows, width);
  for (let i = 0; i < rows.length; i++) {
    for (let j = 0, row = rows[i]; j < row.length; j++) {
      if (Number.isFinite(row[j]) || isFiniteDecimal(F, row[j])) continue;
      refuse(`Row ${i + 1}, column ${j + 1}`, "a finite number", row[j]);
    }
  }
  return F.matrix(rows as readonly ArrayLike<T>[]);
}

const isFiniteDecimal = <T>(F: Arithmetic<T>, cell: unknown): boolean =>
  (typeof cell === "string" ? DECIMAL.test(cell) : Decimal.isDecimal(cell)) &&
  F.isFinite(F.from(cell as T));

/** The same for data that must not be empty. */
export function readData<T>(F: Arithmetic<T>, data: InputRows<T>, leastRows?: 1 | 2): Rows<T> {
  demandDataShape(data, leastRows);
  return readRows(F, data);
}
