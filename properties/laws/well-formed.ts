import type { Field } from "../../src/core/contract.js";
import { largest, toNumber } from "../../src/spec/algebra.js";
import { FIELDS, isMatrixField, rowsOf } from "../../src/spec/answer.js";
import type { Evidence } from "../../src/spec/evidence.js";
import { law, noComplaint } from "../../src/spec/law.js";

export const wellFormed = law({
  id: "well-formed",
  title: "The reply has the right shape",
  statement: "Shapes agree with n, d and k, and every value is finite.",
  formula: String.raw`V \in \mathbb{R}^{k \times d}, \quad \lambda \in \mathbb{R}^k, \quad Z \in \mathbb{R}^{n \times k}`,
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
      ...given.map((field) => noComplaint(wrongShape(field, evidence))),
      ...given.map((field) => ({ ...noComplaint(nonFinite(field, evidence)), quantity: field })),
      noComplaint(wrongCount(evidence)),
    ];
  },
});

/** The required field is there, and so is each that the subject gives for ordinary data. */
export function omission({ problem, answer, conventions, kept, hasVariance }: Evidence): string {
  const required = problem.kernel ? "variances" : "components";
  if (!answer.fields[required]) return `The reply has no \`${required}\`.`;

  const excused = (field: Field): boolean =>
    kept === 0 ||
    (field === "varianceRatios" && !hasVariance) ||
    (field === "scale" && !problem.request.options.scale);
  const promised = conventions.promised[problem.kernel ? "kernel" : "linear"];
  const missing = promised.find((field) => !answer.fields[field] && !excused(field));
  return missing ? `The reply has no \`${missing}\`, which it gives for ordinary data.` : "";
}

function wrongShape(field: Field, { problem, answer, kept }: Evidence): string {
  const { n, d } = problem;
  const newRows = problem.request.newData.length;
  const [height, width] = {
    components: [kept, d],
    scores: [n, kept],
    newScores: [newRows, kept],
    reconstruction: [newRows, d],
    variances: [1, kept],
    singularValues: [1, kept],
    varianceRatios: [1, kept],
    mean: [1, d],
    scale: [1, d],
  }[field];

  const rows = rowsOf(answer.fields, field);
  const odd = rows.find((row) => row.length !== width);
  if (rows.length === height && !odd) return "";
  const length = (odd ?? rows[0] ?? []).length;
  if (!isMatrixField(field)) return `\`${field}\` has length ${length}, not ${width}.`;
  const due = field === "components" ? problem.k : height;
  return `\`${field}\` is ${rows.length}×${length}, not ${due}×${width}.`;
}

/** The scale of a constant column is left open. */
export function nonFinite(field: Field, { problem, answer }: Evidence): string {
  const open = (j: number): boolean => field === "scale" && problem.truth.constant[j];
  const finite = rowsOf(answer.fields, field).every((row) =>
    row.every((value, j) => Number.isFinite(toNumber(value)) || open(j)),
  );
  return finite ? "" : `\`${field}\` holds a value that is not a finite number.`;
}

/** Under a variance target, the right count is a law of its own. */
function wrongCount({ problem, answer, kept, bounds }: Evidence): string {
  const { k } = problem.request;
  const most = k ?? Math.min(problem.n, problem.d);
  if (kept > most) return `It returns ${kept} components, but at most ${most} are due.`;
  if (kept === 0 && !(largest(rowsOf(answer.fields, "variances")) <= bounds.variance)) {
    return "It returns a variance, but no component.";
  }
  const dropsVariance = k !== undefined && kept < k && problem.variance(kept) > bounds.variance;
  return dropsVariance ? `It returns ${kept} of ${k} components, and the next has variance.` : "";
}
