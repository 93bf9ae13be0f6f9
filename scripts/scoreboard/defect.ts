import type { Problem } from "../../src/spec/problem.js";

/** A fault in a real library, confirmed without pcacheck. */
export interface Defect {
  title: string;
  /** The built-in subjects on which a default check must find it. */
  subjects: string[];
  explanation: string;
  /** It accounts for these broken laws (by default, any) on the inputs for which `when` holds. */
  laws?: string[];
  when(problem: Problem): boolean;
  language: "js" | "python" | "r";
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
