/** Whether a field of a reply can be read at all. Each test gives its complaint, or nothing. */
import { FORMATS, isMatrixField, type Field } from "../core/fields.js";
import type { Evidence } from "./evidence.js";

export function wrongShape(field: Field, evidence: Evidence): string {
  const { n, d, kept, problem } = evidence;
  const extents = { n, d, k: kept, m: problem.request.newData.length, one: 1 };
  const [height, width] = [1, ...FORMATS[field].shape.map((extent) => extents[extent])].slice(-2);

  const rows = evidence.returned(field).cells;
  const odd = rows.find((row) => row.length !== width);
  if (rows.length === height && !odd) return "";
  const length = (odd ?? rows[0] ?? []).length;
  if (!isMatrixField(field)) return `\`${field}\` has length ${length}, not ${width}.`;
  const due = FORMATS[field].shape[0] === "k" ? problem.k : height;
  return `\`${field}\` is ${rows.length}×${length}, not ${due}×${width}.`;
}

/** The scale of a constant column is left open. */
export function nonFinite(field: Field, evidence: Evidence): string {
  const isOpen = (j: number): boolean => field === "scale" && evidence.problem.truth.constant[j];
  const rows = evidence.returned(field).cells;
  const finite = rows.every((row) => row.every((x, j) => Number.isFinite(+x) || isOpen(j)));
  return finite ? "" : `\`${field}\` holds a value that is not a finite number.`;
}
