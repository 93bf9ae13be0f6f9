import { FIELDS, type Field } from "../../src/core/fields.js";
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
  blames: "count",

  measure(evidence) {
    if (evidence.answer.error !== undefined) return [];
    const { required, kept, problem } = evidence;
    // An optional field that cannot be read is left out, and the other laws go on.
    const ofFields = FIELDS.map((field) => ({
      ...noComplaint(evidence.gives(field) ? evidence.flawIn(field) : omission(field, evidence)),
      field,
      isolated: field !== required,
    }));
    const count = { ...noComplaint(wrongCount(evidence)), isolated: 0 < kept && kept < problem.k };
    return [...ofFields, count];
  },
  catches: ["components-as-columns", "constant-column-nan"],
});

/** The required field is there, and so is each that the subject gives for ordinary data. */
export function omission(field: Field, evidence: Evidence): string {
  const { problem, answer, conventions, required, kept } = evidence;
  if (answer.fields[field]) return "";
  const isLeadless = field === "components" && !conventions.promised.linear.includes(field);
  if (field === required)
    return `The reply has no \`${field}\`${isLeadless ? ", `loadings`, `scores` or `variances`" : ""}.`;

  const promised = conventions.promised[problem.kernel ? "kernel" : "linear"];
  const isDue = kept > 0 && promised.includes(field) && evidence.defines(field);
  return isDue ? `The reply has no \`${field}\`, which it offers and which is due here.` : "";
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
