/** A first row with numbers in it may be data, or names such as 0, 1, 2 or 2019, 2020, 2021. */
import { InputError } from "../../core/errors.js";
import { isMissing, resemblesNumber } from "./cells.js";
import type { Row } from "./storage.js";
import { isNumberAt, quoted, textAt } from "./table.js";

/** Whether `first` is a header. Throws where the evidence points both ways. */
export function judgeNumericHeader(
  first: Row,
  below: Row[],
  numeric: number[],
  notes: string[],
): boolean {
  const named = numeric.filter((j) => isNumberAt(first, j));
  const values = named.map((j) => first.value(j));
  const steps = values.slice(1).map((value, i) => value - values[i]);
  const isWhole = (row: Row, j: number): boolean => /^-?\d+$/.test(textAt(row, j));
  const allWhole = named.length > 0 && named.every((j) => isWhole(first, j));
  const written = below.filter((row) => named.every((j) => row.written(j) === textAt(row, j)));
  const wholeBelow = named.map((j) => written.filter((row) => isWhole(row, j)).length);

  const shown = quoted(numeric.map((j) => textAt(first, j)).join(" "));
  const accept = (): true => {
    notes.push(`Line ${first.line} (${shown}) is read as the header; --no-header makes it data.`);
    return true;
  };
  const ask = (what: string): never => {
    throw new InputError(
      `line ${first.line}: ${what}. Add --header if it names the columns, --no-header if not`,
    );
  };
  const doubt = (): never => ask(`${shown} could be names or data`);

  // pandas numbers unnamed columns from 0, and writes a point in all of a column's cells or none.
  const overIndex = textAt(first, 0) === "" && below.every((row) => textAt(row, 0) !== "");
  if (allWhole && values.every((value, i) => value === i) && written.length > 0) {
    if (overIndex && named[0] === 1) return accept();
    const uniform = wholeBelow.every((count) => count === 0 || count === written.length);
    if (uniform && wholeBelow.includes(0) && named.length === first.length) return accept();
    if (uniform && named.length > 2) doubt();
  }

  // Years or wavelengths: in order, and unlike the numbers below them.
  if (steps.length >= 2 && (steps.every((s) => s > 0) || steps.every((s) => s < 0))) {
    const even = steps.every((step) => Math.abs(step / steps[0] - 1) < 1e-6);
    const far = named.every((j) => isFarOutside(first.value(j), below, j));
    const speltApart = allWhole && written.length >= 3 && wholeBelow.every((count) => count === 0);
    if (even && (far || speltApart) && (overIndex || (far && steps.length >= 3))) return accept();
    if (far || (even && speltApart)) doubt();
  }

  if (isYears(first, named) && !below.some((row) => isYears(row, named))) doubt();

  const word = numeric
    .map((j) => textAt(first, j))
    .find(
      (text, i) => !isNumberAt(first, numeric[i]) && !isMissing(text) && !resemblesNumber(text),
    );
  if (word !== undefined) {
    const column = first.values.findIndex((_, j) => textAt(first, j) === word) + 1;
    ask(`${quoted(word)} in column ${column} is not a number`);
  }
  // A blank corner above row names is how R and pandas start a header.
  if (overIndex && numeric[0] > 0 && below.length > 0) doubt();
  return false;
}

/** Years in order head many tables, whose values may well be of the same size. */
function isYears(row: Row, columns: number[]): boolean {
  const years = columns.map((j) => row.value(j));
  const signs = new Set(years.slice(1).map((year, i) => Math.sign(year - years[i])));
  const isYear = (x: number): boolean => Number.isInteger(x) && x >= 1800 && x <= 2100;
  return years.every(isYear) && signs.size === 1 && !signs.has(0);
}

/** Whether `value` lies several times the column's range away from all of it. */
function isFarOutside(value: number, rows: Row[], j: number): boolean {
  const column = rows.map((row) => row.value(j)).filter(Number.isFinite);
  const [low, high] = [Math.min(...column), Math.max(...column)];
  return column.length >= 3 && high > low && Math.max(low - value, value - high) > 3 * (high - low);
}
