/** Tables that come as arrays, such as those of JSON. */
import { InputError, messageOf } from "../../core/errors.js";
import { hazardIn, parseLeniently, quoteBare } from "../../core/lenient-json.js";
import { occurrences, rewritten } from "../text/long.js";
import { decimalIn } from "./cells.js";
import { refuseIfTooLarge } from "./limits.js";
import { Cells, type Row } from "./storage.js";
import { quoted, type Grid, type TableOptions } from "./table.js";

const jsonNumber = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?/;

/** Not R's printed "[,1]" or "[1] 0.5", nor a header such as "[mm]". */
export const looksLikeJson = (text: string): boolean =>
  /^\s*(?:\{|\[(?!\d+,?\] +\S)\s*[[{"\]\d-])/.test(text);

/** One value, or one a line. With `exact`, every number comes back as the string that was written. */
export function parseJson(text: string, exact: boolean = false): unknown {
  refuseIfTooLarge({ "characters of JSON": text.length });
  const parse = (json: string): unknown => {
    const marks = [..."[{,:"].reduce((sum, mark) => sum + occurrences(mark, json), 0);
    refuseIfTooLarge({ "values and keys in JSON": marks });
    return parseLeniently(exact ? quoteBare(json, jsonNumber) : json);
  };
  const asArray = (lines: string): string =>
    `[${rewritten(lines.trim(), (block) => block.replaceAll("\n", ","))}]`;
  const json = parse(text) ?? (text.trim().includes("\n") ? parse(asArray(text)) : undefined);
  const hazard = hazardIn(json);
  if (hazard) throw new InputError(hazard);
  try {
    // This call is for its message, which says where the text goes wrong.
    return json ?? JSON.parse(text);
  } catch (error) {
    throw new InputError(`it is not valid JSON: ${messageOf(error)}`);
  }
}

export const isRecord = (x: unknown): x is Record<string, unknown> =>
  typeof x === "object" && x !== null && !Array.isArray(x);

const isNumber = (cell: unknown): cell is number => Number.isFinite(cell);

const textOf = (cell: unknown): string =>
  typeof cell === "object" ? JSON.stringify(cell) : String(cell ?? "").trim();

function valueOf(cell: unknown): number {
  if (isNumber(cell)) return cell;
  const text = textOf(cell);
  const value = Number(text.includes(",") ? NaN : decimalIn(text, "."));
  return Number.isFinite(value) ? value : NaN;
}

/** The rows are asked for one by one, so that they need not all exist at once. */
export function gridOfRows(
  length: number,
  rowAt: (i: number) => unknown[],
  header: Grid["header"],
  options: TableOptions,
): Grid {
  const last = length > 0 ? rowAt(length - 1) : [];
  // The first row may be a header, and one column of numbers may be row names.
  const [n, d] = [length - 1, last.filter(isNumber).length - 1];
  refuseIfTooLarge(
    { rows: n, columns: d, cells: n * d, "cells, labels included": n * last.length },
    options,
  );
  const cells = new Cells();
  const rows = Array.from({ length }, (_, i): Row => {
    const row = rowAt(i);
    if (row.length === 0) throw new InputError(`row ${i + 1} is empty`);
    if (row.every(isNumber)) return cells.addRow(i + 1, row);
    const texts = row.map((cell) => (isNumber(cell) ? "" : textOf(cell)));
    return cells.addRow(i + 1, row.map(valueOf), texts);
  });
  return { rows, decimal: ".", header, notes: [] };
}

/** The keys that any of the objects has, in order. */
function keysOf(objects: object[]): string[] {
  const keys = new Set<string>();
  for (const object of objects) {
    if (Array.isArray(object)) refuseIfTooLarge({ rows: object.length });
    for (const key of Object.keys(object)) keys.add(key);
  }
  return [...keys];
}

/** Rows as arrays or as objects, columns by name, or any of these under "data". */
export function gridOfJson(json: unknown, options: TableOptions): Grid {
  if (Array.isArray(json) && json.length > 0 && json.every(isRecord)) {
    const names = keysOf(json);
    return gridOfRows(json.length, (i) => names.map((name) => json[i][name]), names, options);
  }
  if (Array.isArray(json)) {
    const rowAt = (i: number): unknown[] => (Array.isArray(json[i]) ? json[i] : [json[i]]);
    const startsWithData = rowAt(0).some((cell) => isNumber(valueOf(cell)));
    return gridOfRows(json.length, rowAt, startsWithData ? null : undefined, options);
  }
  if (isRecord(json) && Array.isArray(json.data) && typeof json.data[0] === "object") {
    const grid = gridOfJson(json.data, options);
    return Array.isArray(json.columns) ? { ...grid, header: json.columns.map(String) } : grid;
  }
  const columns = isRecord(json) ? Object.values(json) : [];
  if (columns.length === 0 || columns.some((column) => typeof column !== "object" || !column)) {
    throw new InputError("the JSON is not a table: give an array of rows, or columns by name");
  }
  const names = Object.keys(json as object);
  const matrix = columns.findIndex((column) => Array.isArray((column as unknown[])[0]));
  if (matrix >= 0) {
    throw new InputError(
      `the JSON is not a table: ${quoted(names[matrix])} holds a matrix, not a column. ` +
        "If this is a result to verify, give the data first",
    );
  }
  // A column is an array, or an object keyed by row name, which is pandas' default.
  const keys = keysOf(columns as object[]);
  const isNumbered = (list: string[]): boolean => list.every((key) => /^\d+$/.test(key));
  if (names[0] === "0" && isNumbered(names) && !isNumbered(keys)) {
    throw new InputError(
      'its keys "0", "1", … could number the rows or the columns. ' +
        'Give an array of rows, as pandas writes with orient="records"',
    );
  }
  const rowAt = (i: number): unknown[] => [
    keys[i],
    ...(columns as Record<string, unknown>[]).map((cells) => cells[keys[i]]),
  ];
  const grid = gridOfRows(keys.length, rowAt, ["", ...names], options);
  if (isNumbered(keys)) return grid;
  return { ...grid, notes: [`The outer keys, such as ${quoted(names[0])}, are read as columns.`] };
}
