import type { Arbitrary } from "fast-check";
import type { Declared, Limits } from "../core/contract.js";
import { epsilonOf } from "./bounds.js";

/** What a family knows of the subject, so that it draws tables that can be sent. */
export interface Constraints {
  limits: Limits;
  /** The subject has about as few digits as float32, so extremes are less extreme. */
  coarse: boolean;
  /** It computes in decimals, and judging it is a hundred times dearer. */
  decimal: boolean;
}

/** A kind of data table. The runner crosses each with k and with the subject's features. */
export interface Family {
  id: string;
  description: string;
  /** How many inputs a default check draws from it. */
  cases: number;
  /** Its tables come last, and a time-out on one is no failure. */
  large?: boolean;
  /** The runner takes these in turn, so that none is left to chance. */
  variants(constraints: Constraints): Arbitrary<number[][]>[];
}

/** Gives a family its types. */
export const family = (definition: Family): Family => definition;

export const constraintsOf = ({ limits, precision }: Declared): Constraints => ({
  limits,
  coarse: epsilonOf(precision) > 1e-12,
  decimal: typeof precision === "object",
});
