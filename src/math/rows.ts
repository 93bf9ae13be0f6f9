/** Checks on the rows that callers pass. Each throws an InputError that names the cause. */
import { Decimal } from "decimal.js";
import { DECIMAL } from "../core/contract.js";
import { InputError } from "../core/errors.js";
import type { Arithmetic, Rows } from "./linalg/index.js";
import { demand } from "../core/options.js";

/** Rows of equal length. A number means its exact binary value, a string its exact decimal value. */
export type InputRows<T = never> = readonly ArrayLike<number | string | Decimal | T>[];

export const tooLarge = (what: string): InputError =>
  new InputError(`${what} is too large for float64: use smaller units, or digits.`);

/** Throws unless `rows` is an array of rows of `width` cells, by default as many as the first has. */
function demandRows(rows: readonly ArrayLike<unknown>[], width?: number): void {
  demand(Array.isArray(rows), "The data", "an array of rows", rows);
  width ??= rows[0]?.length;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    if (typeof row !== "object" || typeof row?.length !== "number") {
      demand(false, `Row ${i + 1}`, "an array of numbers", row);
    }
    if (row.length !== width) {
      throw new InputError(`Row ${i + 1} has length ${row.length}, but rows have length ${width}.`);
    }
  }
}

function demandCells(rows: readonly ArrayLike<unknown>[]): void {
  demandRows(rows);
  if (rows.length === 0) throw new InputError("The data is empty: it has no rows.");
  if (rows[0].length === 0) throw new InputError("The data is empty: it has no columns.");
}

/** The shape of data to fit: at least two rows and one column. */
export function demandDataShape(data: readonly ArrayLike<unknown>[]): void {
  demandCells(data);
  if (data.length === 1) {
    throw new InputError("The data has one row; a variance needs at least two.");
  }
}

/** A copy of `rows` in F, once they are known to be finite numbers in rows of `width`. */
export function readRows<T>(F: Arithmetic<T>, rows: InputRows<T>, width?: number): Rows<T> {
  demandRows(rows, width);
  const isBad = (cell: unknown): boolean => !Number.isFinite(cell) && !isFiniteDecimal(F, cell);
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const j = F.holds(row) ? -1 : Array.from(row).findIndex(isBad);
    if (j >= 0) demand(false, `Row ${i + 1}, column ${j + 1}`, "a finite number", row[j]);
  }
  return F.matrix(rows as readonly ArrayLike<T>[]);
}

const isFiniteDecimal = <T>(F: Arithmetic<T>, cell: unknown): boolean =>
  (typeof cell === "string" ? DECIMAL.test(cell) : Decimal.isDecimal(cell)) &&
  F.isFinite(F.from(cell as T));

/** At least one row and one column. */
export function readMatrix<T>(F: Arithmetic<T>, rows: InputRows<T>): Rows<T> {
  demandCells(rows);
  return readRows(F, rows);
}

/** Data to fit. */
export function readData<T>(F: Arithmetic<T>, data: InputRows<T>): Rows<T> {
  demandDataShape(data);
  return readRows(F, data);
}
