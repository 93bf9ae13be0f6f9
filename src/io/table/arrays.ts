/** Tables that come as arrays: JSON and NumPy's .npy. */
import { parse as parseNpy } from "npyjs";
import { InputError, messageOf } from "../../core/errors.js";
import { parseObject } from "../../core/lenient-json.js";
import { decimalIn } from "./cells.js";
import { quoted, refuseIfTooLarge, type Grid, type Row } from "./table.js";

const stringOrNumber = /"[^"\\]*(?:\\.[^"\\]*)*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?/gi;

/** Not R's printed "[,1]" or "[1] 0.5", nor a header such as "[mm]". */
export const looksLikeJson = (text: string): boolean =>
  /^\s*(?:\{|\[(?!\d+,?\] +\S)\s*[[{"\]\d-])/.test(text);

/** With `exact`, every number comes back as the string that was written. */
export function parseJson(text: string, exact: boolean = false): unknown {
  const source = exact ? text.replace(stringOrNumber, (x) => (x[0] === '"' ? x : `"${x}"`)) : text;
  try {
    // The second call is for its message, which says where the text goes wrong.
    return parseObject(source) ?? JSON.parse(text);
  } catch (error) {
    const lines = source.trim().split("\n");
    const records = lines.length > 1 && parseObject(`[${lines.join()}]`);
    if (records) return records;
    throw new InputError(`it is not valid JSON: ${messageOf(error)}`);
  }
}

export const isRecord = (x: unknown): x is Record<string, unknown> =>
  typeof x === "object" && x !== null && !Array.isArray(x);

function rowOf(cells: unknown[], i: number): Row {
  if (cells.every(Number.isFinite)) return { line: i + 1, values: cells as number[], texts: [] };
  const texts = cells.map((cell) =>
    typeof cell === "object" ? JSON.stringify(cell) : String(cell ?? "").trim(),
  );
  const values = texts.map((text) => Number(text.includes(",") ? NaN : decimalIn(text, ".")));
  return { line: i + 1, values: values.map((x) => (Number.isFinite(x) ? x : NaN)), texts };
}

function gridOf(rows: unknown[][], header: string[] | null | undefined): Grid {
  const columns = rows[0]?.length;
  refuseIfTooLarge({ rows: rows.length, columns, cells: rows.length * columns });
  return { rows: rows.map(rowOf), decimal: ".", header, notes: [] };
}

/** Rows as arrays or as objects, columns by name, or any of these under "data". */
export function gridOfJson(json: unknown): Grid {
  if (Array.isArray(json) && json.length > 0 && json.every(isRecord)) {
    const names = [...new Set(json.flatMap(Object.keys))];
    refuseIfTooLarge({ columns: names.length, cells: json.length * names.length });
    return gridOf(
      json.map((record) => names.map((name) => record[name])),
      names,
    );
  }
  if (Array.isArray(json)) {
    const rows = json.map((row): unknown[] => (Array.isArray(row) ? row : [row]));
    return gridOf(
      rows,
      rows.length > 0 && rowOf(rows[0], 0).values.some(Number.isFinite) ? null : undefined,
    );
  }
  if (isRecord(json) && Array.isArray(json.data) && typeof json.data[0] === "object") {
    const grid = gridOfJson(json.data);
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
  const keys = [...new Set((columns as object[]).flatMap(Object.keys))];
  const isNumbered = (list: string[]): boolean => list.every((key) => /^\d+$/.test(key));
  if (names[0] === "0" && isNumbered(names) && !isNumbered(keys)) {
    throw new InputError(
      'its keys "0", "1", … could number the rows or the columns. ' +
        'Give an array of rows, as pandas writes with orient="records"',
    );
  }
  const grid = gridOf(
    keys.map((key) => [key, ...(columns as Record<string, unknown>[]).map((cells) => cells[key])]),
    ["", ...names],
  );
  if (isNumbered(keys)) return grid;
  return { ...grid, notes: [`The outer keys, such as ${quoted(names[0])}, are read as columns.`] };
}

export function gridOfNpy(bytes: Uint8Array): Grid {
  let array: ReturnType<typeof parseNpy>;
  try {
    array = parseNpy(new Uint8Array(bytes).buffer);
  } catch (error) {
    throw new InputError(`${messageOf(error)}. Save the array again after .astype(float)`);
  }
  const { shape, dtype, fortranOrder } = array;
  const data = array.data as unknown as ArrayLike<number | bigint | boolean>;
  const [n, d = 1] = shape;
  if (!/^[fiub]\d$/.test(dtype)) throw new InputError(`dtype ${dtype} is not a real number`);
  if (shape.length !== 1 && shape.length !== 2) {
    throw new InputError(`the array has ${shape.length} dimensions, and a table has two`);
  }
  if (data.length !== n * d) {
    throw new InputError(`its shape is ${n}×${d}, but it holds ${data.length} numbers`);
  }
  refuseIfTooLarge({ rows: n, columns: d, cells: n * d });
  const rows = Array.from({ length: n }, (_, i) => {
    const row = new Array<number | bigint>(d);
    for (let j = 0; j < d; j++) {
      const cell = data[fortranOrder ? j * n + i : i * d + j];
      // An integer beyond 2⁵³ stays as it is, so that its digits can be kept.
      row[j] =
        typeof cell === "bigint" && !Number.isSafeInteger(Number(cell)) ? cell : Number(cell);
    }
    return row;
  });
  return gridOf(rows, null);
}
