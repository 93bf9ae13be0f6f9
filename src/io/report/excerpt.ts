/** Matrices cut down to what a reader can take in. */
import type { Cell, Request } from "../../core/contract.js";
import { oneLine } from "../../core/phrases.js";
import { difference, formatCell, type Difference } from "./numbers.js";
import type { Comparison } from "../../core/report.js";

/** The most that is shown of one matrix: rows, and characters in a row. */
export interface Space {
  rows: number;
  width: number;
}

export type ExcerptCell = { text: string; wrong: boolean };

export interface Excerpt {
  /** What it is, with its shape if part of it is left out. */
  label: string;
  rows: ExcerptCell[][];
}

/** A quantity as returned, and as it should be. */
export interface Contrast {
  quantity: string;
  returned: Excerpt;
  expected: Excerpt;
}

const ROWS_LEFT_OUT = "⋮";
const COLUMNS_LEFT_OUT = "…";

/** The rows or columns that are shown; null stands for a run that is left out. */
type Selection = (number | null)[];

/** The first of `count` indices, `most` in all, with `focus` among them. */
function select(count: number, most: number, focus: number): Selection {
  const first = (length: number): number[] => Array.from({ length }, (_, i) => i);
  if (count <= most) return first(count);
  if (focus < most) return [...first(most), null];
  return [...first(most - 1), null, focus, ...(focus < count - 1 ? [null] : [])];
}

const columnsOf = (matrix: Cell[][]): number =>
  matrix.reduce((most, row) => Math.max(most, row.length), 0);

type Cut = (
  label: string,
  matrix: Cell[][],
  isWrong?: (i: number, j: number) => boolean,
) => Excerpt;

/** Cuts matrices alike, so that the same cells of each are shown, the one `at` among them. */
function cutter(matrices: Cell[][][], space: Space, at = [0, 0], digits?: number): Cut {
  const height = Math.max(...matrices.map((matrix) => matrix.length));
  const breadth = Math.max(...matrices.map(columnsOf));
  const rows = select(height, height > space.rows ? Math.max(space.rows - 3, 2) : height, at[0]);
  const text = (matrix: Cell[][], i: number | null, j: number | null): string => {
    if (i === null) return ROWS_LEFT_OUT;
    if (j === null) return COLUMNS_LEFT_OUT;
    return matrix[i]?.[j] === undefined ? "" : formatCell(matrix[i][j], digits);
  };
  const widthOf = (j: number | null): number =>
    2 + Math.max(...matrices.flatMap((matrix) => rows.map((i) => text(matrix, i, j).length)));
  const fits = (selection: Selection): boolean =>
    selection.reduce<number>((sum, j) => sum + widthOf(j), 0) <= space.width;

  let most = 1;
  while (most < breadth && fits(select(breadth, most + 1, at[1]))) most++;
  const columns = select(breadth, most, at[1]);

  return (label, matrix, isWrong) => {
    const cut = rows.includes(null) || columns.includes(null);
    const cell = (i: number | null, j: number | null): ExcerptCell => ({
      text: text(matrix, i, j),
      wrong: i !== null && j !== null && (isWrong?.(i, j) ?? false),
    });
    return {
      label: cut ? `${label} (${matrix.length}×${columnsOf(matrix)})` : label,
      rows:
        columnsOf(matrix) === 0
          ? [[{ text: "none", wrong: isWrong?.(0, 0) ?? false }]]
          : rows
              .filter((i) => i === null || i < matrix.length)
              .map((i) => columns.map((j) => cell(i, j))),
    };
  };
}

/** The data, and the new rows if asked for, with every digit. */
export function inputExcerpts(request: Request, space: Space, withNewData: boolean): Excerpt[] {
  const whole = (name: "data" | "newData"): Excerpt =>
    cutter([request[name]], space)(name, request[name]);
  return withNewData ? [whole("data"), whole("newData")] : [whole("data")];
}

/** Marks the cells that are wrong, and shows them with as many digits as that takes. */
export function contrast(
  comparison: Comparison,
  space: Space,
  { at, digits, standsOut }: Difference = difference(comparison),
): Contrast {
  const cut = cutter([comparison.returned, comparison.expected], space, at, digits);
  const returned = cut("returned", comparison.returned, standsOut);
  // After a gap, a reader can no longer count the way to a cell.
  const place = [
    returned.rows.slice(0, -1).some(([{ text }]) => text === ROWS_LEFT_OUT) && `row ${at[0] + 1}`,
    returned.rows[0].slice(0, -1).some(({ text }) => text === COLUMNS_LEFT_OUT) &&
      `column ${at[1] + 1}`,
  ].filter(Boolean);
  return {
    quantity: oneLine(comparison.quantity) + (place.length ? `, worst in ${place.join(", ")}` : ""),
    returned,
    expected: cut("true", comparison.expected),
  };
}
