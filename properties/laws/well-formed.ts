import { FIELDS, FORMATS, isMatrixField, type Field } from "../../src/core/fields.js";
import { law, noComplaint, type Evidence } from "../notation.js";

export const wellFormed = law({
  id: "well-formed",
  title: "The reply has the right shape",
  statement: "Shapes agree with n, d and k, and every value is finite.",
  formula: String.raw`\Theta^\top \in \mathbb{R}^{k \times d}, \quad \lambda \in \mathbb{R}^k, \quad Z \in \mathbb{R}^{n \times k}`,
  why:
    "There are k axes in d dimensions, each with one variance, and each row has one score on " +
    "each axis. An axis may be left out only if no variance lies along it.",
  about: ["linear", "kernel"],
  gate: true,

  measure(evidence) {
    if (evidence.answer.error !== undefined) return [];
    const given = FIELDS.filter((field) => evidence.has(field));
    return [
      noComplaint(omission(evidence)),
      ...given.map((field) => ({ ...noComplaint(wrongShape(field, evidence)), field })),
      ...given.map((field) => ({ ...noComplaint(nonFinite(field, evidence)), field })),
      noComplaint(wrongCount(evidence)),
    ];
  },
  catches: ["components-as-columns", "constant-column-nan"],
});

/** The required field is there, and so is each that the subject gives for ordinary data. */
export function omission(evidence: Evidence): string {
  const { problem, answer, conventions, kept } = evidence;
  const required = problem.kernel ? "variances" : "components";
  if (!answer.fields[required]) return `The reply has no \`${required}\`.`;

  const promised = conventions.promised[problem.kernel ? "kernel" : "linear"];
  const missing = promised.find((field) => !answer.fields[field] && evidence.defines(field));
  if (!missing || kept === 0) return "";
  return `The reply has no \`${missing}\`, which it gives for ordinary data.`;
}

function wrongShape(field: Field, evidence: Evidence): string {
  const { n, d, kept, problem } = evidence;
  const extents = { n, d, k: kept, m: problem.request.newData.length };
  const [height, width] = [1, ...FORMATS[field].shape.map((extent) => extents[extent])].slice(-2);

  const rows = evidence.returned(field).cells;
  const odd = rows.find((row) => row.length !== width);
  if (rows.length === height && !odd) return "";
  const length = (odd ?? rows[0] ?? []).length;
  if (!isMatrixField(field)) return `\`${field}\` has length ${length}, not ${width}.`;
  const due = field === "components" ? problem.k : height;
  return `\`${field}\` is ${rows.length}×${length}, not ${due}×${width}.`;
}

/** The scale of a constant column is left open. */
export function nonFinite(field: Field, evidence: Evidence): string {
  const isOpen = (j: number): boolean => field === "scale" && evidence.problem.truth.constant[j];
  const rows = evidence.returned(field).cells;
  const finite = rows.every((row) => row.every((x, j) => Number.isFinite(+x) || isOpen(j)));
  return finite ? "" : `\`${field}\` holds a value that is not a finite number.`;
}

/** Under a variance target, the right count is a law of its own. */
function wrongCount(evidence: Evidence): string {
  const { problem, kept, bounds } = evidence;
  const { k } = problem.request;
  const most = k ?? Math.min(problem.n, problem.d);
  if (kept > most) return `It returns ${kept} components, but at most ${most} are due.`;
  if (kept === 0 && !(evidence.returned("variances").largest <= bounds.variance)) {
    return "It returns a variance, but no component.";
  }
  const dropsVariance = k !== undefined && kept < k && problem.variance(kept) > bounds.negligible;
  return dropsVariance ? `It returns ${kept} of ${k} components, and the next has variance.` : "";
}
