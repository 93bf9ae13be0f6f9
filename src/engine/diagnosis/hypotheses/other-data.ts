/** Hypotheses that the subject gives a correct PCA of something other than the data. */
import type { Field } from "../../../core/fields.js";
import type { Hypothesis, Wording } from "../hypothesis.js";
import type { Retraced } from "../retrace/steps.js";
import type { Changes } from "../retrace/trace.js";
import { supportOfSteps } from "../support.js";
import { FIT, type Symptom } from "../symptom.js";

/** Each of these copies the table a few times. On a larger one only the likeliest is tried. */
const MOST_CELLS = 250_000;

/** Such a mistake reaches the axes and the variances, so it must fit those too. */
export const otherData = (
  changes: Changes,
  wording: Wording,
  mostCells = MOST_CELLS,
): Hypothesis => ({
  weigh(symptom: Symptom) {
    const { part, evidence, upstream } = symptom;
    if (evidence.problem.kernel || evidence.n * evidence.d > mostCells) return "refuted";
    if (["mean", "scale", "components"].includes(part)) return supportOfSteps(symptom, changes);
    const isRight = (field: Field): boolean =>
      evidence.has(field) && ![symptom, ...upstream].some((each) => each.part === field);
    const others = (["components", "variances"] as const).filter(
      (field) => isRight(field) || (field === "components" && FIT.includes(part)),
    );
    return others.some((field) => supportOfSteps(symptom, changes, field) === "refuted")
      ? "refuted"
      : supportOfSteps(symptom, changes);
  },
  changes,
  wording,
});

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const least = (values: number[]): number => values.reduce((a, b) => Math.min(a, b));
export const most = (values: number[]): number => values.reduce((a, b) => Math.max(a, b));

/** The values in consecutive pieces, one for each batch. */
export function inBatches<T>(
  values: T[],
  { options: { batches = [values.length] } }: Retraced,
): T[][] {
  let end = 0;
  return batches.map((size) => values.slice(end, (end += size)));
}

export type OfColumn = (cells: number[], known: Retraced) => number;
