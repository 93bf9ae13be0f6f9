/** Tells the body of a table from what stands above and below it. */
import { InputError } from "../../core/errors.js";
import { count } from "../../core/phrases.js";
import { isMissing, resemblesNumber } from "./cells.js";
import { judgeNumericHeader } from "./numeric-header.js";
import type { Row } from "./storage.js";
import { isNumberAt, quoted, textAt } from "./table.js";
import type { Grid, TableOptions } from "./table.js";

export interface Layout {
  /** As wide as the body; a column without a name has "". */
  header: string[] | null;
  /** Rows of equal length. */
  body: Row[];
}

/** The rows that show which columns hold numbers and how wide the table is. */
const SAMPLE_ROWS = 200;

const textsOf = (row: Row, from = 0): string[] =>
  Array.from({ length: row.length - from }, (_, j) => textAt(row, from + j));
function countNumbers(row: Row): number {
  let count = 0;
  for (let j = 0; j < row.length; j++) if (Number.isFinite(row.value(j))) count++;
  return count;
}
const isName = (text: string): boolean => !isMissing(text) && !resemblesNumber(text);
/** The line that Markdown and SQL clients draw under a header. */
const isRule = (row: Row): boolean => /^[-=:+]{6,}$/.test(textsOf(row).join(""));
const excerpt = (row: Row): string => quoted(textsOf(row).filter(Boolean).join(" "));

export function findLayout(grid: Grid, options: TableOptions, notes: string[]): Layout {
  const rows = withoutComments(
    grid.rows.filter((row, i) => i > 2 || !isRule(row)),
    notes,
  );
  const sample = rows.slice(0, SAMPLE_ROWS).filter(countNumbers);
  if (sample.length === 0) {
    throw new InputError(rows.length > 0 ? "it has no rows of numbers" : "it is empty");
  }
  const width = grid.header?.length ?? commonest(sample.map((row) => row.length));
  const { header, start } =
    grid.header === undefined
      ? findHeader(rows, numericColumns(sample, width), width, options, notes)
      : { header: grid.header, start: 0 };

  const body = rows.slice(start);
  for (const row of body) {
    const { length } = row;
    if (length < width || (length > width && textsOf(row, width).some(Boolean))) {
      throw new InputError(
        `line ${row.line} has ${count(length, "cell")} where the table has ${width}: ` +
          excerpt(row),
      );
    }
    row.length = width;
  }
  return { header, body };
}

function commonest(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, next) => (next[1] >= best[1] ? next : best))[0];
}

function numericColumns(sample: Row[], width: number): number[] {
  const columns = Array.from({ length: width }, (_, j) => j);
  const counts = columns.map((j) => sample.filter((row) => isNumberAt(row, j)).length);
  const most = counts.reduce((a, b) => Math.max(a, b));
  return columns.filter((j) => 2 * counts[j] > most);
}

/** Comments, footnotes and a closing fence, once the numbers have begun. */
function withoutComments(rows: Row[], notes: string[]): Row[] {
  const start = rows.findIndex(countNumbers);
  const isComment = (row: Row, i: number): boolean =>
    i > start &&
    /^(?:#(?: |$)|\/\/|```$|(?:source|note)s?:)/i.test(row.written(0)) &&
    (countNumbers(row) === 0 || row.length !== rows[i - 1].length);
  const comments = start < 0 ? [] : rows.filter(isComment);
  if (comments.length === 0) return rows;
  notes.push(`Skipped ${describe(comments)} as comment.`);
  return rows.filter((row, i) => !isComment(row, i));
}

const describe = (rows: Row[]): string =>
  `line ${rows[0].line} (${excerpt(rows[0])})` +
  (rows.length > 1 ? ` and ${rows.length - 1} more` : "");

/** The header, and the index of the first row of data. */
function findHeader(
  rows: Row[],
  numeric: number[],
  width: number,
  options: TableOptions,
  notes: string[],
): { header: string[] | null; start: number } {
  const gap = unnamedColumn(rows.slice(-SAMPLE_ROWS).filter((row) => row.length === width));
  const cellsOf = (row: Row): string[] => namesOf(row, width, gap);
  const numbersIn = (row: Row): number => numeric.filter((j) => isNumberAt(row, j)).length;
  const isData = (row: Row): boolean =>
    row.length >= width && 2 * numbersIn(row) > numeric.length && !isCommented(row);
  const isNames = (row: Row): boolean => {
    const cells = cellsOf(row);
    if (cells.length !== width) return false;
    const names = numeric.filter((j) => isName(cells[j]));
    const unnamed = numeric.filter((j) => cells[j] === "");
    return 2 * names.length > numeric.length - Math.min(unnamed.length, 1);
  };

  const firstData = Math.max(0, rows.findIndex(isData));
  const lastNames = rows.slice(0, firstData).findLastIndex(isNames);
  let at = lastNames;
  // Rows of names can be stacked: groups above the header, or units below it.
  const isHeader = (row: Row): boolean =>
    isNames(row) && new Set(numeric.map((j) => cellsOf(row)[j])).size === numeric.length;
  while (at > 0 && isStackedOn(rows[at - 1], rows[at], isHeader)) at--;
  if (at < lastNames && numeric.length === 1) {
    const { line } = rows[lastNames];
    throw new InputError(
      `line ${line}: ${excerpt(rows[lastNames])} could be the header or a mistyped number. ` +
        `If it is the header, add --skip ${line - 1}`,
    );
  }

  if (at < 0 || options.header === false) {
    at = Math.max(
      0,
      rows.findIndex((row) => !isTitle(row, numeric, width)),
    );
  }
  if (lastNames < 0) refuseMisfitHeader(rows[firstData - 1], rows[firstData], width);
  const above = rows.slice(0, at);
  const stray = above.find((row) => isNumberAt(row, 0) && countNumbers(row) === row.length);
  if (stray) {
    throw new InputError(
      `line ${stray.line} has numbers above the header on line ${rows[at].line}. ` +
        `If the table starts there, add --skip ${rows[at].line - 1}`,
    );
  }
  if (above.length > 0) notes.push(`Skipped ${describe(above)} above the table.`);

  const below = rows.slice(at + 1, at + SAMPLE_ROWS);
  if (!(
    options.header ??
    (lastNames >= 0 || judgeNumericHeader(rows[at], below, numeric, notes))
  )) {
    return { header: null, start: at };
  }
  const units = rows.slice(at + 1, lastNames + 1);
  if (units.length > 0) notes.push(`Skipped ${describe(units)} below the header.`);
  const header = cellsOf(rows[at]);
  if (header.length !== width) throw misfit(rows[at], width);
  return { header, start: Math.max(at, lastNames) + 1 };
}

/** Several names right above the numbers are no title: the cells were split in the wrong places. */
function refuseMisfitHeader(above: Row | undefined, firstData: Row, width: number): void {
  if (!above || above.line !== firstData.line - 1 || isCommented(above)) return;
  const isNames = textsOf(above).filter(isName).length > 1 && countNumbers(above) === 0;
  if (isNames && above.length !== width) throw misfit(above, width);
}

const misfit = (header: Row, width: number): InputError =>
  new InputError(
    `line ${header.line} has ${count(header.length, "name")}, but the rows below it have ` +
      `${count(width, "cell")}. Name every column, or add --skip ${header.line} if it is no header`,
  );

const isCommented = (row: Row): boolean => /^# /.test(textAt(row, 0)) || textAt(row, 0) === "#";

const isStackedOn = (upper: Row, lower: Row, isHeader: (row: Row) => boolean): boolean =>
  upper.line === lower.line - 1 &&
  upper.length === lower.length &&
  !isCommented(upper) &&
  isHeader(upper);

/** Words that neither fill a row nor stand beside numbers in the numeric columns. */
function isTitle(row: Row, numeric: number[], width: number): boolean {
  if (isCommented(row)) return true;
  const filled = textsOf(row).filter(Boolean);
  if (!isName(textAt(row, 0))) return false;
  if (filled.length === 1) return row.length < width || (width > 1 && numeric[0] === 0);
  return numeric[0] === 0 && row.length !== width && filled.length < width;
}

/** Which column a header that is one name short leaves out, where the rows show it. */
function unnamedColumn(rows: Row[]): "first" | "last" | undefined {
  if (rows.every((row) => textAt(row, row.length - 1) === "")) return "last";
  // R writes no name above row names: words, or row numbers of which a subset may have gaps.
  const first = rows.filter(countNumbers).map((row) => row.value(0));
  const rises = first.every((x, i) => Number.isInteger(x) && (i === 0 || x > first[i - 1]));
  const isRun = first[first.length - 1] - first[0] === first.length - 1;
  return first.some(Number.isNaN) || (rises && (isRun || first.length >= 10)) ? "first" : undefined;
}

/** The cells of `row` as names for the columns of a table. */
function namesOf(row: Row, width: number, gap: ReturnType<typeof unnamedColumn>): string[] {
  const cells = textsOf(row);
  // NumPy writes "# " before a header.
  if (cells[0] === "#" && cells.length > width) cells.shift();
  else cells[0] = cells[0].replace(/^# +/, "");
  while (cells.length > width && cells.at(-1) === "") cells.pop();
  if (cells.length !== width - 1 || isCommented(row) || !gap) return cells;
  return gap === "last" ? [...cells, ""] : ["", ...cells];
}
