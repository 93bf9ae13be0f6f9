/** The bounds that depend on the reply as well: on the errors that its own axes and variances have. */
import type { Evidence } from "./evidence.js";
import { diag, diagonal, identityFor, lengths, upTo } from "./notation/algebra.js";
import type { Bound } from "./notation/claim.js";
import type { Matrix } from "./notation/matrix.js";

/** ω: how far these very axes are from orthonormal, if no further than is allowed. */
export function defectOf({ Θ, kept, bounds }: Evidence): number {
  const defect = lengths(Θ.T.times(Θ).minus(identityFor(Θ))).largest;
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
  return measured < declared ? measured : declared;
}

/** The bound on any score that is not whitened. */
export const scoreBound = (evidence: Evidence): number =>
  newScoreBound(evidence) + evidence.bounds.factored + unconverged(evidence);

/**
 * A subject whitens by its own variances: those that it states, or those that its scores have.
 * So each column of the scores Z may also be off by as much as these are, relative to the true one.
 */
export function whitened(bound: number, Z: Matrix, evidence: Evidence): Bound {
  const { λ, trueλ, kept, bounds, problem, projectedOffset } = evidence;
  const own = λ && [λ, variancesAlong(evidence)];
  return upTo(kept).map((j) => {
    const variance = trueλ.nth(j);
    const errors = own?.map((each) => each.nth(j).minus(variance).size) ?? [Infinity];
    const measured = Math.min(Math.max(...errors), bounds.residual) / variance.value;
    const relative = measured + bounds.backward * Math.sqrt(problem.variance(0) / variance.value);
    return bound + 3 * (relative < 1 ? relative : 1) * (Z.nth(j).largest + projectedOffset);
  });
}
