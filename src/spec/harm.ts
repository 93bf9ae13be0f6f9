/** How wrong a failing reply is, and whether a passing one was judged sharply enough to count. */
import type { Harm } from "../core/report.js";
import type { Evidence } from "./evidence.js";
import type { Claim } from "./notation/claim.js";
import type { Matrix } from "./notation/matrix.js";

/** A figure that is off by more than this share of itself has fewer than three correct digits. */
const GROSS = 1e-3;

/** A bound above this share of the largest variance lets almost any reply pass. */
const BLUNT = 0.1;

/** @param claim one that fails */
export function harmOf({ sides, bound, size }: Claim, { answer, problem }: Evidence): Harm {
  if (answer.breakdown || answer.error !== undefined) return "refuses";
  if (!sides) return "wrong";

  // An entry of a list is a figure of its own. One in a matrix is measured against its column.
  const [left, right] = [sides.left.value, sides.right.value];
  const [errors, sign] = [left.minus(right), { "=": 0, "≤": 1, "≥": -1 }[sides.relation]];
  const whole = right.largest || 1;
  const unit = problem.variance(0) > 0 ? size : 1;
  const isGross = (error: Matrix, truth: Matrix): boolean =>
    !(error.size <= bound || error.largest <= GROSS * (unit || truth.largest || whole));
  const broken = sign === 0 ? errors : errors.map((x) => Math.max(sign * +x, 0));
  for (let j = 1; j <= right.columns; j++) if (isGross(broken.nth(j), right.nth(j))) return "wrong";
  return "imprecise";
}

export const isSharp = ({ problem, bounds }: Evidence): boolean =>
  bounds.variance <= BLUNT * problem.variance(0) || problem.variance(0) === 0;
