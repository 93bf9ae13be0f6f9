/** From the text of cells to their values. */
import { linesOf } from "../text/long.js";
import { decimalIn } from "./cells.js";
import { Cells, type Row } from "./storage.js";
import type { DecimalMark } from "./table.js";

export function readCells(
  cells: string[],
  decimal: DecimalMark,
  keepText: boolean,
): [values: number[], texts: string[]] {
  const texts = keepText ? cells : [];
  const values = new Array<number>(cells.length);
  for (let j = 0; j < cells.length; j++) {
    const value = Number(decimalIn(cells[j], decimal));
    values[j] = Number.isFinite(value) ? value : NaN;
    // As a label, "007" or a 20-digit id would not survive as a number.
    if (!isOrdinary(value) || (value >= 1 && cells[j][0] === "0")) texts[j] = cells[j];
  }
  return [values, texts];
}

const isOrdinary = (x: unknown): boolean => typeof x === "number" && Math.abs(x) < 2 ** 53;

const bareNumber = /^ *-?\d+(?:\.\d+)?(?:e[+-]?\d+)? *$/i;
const simpleLabel = /^(?:[^"]*|"[^"]*")$/;

/**
 * A long table is mostly plain numbers, perhaps with labels before or after them. Those numbers are
 * a JSON array but for the brackets, and `JSON.parse` reads it twice as fast as a CSV parser, which
 * makes a string of each cell. Undefined unless every line is laid out like the first.
 */
export function plainRows(text: string, separator: string, firstLine: number): Row[] | undefined {
  if (separator !== "," && text.includes(",")) return undefined;
  const bare = text
    .split("\n", 1)[0]
    .split(separator)
    .map((cell) => bareNumber.test(cell));
  const [before, after] = [bare.indexOf(true), bare.length - 1 - bare.lastIndexOf(true)];
  // Between spaces an empty cell is no cell, which only the full parser knows.
  if (before < 0 || (separator === " " && before + after > 0)) return undefined;

  const store = new Cells();
  const rows: Row[] = [];
  let number = firstLine - 1;
  for (const line of linesOf(text)) {
    number++;
    if (line === "") continue;
    let labels = line.split(separator, before);
    const start = labels.reduce((at, label) => at + label.length + 1, 0);
    let end = line.length;
    for (let j = 0; j < after; j++) end = line.lastIndexOf(separator, end - 1);
    if (end <= start) return undefined;
    if (after > 0) labels = labels.concat(line.slice(end + 1).split(separator));

    const numbers = line.slice(start, end);
    const cells = separator === "," ? numbers : numbers.replaceAll(separator, ",");
    const values = parsed(`[${"0,".repeat(before)}${cells}${",0".repeat(after)}]`);
    if (!values?.length || !values.every(isOrdinary)) return undefined;
    if (!labels.every((label) => simpleLabel.test(label))) return undefined;

    const texts: string[] = [];
    const unquoted = labels.map((label) => label.replaceAll('"', "").trim());
    readCells(unquoted, ".", true)[0].forEach((value, place) => {
      const j = place < before ? place : values.length - labels.length + place;
      [values[j], texts[j]] = [value, unquoted[place]];
    });
    rows.push(store.addRow(number, values, texts));
  }
  return rows;
}

function parsed(json: string): number[] | undefined {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
