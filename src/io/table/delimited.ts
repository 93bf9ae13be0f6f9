/** Text with commas, semicolons, tabs, bars or spaces between the cells. */
import { InputError } from "../../core/errors.js";
import { linesOf, occurrences, rewritten } from "../text/long.js";
import { decimalIn } from "./cells.js";
import { findDecimalMark, findSeparator } from "./dialect.js";
import { refuseIfTooLarge } from "./limits.js";
import { forEachRecord } from "./records.js";
import { plainRows, readCells } from "./rows.js";
import { Cells, type Row } from "./storage.js";
import { textAt, type Grid, type TableOptions } from "./table.js";

/** The start of a file shows its dialect and holds its header, so all of its text is kept. */
const HEAD = { lines: 100, characters: 100_000, fewestLines: 8 };

export function gridOfText(file: string, options: TableOptions): Grid {
  const text = withoutDecoration(file, options.skip ?? 0);
  const lines = countLines(text, options);
  const headEnd = endOfHead(text);
  const head = text.slice(0, headEnd);
  const declared = /^"?sep=(.)"?$/im.exec(file.slice(0, 10))?.[1];
  const separator = options.separator ?? declared ?? findSeparator(head, options.decimal);
  refuseProjectedSize(head, separator, lines, options);
  const notes: string[] = [];
  const decimal = options.decimal ?? findDecimalMark(text, separator, notes);

  const tail =
    decimal === "." && !options.exact
      ? plainRows(text.slice(headEnd), separator, occurrences("\n", head) + 1)
      : undefined;
  const store = new Cells();
  const rows: Row[] = [];
  forEachRecord(tail ? head : text, separator, (cells, line, malformed) => {
    if (malformed) throw new InputError(`line ${line}: a quote does not end where its cell does`);
    const keepText = options.exact || rows.length < HEAD.lines;
    rows.push(store.addRow(line, ...readCells(cells, decimal, keepText)));
  });
  if (separator === "," && !options.separator && !options.decimal) refuseSplitDecimals(rows);
  return { rows: rows.concat(tail ?? []), decimal, notes };
}

function countLines(text: string, options: TableOptions): number {
  let [lines, longest] = [0, 0];
  for (const line of linesOf(text)) [lines, longest] = [lines + 1, Math.max(longest, line.length)];
  // A header does not count against a limit.
  refuseIfTooLarge({ rows: lines - 1, "characters in a line": longest }, options);
  return lines;
}

/** From the width of the first lines, so that an oversized table is refused without being read. */
function refuseProjectedSize(
  head: string,
  separator: string,
  lines: number,
  options: TableOptions,
): void {
  let last: string[] = [];
  forEachRecord(head, separator, (cells) => (last = cells));
  const [rows, columns] = [lines - 1, last.length];
  // One column of whole numbers may yet turn out to be row names.
  const numbers = last.filter((cell) => decimalIn(cell, ".") ?? decimalIn(cell, ","));
  const measured = numbers.length - Number(numbers.some((cell) => /^\d+$/.test(cell)));
  refuseIfTooLarge(
    { columns: measured, cells: rows * measured, "cells, labels included": rows * columns },
    options,
  );
}

const decoration = /^"?sep=."?(?=\n)|^\s*```\w*(?=\n)/i;

/**
 * Ends each line with "\n", and empties skipped lines, Excel's "sep=" line and a Markdown fence.
 * Other lines keep their number.
 */
function withoutDecoration(file: string, skip: number): string {
  return rewritten(file, (block, start) => {
    let text = block.includes("\r") ? block.replace(/\r\n?/g, "\n") : block;
    if (skip > 0) text = text.replace(/[^\n]*\n?/g, (line) => (line && skip-- > 0 ? "\n" : line));
    return start > 0 ? text : text.replace(decoration, (match) => match.replace(/.+/g, ""));
  });
}

function endOfHead(text: string): number {
  let end = text.search(/\S|$/);
  for (let i = 0; i < HEAD.fewestLines || (i < HEAD.lines && end < HEAD.characters); i++) {
    end = text.indexOf("\n", end) + 1 || text.length;
  }
  return end;
}

/** One name above pairs of whole numbers may be a single column with decimal commas. */
function refuseSplitDecimals([first, ...rest]: Row[]): void {
  const pair = first?.length === 1 && rest.find(({ length }) => length === 2);
  if (pair && rest.every((row) => row.length <= 2 && row.values.every(Number.isInteger))) {
    throw new InputError(
      `line ${pair.line}: "${textAt(pair, 0)},${textAt(pair, 1)}" is one number with --decimal comma ` +
        "and two with --separator comma. Say which",
    );
  }
}
