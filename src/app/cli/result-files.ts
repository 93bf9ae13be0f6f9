/** Reads a result from files: one of JSON, or tables as R, pandas and NumPy write them. */
import type { Cell } from "../../core/contract.js";
import { InputError } from "../../core/errors.js";
import { isRecord, looksLikeJson, parseJson } from "../../io/table/arrays.js";
import { decode, parseTable, readInput, readTable } from "../../io/table/read.js";
import type { SizeLimits } from "../../io/table/limits.js";
import type { Table, TableOptions } from "../../io/table/table.js";
import type { VerifyOptions } from "../../engine/verify/result.js";
import { MOST_FIGURES } from "../../engine/verify/size.js";

/** Further fields, each in a table of its own. */
export type FieldFiles = Partial<
  Record<"variances" | "singularValues" | "ratios" | "scores", string>
>;

export interface ResultFiles {
  /** Every field but the components of a table, which `componentsOf` lays out. */
  result: Record<string, unknown>;
  components?: Table;
}

const LIMITS: SizeLimits = { cells: MOST_FIGURES, purpose: "for a result" };

export async function readResult(
  path: string,
  files: FieldFiles,
  { encoding }: TableOptions,
): Promise<ResultFiles> {
  // No row of a result is a total, whatever its sum.
  const options: TableOptions = { encoding, totals: false, exact: true, limits: LIMITS };
  const main = await readInput(path, (bytes, source): ResultFiles => {
    const text = decode(bytes, encoding);
    const json = looksLikeJson(text) ? parseJson(text) : undefined;
    if (!isRecord(json)) return { result: {}, components: parseTable(bytes, source, options) };
    if (!isRecord(json.precision)) return { result: json };
    // Decimal figures must not pass through doubles.
    const exact = parseJson(text, true) as Record<string, unknown>;
    const figures = Object.entries(exact).filter(([name]) => Array.isArray(json[name]));
    return { result: { ...json, ...Object.fromEntries(figures) } };
  });
  const { variances, singularValues, ratios, scores } = files;
  for (const [field, file] of Object.entries({
    variances,
    singularValues,
    varianceRatios: ratios,
  })) {
    if (file) main.result[field] = vectorOf(await readTable(file, options));
  }
  if (scores) {
    const table = await readTable(scores, { ...options, exact: isRecord(main.result.precision) });
    main.result.scores = table.exact ?? table.data;
  }
  return main;
}

function vectorOf({ source, exact = [], columns }: Table): Cell[] {
  if (exact.length === 1 || columns.length === 1) return exact.flat();
  throw new InputError(
    `${source}: expected one row or one column of numbers, not ${exact.length}×${columns.length}.`,
  );
}

/** Where a table of components carries the data's column names, those fix its layout and order. */
export function componentsOf(
  { exact = [], columns, hasHeader, rowNames, labels }: Table,
  data: Table,
): { components: Cell[][]; componentsIn?: VerifyOptions["componentsIn"] } {
  /** Where each column of the data stands among `names`, if they are the same names. */
  const orderIn = (names: string[]): number[] | undefined => {
    const places = new Map(names.map((name, j) => [name, j]));
    const order = [...new Set(data.columns.flatMap((name) => places.get(name) ?? []))];
    const isSame = order.length === names.length && order.length === data.columns.length;
    // pandas numbers rows and columns alike, which says nothing of either.
    return isSame && data.hasHeader && names[0] !== "0" ? order : undefined;
  };
  const down = orderIn([...((rowNames ?? labels[0])?.values ?? [])]);
  const across = hasHeader ? orderIn(columns) : undefined;
  if (down && !across) return { components: down.map((j) => exact[j]), componentsIn: "columns" };
  if (across && !down) {
    return { components: exact.map((row) => across.map((j) => row[j])), componentsIn: "rows" };
  }
  return { components: exact };
}
