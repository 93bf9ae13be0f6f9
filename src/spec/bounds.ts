/** How far from the truth a correct PCA can be. docs/laws.md derives each bound. */
import type { Declared, Precision } from "../core/contract.js";
import { powerOfTen } from "../math/linalg/portable.js";
import type { Problem } from "./problem.js";

export type Accuracy = Pick<Declared, "precision" | "tolerance">;

export const epsilonOf = (precision: Precision): number =>
  precision === "float64"
    ? 2 ** -52
    : precision === "float32"
      ? 2 ** -23
      : powerOfTen(1 - precision.digits);

export interface Bounds {
  /** ρ: relative rounding, and so an entry of V·Vᵀ − I. */
  rounding: number;
  /** β: a variance, an eigen-residual or a covariance of scores. */
  variance: number;
  /** A mean, a score or a reconstructed cell. */
  readonly cell: number;
  /** A standard deviation of a column, relative to itself. */
  scale: number;
}

export function boundsOf(problem: Problem, { precision, tolerance: t }: Accuracy): Bounds {
  const { n, d, kernel, offset: μ } = problem;
  const ε = epsilonOf(precision);
  const λ1 = problem.variance(0);

  /** Backward stability of an eigenproblem of this order, whose entries are sums of so many terms. */
  const backwardError = (order: number, terms: number): number =>
    Math.min((1100 * order + 10 * terms) * ε, 0.01);

  /** What a large mean costs a variance λ: a streaming mean, then the rounding of a two-pass one. */
  const offsetError = (λ: number): number => 100 * (ε * μ * Math.sqrt(λ) + n * (ε * μ) ** 2);

  const ρ = backwardError(d, n) + t;
  return {
    rounding: ρ,
    variance: kernel
      ? (backwardError(n, d) * n * kernel.magnitude) / (n - 1) + t * λ1
      : ρ * λ1 + offsetError(λ1),
    get cell() {
      return ρ * Math.sqrt(d) * problem.largestCell + (100 * d + 10 * n) * ε * μ;
    },
    // A scaled column has variance 1.
    scale: ρ + offsetError(1),
  };
}
