import type { Field } from "../core/contract.js";
import { largest, length, minus, type Matrix } from "./algebra.js";
import type { Evidence } from "./evidence.js";
import type { Problem } from "./problem.js";

/** An error beside the most that a correct PCA could show. It passes when error ≤ bound. */
export interface Measurement {
  error: number;
  bound: number;
  /** What was measured: a field of the reply, or a formula. */
  quantity?: string;
  returned?: Matrix;
  expected?: Matrix;
  /** What a failure means, where there is no quantity to show. */
  complaint?: string;
}

export interface Law {
  id: string;
  title: string;
  statement: string;
  /** In TeX. */
  formula: string;
  why: string;
  /** The kinds of problem that it is about. By default, ordinary linear PCA. */
  about?: Problem["kind"][];
  /** It is run on replies that have any of these fields. By default, on every reply. */
  needs?: Field[];
  /** How a subject on which it was never run can enable it. */
  hint?: string;
  /** Laws that its proof rests on. Where one of them fails, this one is not reported again. */
  premises?: string[];
  /** Where a gate fails, no later law can even read the reply. */
  gate?: boolean;
  /** Entries that are not measurements are dropped; with none left, the law does not apply. */
  measure(evidence: Evidence): (Measurement | undefined | false)[];
}

/** Gives a law its types. */
export const law = (definition: Law): Law => definition;

type Agreement = (
  quantity: string,
  returned: Matrix,
  expected: Matrix,
  bound: number,
) => Measurement;

const agreeIn =
  (size: (difference: Matrix) => number): Agreement =>
  (quantity, returned, expected, bound) => {
    return { quantity, returned, expected, error: size(minus(returned, expected)), bound };
  };

/** Two matrices agree entry by entry. */
export const entriesAgree = agreeIn(largest);

/** Each row of one matrix is close, as a vector, to the same row of the other. */
export const rowsAgree = agreeIn((difference) => largest([difference.map(length)]));

/** Something that is simply so or not: it fails with a complaint, and passes without one. */
export const noComplaint = (complaint: string | false | undefined): Measurement =>
  complaint ? { error: 1, bound: 0, complaint } : { error: 0, bound: 0 };
