/** The bounds that depend on the reply as well: on the errors that its own axes and variances have. */
import type { Evidence } from "./evidence.js";
import { diag, diagonal, identityFor, lengths, upTo } from "./notation/algebra.js";
import type { Bound } from "./notation/claim.js";
import type { Matrix } from "./notation/matrix.js";

/** ω: how far these very axes are from orthonormal, if no further than is allowed. Unseen ones may be that far. */
export function defectOf({ Θ, kept, bounds, statesAxes }: Evidence): number {
  const defect = statesAxes ? lengths(Θ.T.times(Θ).minus(identityFor(Θ))).largest : Infinity;
  return Math.min(defect, Math.sqrt(kept) * bounds.rounding) || 0;
}

/** θᵀCθ for each axis. */
const variancesAlong = ({ C, Θ }: Evidence): Matrix => diagonal(Θ.T.times(C.times(Θ)));

/** The bound on a new score that is not whitened. */
export function newScoreBound(evidence: Evidence): number {
  const { problem, options, bounds, Θ, defect, longestRow, projectedOffset } = evidence;
  // What a constant column was divided by is left open, and matters as far as an axis leans on it.
  const isOpen = problem.scalesConstantColumn && problem.leavesConstantColumn;
  const lean = isOpen ? Θ.map((x, j) => (problem.truth.constant[j] ? x : 0)).size : 0;
  // A raw score is as large as the mean, which inherits the error of the scale.
  const raw = options.scale ? bounds.scale * projectedOffset : 0;
  // Deflation and the pseudo-inverse differ from Θᵀ by ω.
  return bounds.cell + 5 * (defect + lean) * longestRow + raw;
}

/**
 * An iteration may give the scores of its last step but one, or UΣ. These differ from XΘ by no
 * more than the root of the residual that the axes really have, nor by more than was declared.
 */
function unconverged(evidence: Evidence): number {
  const t = evidence.conventions.tolerance;
  if (t === 0) return 0;
  const { C, Θ, λ, n, problem } = evidence;
  const residual = lengths(C.times(Θ).minus(Θ.times(diag(λ ?? variancesAlong(evidence))))).largest;
  const measured = 5 * Math.sqrt((n - 1) * residual) + t ** 2 * problem.longestRow;
  const declared = t * problem.longestRow;
  return evidence.statesAxes && measured < declared ? measured : declared;
}

/** The bound on any score that is not whitened. */
export const scoreBound = (evidence: Evidence): number =>
  newScoreBound(evidence) + evidence.bounds.factored + unconverged(evidence);

/**
 * A subject whitens by its own variances: those that it states, or those that its scores have.
 * So the scores z on axis j may also be off by as much as these are, relative to the true one.
 */
function whitened(
  bound: number,
  z: Matrix,
  j: number,
  own: Matrix[] | undefined,
  evidence: Evidence,
): number {
  const { trueλ, bounds, problem, projectedOffset } = evidence;
  const variance = trueλ.nth(j);
  const errors = own?.map((each) => each.nth(j).minus(variance).size) ?? [Infinity];
  const measured = Math.min(Math.max(...errors), bounds.residual) / variance.value;
  const relative = measured + bounds.backward * Math.sqrt(problem.variance(0) / variance.value);
  return bound + 3 * (relative < 1 ? relative : 1) * (z.largest + bound + projectedOffset);
}

/** The bound on each column of the scores of these rows, given the one on any score against the subject's own axes. */
export function ofColumns(
  bound: number,
  rows: Matrix,
  evidence: Evidence,
  whiten: boolean | undefined = evidence.options.whiten,
): Bound {
  const { Θ, λ, doubts, kept, longestRow, statesAxes } = evidence;
  if (statesAxes && !whiten) return bound;
  const bounds = doubts.map((doubt) => bound + doubt * longestRow);
  if (!whiten) return bounds;
  const [Z, own] = [rows.times(Θ), statesAxes && λ ? [λ, variancesAlong(evidence)] : undefined];
  return upTo(kept).map((j) => whitened(bounds[j - 1], Z.nth(j), j, own, evidence));
}
