/** Text with commas, semicolons, tabs, bars or spaces between the cells. */
import { InputError } from "../../core/errors.js";
import { findDecimalMark, findSeparator } from "./dialect.js";
import { countLineEnds, forEachRecord } from "./records.js";
import { plainRows, rowOf } from "./rows.js";
import { refuseIfTooLarge, type Grid, type Row, type TableOptions } from "./table.js";

/** The start of a file shows its dialect and holds its header, so all of its text is kept. */
const HEAD = { lines: 100, characters: 100_000, fewestLines: 8 };

export function gridOfText(file: string, options: TableOptions): Grid {
  const text = withoutDecoration(file, options.skip ?? 0);
  const headEnd = endOfHead(text);
  const head = text.slice(0, headEnd);
  const declared = /^"?sep=(.)"?$/im.exec(file.slice(0, 10))?.[1];
  const separator = options.separator ?? declared ?? findSeparator(head, options.decimal);
  refuseProjectedSize(head, separator, countLineEnds(text), options.exact);
  const notes: string[] = [];
  const decimal = options.decimal ?? findDecimalMark(text, separator, notes);

  const tail =
    decimal === "." && !options.exact
      ? plainRows(text.slice(headEnd), separator, countLineEnds(head) + 1)
      : undefined;
  const rows: Row[] = [];
  forEachRecord(tail ? head : text, separator, (cells, line, malformed) => {
    if (malformed) throw new InputError(`line ${line}: a quote does not end where its cell does`);
    rows.push(rowOf(cells, line, decimal, options.exact || rows.length < HEAD.lines));
  });
  if (separator === "," && !options.separator && !options.decimal) refuseSplitDecimals(rows);
  return { rows: rows.concat(tail ?? []), decimal, notes };
}

/** From the width of the first lines, so that an oversized table is refused without being read. */
function refuseProjectedSize(head: string, separator: string, lines: number, exact = false): void {
  let columns = 0;
  forEachRecord(head, separator, (cells) => (columns = cells.length));
  // Neither the header nor a column of labels counts against a limit.
  const rows = lines - 1;
  refuseIfTooLarge({ rows, columns, [exact ? "exact cells" : "cells"]: rows * (columns - 1) });
}

/** Empties skipped lines, Excel's "sep=" line and a Markdown fence; other lines keep their number. */
function withoutDecoration(file: string, skip: number): string {
  const text = file.includes("\r") ? file.replace(/\r\n?/g, "\n") : file;
  const skipped = text.split("\n", skip);
  return (
    skip > 0 ? "\n".repeat(skipped.length) + text.slice(skipped.join("\n").length + 1) : text
  ).replace(/^"?sep=."?(?=\n)|^\s*```\w*(?=\n)/i, (match) => match.replace(/.+/g, ""));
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
  const pairs = rest.filter(({ values }) => values.length === 2);
  if (
    first?.values.length === 1 &&
    pairs.length > 0 &&
    rest.every(({ values }) => values.length <= 2 && values.every(Number.isInteger))
  ) {
    const [{ line, texts }] = pairs;
    throw new InputError(
      `line ${line}: "${texts.join()}" is one number with --decimal comma ` +
        "and two with --separator comma. Say which",
    );
  }
}
