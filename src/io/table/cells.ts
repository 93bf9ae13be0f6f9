/** What the text of one cell can mean. */
import { DECIMAL } from "../../core/contract.js";
import type { DecimalMark } from "./table.js";

/** Matching millions of characters would overflow the stack of the patterns here. */
const LONGEST_NUMBER = 100_000;

const grouped: Record<DecimalMark, RegExp> = {
  ".": /^[+-]?[1-9]\d{0,2}([,'’ \u00a0\u2009\u202f])\d{3}(?:\1\d{3})*(?:\.\d+)?$/,
  ",": /^[+-]?[1-9]\d{0,2}([.'’ \u00a0\u2009\u202f])\d{3}(?:\1\d{3})*(?:,\d+)?$/,
};

/** The number in `cell` as JavaScript spells it, with no digit lost; undefined if there is none. */
export function decimalIn(cell: string, mark: DecimalMark): string | undefined {
  if (mark === "." && DECIMAL.test(cell)) return cell;
  if (cell.length > LONGEST_NUMBER) return undefined;
  // A typographic minus, and Fortran's exponent.
  let text = cell.replace("−", "-").replace(/([.,]\d+)D(?=[+-]\d)/, "$1e");
  const thousands = grouped[mark].exec(text)?.[1];
  if (thousands) text = text.replaceAll(thousands, "");
  if (mark === ",") text = text.includes(".") ? "" : text.replace(",", ".");
  return DECIMAL.test(text) ? text : undefined;
}

/** How people, R, pandas, SAS and spreadsheets say that there is no value. */
export const isMissing = (cell: string): boolean =>
  /^(?:|#?n\/?a|<na>|[+-]?nan|null|none|missing|[.?]|[-–—]+)$/i.test(cell);

/** A measurement that is not plainly a number: Inf, #DIV/0!, 12%, $5, <0.1, (3), 5 kg, 1.2.3. */
export const resemblesNumber = (cell: string): boolean =>
  /^(?:[+-]?inf(?:inity)?|#[A-Z/0]+[!?])$/i.test(cell) ||
  (cell.length <= LONGEST_NUMBER &&
    !isDate(cell) &&
    /^[\p{Sc}<>≤≥~≈(+−\- ]*[.,]?\p{Nd}[\p{Nd}.,]*(?:e[+-]?\d+)?(?: ?[\p{Sc}%‰°)*]+| [\p{L}°/²³]{1,4})?$/iu.test(
      cell,
    ));

const isDate = (cell: string): boolean => /^\d{1,4}\.\d\d?\.\d{2,4}$/.test(cell);
