/** Data as the integers that it is. */
import { Decimal } from "decimal.js";
import { InputError } from "../../core/errors.js";
import type { InputRows } from "../rows.js";
import { lowestBitOf, timesTwoTo } from "./doubles.js";
import { commonUnit, exact, recount, type Exact, type Unit } from "./exact.js";

/** The work grows with the span of the exponents, and 1e999999999 is short to type. */
const LARGEST_EXPONENT = 5000;
const LONGEST = 20_000;
const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i;

export function badCell(cell: unknown, row: number, column: number): InputError {
  const shown = typeof cell === "string" ? JSON.stringify(cell.slice(0, 40)) : String(cell);
  return new InputError(
    `Row ${row + 1}, column ${column + 1} holds ${shown}: a cell must be a finite number, ` +
      `or a decimal string of at most ${LONGEST} characters with an exponent within ±${LARGEST_EXPONENT}.`,
  );
}

/** A number's exact binary value or a string's exact decimal value; undefined for anything else. */
function parse(cell: unknown): Exact | undefined {
  if (typeof cell === "number") {
    if (!Number.isFinite(cell)) return undefined;
    const twos = cell === 0 ? 0 : lowestBitOf(cell);
    return { top: BigInt(timesTwoTo(cell, -twos)), bottom: 1n, twos, fives: 0 };
  }
  const parts = (typeof cell === "string" || Decimal.isDecimal(cell)) && DECIMAL.exec(String(cell));
  if (!parts || parts[0].length > LONGEST) return undefined;
  const [, sign, whole, fraction = "", exponent = "0"] = parts;
  if (Math.abs(Number(exponent)) > LARGEST_EXPONENT) return undefined;
  const tens = Number(exponent) - fraction.length;
  return exact(BigInt(sign + whole + fraction), 1n, { twos: tens, fives: tens });
}

export function exactCell(cell: unknown, row: number, column: number): Exact {
  const value = parse(cell);
  if (!value) throw badCell(cell, row, column);
  return value;
}

/** A column is `counts` of its `unit`. */
export interface Column {
  counts: bigint[];
  unit: Unit;
}

/** @param rowsBefore how many rows come before these, for messages */
export const columnsOf = (data: InputRows, rowsBefore: number = 0): Column[] =>
  Array.from(data[0], (_, j) => {
    const cells = data.map((row, i) => exactCell(row[j], rowsBefore + i, j));
    const unit = commonUnit(cells.filter(({ top }) => top !== 0n));
    return { counts: cells.map((cell) => recount(cell.top, cell, unit)), unit };
  });
