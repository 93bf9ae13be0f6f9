/** Numbers as reports print them: inputs in full, results to the digit where they go wrong. */
import { Decimal } from "decimal.js";
import { DECIMAL, type Cell } from "../../core/contract.js";
import { oneLine } from "../../core/phrases.js";
import { ANY, type Comparison } from "../../core/report.js";

const Real = Decimal.clone({ defaults: true, toExpNeg: -5, toExpPos: 21 });

const FEWEST_DIGITS = 5;

/** Null for a cell that is absent or not finite. */
const finite = (cell: Cell | undefined): Decimal | null =>
  DECIMAL.test(String(cell)) ? new Real(String(cell)) : null;

/** Rounded to `digits` significant digits, or else exact. A NaN that was stored as JSON is null. */
export function formatCell(cell: Cell | null, digits?: number): string {
  const value = finite(cell ?? NaN);
  if (!value) return oneLine(String(cell ?? NaN), 20);
  const rounded = digits ? value.toSignificantDigits(digits) : value;
  // Written out, a large number ends in zeros that would pass for digits.
  const padded = rounded.e >= Math.max(digits ?? 0, 6) && rounded.e + 1 > rounded.precision();
  const [plain, scientific] = [rounded.toString(), rounded.toExponential()];
  return padded && (digits || scientific.length < plain.length) ? scientific : plain;
}

/** Where a returned matrix differs from the true one. */
export interface Difference {
  /** The row and column of the largest difference. */
  at: [number, number];
  /** Significant digits that show the size of that difference as well as its place. */
  digits: number;
  /** Whether a cell is off by a hundredth of the largest difference or more. */
  standsOut(row: number, column: number): boolean;
}

/** Infinite if one of the two is missing or not finite. */
function distance(a: Cell | undefined, b: Cell | undefined): number {
  if (a === b) return 0;
  if (typeof a === "number" && typeof b === "number") return Math.abs(a - b);
  const [x, y] = [finite(a), finite(b)];
  return x && y ? x.minus(y).abs().toNumber() : Infinity;
}

const exponent = (x: number): number => Math.floor(Math.log10(Math.abs(x)));

export function difference({ returned, expected, at: chosen }: Comparison): Difference {
  const gap = (i: number, j: number): number => {
    const [cell, truth] = [returned[i]?.[j], expected[i]?.[j]];
    return truth === ANY ? (finite(cell ?? 0) ? 0 : Infinity) : distance(cell, truth);
  };

  let at = chosen ?? [0, 0];
  for (let i = 0; !chosen && i < Math.max(returned.length, expected.length); i++) {
    for (let j = 0; j < Math.max(returned[i]?.length ?? 0, expected[i]?.length ?? 0); j++) {
      if (gap(i, j) > gap(...at)) at = [i, j];
    }
  }
  const largest = gap(...at);

  const agreeing = exponent(Number(expected[at[0]]?.[at[1]])) - exponent(largest);
  return {
    at,
    digits: Math.max(FEWEST_DIGITS, Number.isFinite(agreeing) ? agreeing + 3 : 0),
    standsOut: (i, j) => gap(i, j) > 0 && gap(i, j) >= largest / 100,
  };
}
