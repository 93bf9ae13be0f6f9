import type { Problem } from "../../src/spec/problem.js";

/** A fault in a real library, confirmed without pcacheck. */
export interface Defect {
  title: string;
  /** The libraries on which a default check must find it. */
  subjects: string[];
  explanation: string;
  /** Where it starts. */
  onset: string;
  /** Where it has been reported to the library's authors. */
  upstream?: string;
  /** It accounts for these broken laws (by default, any) on the inputs for which `when` holds. */
  laws?: string[];
  when(problem: Problem): boolean;
  language: "js" | "python" | "r" | "octave";
  /** A program that uses the library alone. */
  reproducer: string;
  /** What the program prints as long as the defect is there. */
  symptom: RegExp;
  /** What it would print otherwise. */
  truth: string;
}

/** Some axis that was asked for has no variance, or next to none. */
export const asksForNullAxis = (problem: Problem): boolean =>
  problem.variance(problem.k - 1) <= 1e-12 * problem.variance(0);

export const hasNoVariance = (problem: Problem): boolean => problem.variance(0) === 0;

export const scalesConstantColumn = (problem: Problem): boolean => problem.scalesConstantColumn;

/** The mean is over ten times the largest standard deviation. */
export const isFarFromZero = (problem: Problem): boolean =>
  problem.offset ** 2 > 100 * problem.variance(0);
