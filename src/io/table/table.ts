/** A table is read in two steps: bytes become a `Grid` of cells, and the grid becomes a `Table`. */
import type { Cell } from "../../core/contract.js";
import type { SizeLimits } from "./limits.js";
import type { Row, Texts } from "./storage.js";

export type DecimalMark = "." | ",";

/** Each option settles something that is otherwise decided on the evidence in the file. */
export interface TableOptions {
  encoding?: string;
  separator?: string;
  decimal?: DecimalMark;
  /** Lines to ignore at the top. */
  skip?: number;
  header?: boolean;
  /** Whether the last row holds totals. */
  totals?: boolean;
  /** The columns to analyse, by name or by position from 1. */
  columns?: string[];
  /** Columns to set aside, likewise. */
  labels?: string[];
  dropIncomplete?: boolean;
  /** Also return each number as it was written. */
  exact?: boolean;
  limits?: SizeLimits;
}

export interface LabelColumn {
  name: string;
  values: Texts;
}

export interface Table {
  /** The file's name, for messages. */
  source: string;
  /** Finite numbers: at least one row and one column. */
  data: number[][];
  /** With `exact`: the same cells as decimal strings, or as numbers from a binary file. */
  exact?: Cell[][];
  /** From the header, or V1, V2, … by position. */
  columns: string[];
  hasHeader: boolean;
  /** The table's own row names, if it has them. */
  rowNames?: LabelColumn;
  labels: LabelColumn[];
  /** Each row's number in the file's body, from 1; dropped rows leave gaps. */
  rowNumbers: number[];
  /** What was decided or left out, in sentences. */
  notes: string[];
}

export interface Grid {
  /** No row is blank; they may differ in length. */
  rows: Row[];
  decimal: DecimalMark;
  /** For formats that say which cells are names: the header, or null for none. */
  header?: string[] | null;
  notes: string[];
}

export const textAt = (row: Row, j: number): string =>
  row.written(j) || (isNumberAt(row, j) ? String(row.value(j)) : "");

export const isNumberAt = (row: Row, j: number): boolean => Number.isFinite(row.value(j));

/** Foreign text inside a message: in quotes, on one line and short. */
export const quoted = (text: string): string =>
  JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
