/** What a statement is made of: premises, values worth showing, and claims with error bounds. */
import * as fc from "fast-check";
import type { Field } from "../../core/fields.js";
import { filled, lengths } from "./algebra.js";
import type { Matrix } from "./matrix.js";
import { toNumber } from "./real.js";

export interface Named {
  name: string;
  value: Matrix;
}

/** It holds when `error <= bound`, so an error that is NaN fails. */
export interface Claim {
  error: number;
  /** The most that rounding can explain. */
  bound: number;
  /** Absent where something is simply so or not. */
  sides?: { left: Named; relation: "=" | "≤" | "≥"; right: Named };
  /** What a failure means, where the two sides do not say it. */
  complaint?: string;
  /** The field of the reply that it is about, where its left side is not that field itself. */
  field?: Field;
  /** It is a gate's, and yet the later laws can go on if it fails. */
  isolated?: boolean;
  /** What correct digits are counted against, where the right side is no figure of the reply. */
  size?: number;
}

export type Step = Claim | Named;

/** A statement skips a step by giving `false` or `undefined` in its place. */
export const taken = (steps: (Step | false | undefined)[]): Step[] =>
  steps.filter((step) => step !== false && step !== undefined);

export const isClaim = (step: Step): step is Claim => "bound" in step;

/** A value that a worked example shows on the way to its claims. */
export const show = (name: string, value: Matrix): Named => ({ name, value });

/** One bound for all cells, or one for each column. */
export type Bound = number | number[];

/** The other side of a claim. A number stands for itself in every cell. */
type Relation = (name: string, value: Matrix | number, bound: Bound) => Claim;

/** The largest error; with a bound for each column, that of the column which does worst. */
function worstOf(errors: Matrix, bound: Bound): Claim {
  if (typeof bound === "number") return { error: errors.largest, bound };
  return bound
    .map((own, j) => ({ error: errors.nth(j + 1).largest, bound: own }))
    .reduce((a, b) => (ratioOf(b) > ratioOf(a) ? b : a), { error: 0, bound: 0 });
}

const positivePart = (A: Matrix): Matrix => A.map((x) => Math.max(toNumber(x), 0));

/**
 * `claim("wᵀCw", a).atMost("λ₁", b, bound)` compares two matrices cell by cell. Its error is the
 * most by which a cell breaks the relation. `equalsAsVectors` takes the longest difference of columns.
 */
export function claim(
  name: string,
  left: Matrix,
): Record<"equals" | "equalsAsVectors" | "atMost" | "atLeast", Relation> {
  const related =
    (relation: "=" | "≤" | "≥", errors: (difference: Matrix) => Matrix): Relation =>
    (otherName, other, bound) => {
      const right = typeof other === "number" ? filled(left, other) : other;
      const sides = { left: show(name, left), relation, right: show(otherName, right) };
      return { ...worstOf(errors(left.minus(right)), bound), sides };
    };
  return {
    equals: related("=", (difference) => difference),
    equalsAsVectors: related("=", lengths),
    atMost: related("≤", positivePart),
    atLeast: related("≥", (difference) => positivePart(difference.times(-1))),
  };
}

/** Something that is simply so or not: it fails with a complaint, and holds without one. */
export const noComplaint = (complaint: string | false | undefined): Claim =>
  complaint ? { error: 1, bound: 0, complaint } : { error: 0, bound: 0 };

/** Error over bound: at most 1 where the claim holds, and infinite where the error is NaN. */
export function ratioOf({ error, bound }: Claim): number {
  if (!Number.isFinite(bound)) throw new Error(`A claim has the bound ${bound}.`);
  if (error <= bound) return error > 0 ? error / bound : 0;
  return Number.isNaN(error) ? Infinity : Math.max(error / bound, 1 + Number.EPSILON);
}

/** A premise. fast-check replaces an input that does not meet it, and does not count that input. */
export function assume(premise: boolean): asserts premise {
  fc.pre(premise);
}

/** Whether x > 0 beyond doubt. Rounding makes a true zero, such as the gap in a tie, positive. */
export const isPositive = (x: number, scale: number): boolean => x > 1e-6 * scale;
