/** What a subject divides its sums of squares by, and how that compares with the laws' own divisor. */
import type { Divisor, Weighting } from "../core/contract.js";
import { divisorFor } from "../core/options.js";
import type { Evidence } from "./evidence.js";
import type { Matrix } from "./notation/matrix.js";

const total = (values: number[]): number => values.reduce((a, b) => a + b);

/** As a fraction whose parts are exact in doubles. W is the sum of the weights. */
export function weightedDivisor(
  divisor: Divisor,
  weighting: Weighting,
  weights: number[],
): [top: number, bottom: number] {
  const [n, W] = [weights.length, total(weights)];
  const squares = total(weights.map((w) => w * w));
  const fractions: Record<Weighting, [number, number]> = {
    // A weight is a count of equal rows: W − 1.
    frequency: [divisorFor(divisor, W), 1],
    // Only the proportions of the weights matter, and the variance is unbiased: W − Σw²/W.
    reliability: divisor === "n-1" ? [W * W - squares, W] : [divisorFor(divisor, W), 1],
    // The weights are first made to average 1: W·(n − 1)/n.
    normalised: [W * divisorFor(divisor, n), n],
    sum: [W, 1],
    rows: [divisorFor(divisor, n), 1],
  };
  return fractions[weighting];
}

/** A divisor over that of the laws, which is n − 1 or, with weights, their sum. */
export function relative(
  divisor: Divisor,
  { trueλ, n, options: { weights }, conventions }: Evidence,
  weighting: Weighting = conventions.weighting,
): Matrix {
  if (!weights) return trueλ.number(divisorFor(divisor, n)).over(n - 1);
  const [top, bottom] = weightedDivisor(divisor, weighting, weights);
  return trueλ.number(top).over(bottom * total(weights));
}

/** Standard deviations over n are smaller, so data scaled by them has n/(n − 1) times the variance. */
export function inflation(evidence: Evidence): Matrix {
  const { scaleDivisor, scaleWeighting } = evidence.conventions;
  return evidence.options.scale
    ? relative(scaleDivisor, evidence, scaleWeighting)
    : evidence.trueλ.number(1);
}
