/** The axes that a reply is judged on. One without `components` shows them only in part. */
import type { Evidence } from "./evidence.js";
import { groups } from "./groups.js";
import { beside, filled, norm, shifted, signsTowards, upTo } from "./notation/algebra.js";
import { Matrix } from "./notation/matrix.js";

export interface JudgedAxes {
  /** One a column: d×k. */
  Θ: Matrix;
  /** For each, how far from it the subject's own axis may be, if the subject is right. */
  doubts: number[];
}

/** No two unit vectors are further apart. */
const ANYWHERE = 2;

/** By Davis–Kahan an axis that stands alone is close to the true one. In a tie it may be any. */
function doubtsAboutTrueAxes({ problem, bounds, kept }: Evidence): number[] {
  const β = bounds.residual;
  const doubts = Array<number>(kept).fill(ANYWHERE);
  for (const { start, end, gap } of groups(problem, Math.min(kept, problem.d), 2 * β)) {
    if (end === start + 1 && end <= problem.rank) doubts[start] = (Math.SQRT2 * β) / (gap - β) || 0;
  }
  return doubts;
}

/** The true axes, with zeros past the rank, and with the signs that the subject's scores show. */
function trueAxes(evidence: Evidence): Matrix {
  const { problem, kept, conventions } = evidence;
  const Θ = beside([problem.Θ.first(0), ...upTo(kept).map((j) => problem.Θ.nth(j))]);
  const signed = (["scores", "fitScores", "newScores"] as const).find(
    (field) => evidence.answer.fields[field] && !evidence.flawIn(field),
  );
  if (!signed) return Θ;
  const rows = signed === "newScores" ? problem.Y : problem.X;
  const projected = conventions.scoresCentered ? rows : shifted(rows, problem.μ);
  return Θ.times(signsTowards(projected.times(Θ), evidence.returned(signed)));
}

export function axesOf(evidence: Evidence): JudgedAxes {
  const { problem, answer, kept, bounds, required, d } = evidence;
  if (required === "components" || problem.kernel || kept === 0) {
    const Θ = new Matrix(answer.fields.components ?? [], problem.digits, d).T;
    return { Θ, doubts: Array(kept).fill(0) };
  }
  const [Θ, doubts] = [trueAxes(evidence), doubtsAboutTrueAxes(evidence)];
  if (!evidence.has("loadings")) return { Θ, doubts };

  // A loading is its axis, stretched. One that may be all rounding shows no direction.
  const L = evidence.returned("loadings").T;
  const isShown = (j: number): boolean =>
    bounds.isClear(problem.variance(j - 1)) && L.nth(j).size > 0;
  const axis = (j: number): Matrix =>
    isShown(j) ? L.nth(j).over(norm(L.nth(j))) : filled(Θ.nth(j), 0);
  return {
    Θ: beside(upTo(kept).map(axis)),
    doubts: upTo(kept).map((j) => (isShown(j) ? 0 : ANYWHERE)),
  };
}
