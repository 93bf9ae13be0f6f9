/** An iteration that stops too soon leaves a first-order residual, but variances right to second order. */
import { powerOfTen } from "../../math/linalg/portable.js";
import { diagonal, squaredNorm, upTo } from "../../spec/notation/algebra.js";
import { epsilonOf } from "../../spec/bounds.js";
import type { Evidence } from "../../spec/evidence.js";
import { isReadable } from "../../spec/judge.js";
import * as linalg from "../../math/linalg/index.js";
import { isGeneric, rayleighQuotients, whereReadable, type Hypothesis } from "./hypothesis.js";

export const relativeResidual = (evidence: Evidence): number =>
  rayleighQuotients(evidence).residual / evidence.problem.variance(0);

/** Data of the same shape and size whose variances fall a hundredfold each: any iteration converges. */
function wellSeparated({ problem }: Evidence): number[][] {
  const { float64: F, gaussianMatrix } = linalg;
  const { n, d } = problem;
  const [size, random] = [Math.sqrt(problem.variance(0)), linalg.seededRandom(n * d)];
  const axes = linalg.orthonormalize(F, gaussianMatrix(F, Math.min(n, d), d, random));
  axes.forEach((axis, i) => F.scale(size * powerOfTen(-Math.min(i, 6)), axis));
  const table = linalg.multiply(F, gaussianMatrix(F, n, axes.length, random), axes);
  return table.map((row) => Array.from(row, (x) => x + size));
}

export const stoppedEarly: Hypothesis = {
  id: "stopped-early",

  explains: whereReadable((evidence) => {
    const { C, Θ, λ, bounds, problem } = evidence;
    const { variances, residual: r } = rayleighQuotients(evidence);
    const [errors] = λ?.minus(diagonal(Θ.T.times(C.times(Θ)))).toNumbers() ?? [[]];
    const isSecondOrder = (error: number, i: number): boolean =>
      Math.abs(error) <= bounds.variance + (30 * r ** 2) / Math.max(variances[i], r);
    return (
      r > bounds.variance &&
      squaredNorm(Θ.nth(1)).minus(Θ.number(1)).size <= bounds.rounding &&
      variances[0] > problem.variance(0) / 10 &&
      errors.every(isSecondOrder)
    );
  }),

  // Axes that are far off may be wrong for any reason, unless easier data brings them close.
  async survives({ evidence }, retry) {
    if (relativeResidual(evidence) <= (evidence.λ ? 3e-3 : 1e-4)) return true;
    const { problem, kept, conventions } = evidence;
    // If this data is that easy already, the experiment has been made, and has failed.
    if (upTo(kept).every((i) => problem.variance(i) <= problem.variance(i - 1) / 100)) return false;
    const data = wellSeparated(evidence);
    const options = problem.request.options.scale ? { scale: true } : {};
    const easy = await retry({ data, k: kept, newData: data.slice(0, 1), options });
    const enough = Math.max(conventions.tolerance, 10 * epsilonOf(conventions.precision), 1e-6);
    return easy !== undefined && isReadable(easy) && relativeResidual(easy.evidence) <= enough;
  },

  wording(failures) {
    const residuals = failures.map(relativeResidual).sort((a, b) => a - b);
    const [typical, worst] = [residuals[residuals.length >> 1], residuals[residuals.length - 1]];
    // Without variances, rounding to float32 leaves just the same trace.
    const likeFloat32 = typical > 1e-9 && worst < 1e-6 && failures.every(({ λ }) => !λ);
    // A solver that fails only on exact patterns is stuck, not slow.
    const stuck = failures.length > 1 && failures.filter(isGeneric).length < failures.length / 3;
    // Seen once, any wrong unit vector looks like this.
    const unproven = failures.length === 1 && (worst > 0.1 || (worst > 1e-4 && !failures[0].λ));
    if (likeFloat32 || stuck || unproven) return null;

    const tolerance = 10 ** Math.ceil(Math.log10(2 * worst));
    return {
      cause: `The solver stops early or only approximates: ‖Cv − λv‖ reaches ${worst.toExponential(1)} of the largest variance.`,
      remedy:
        tolerance <= 1e-2
          ? `Iterate until the residual is at rounding level; or declare \`tolerance: ${tolerance.toExponential(0)}\`, which these replies meet.`
          : "Iterate until the residual is small. No `tolerance` covers this much; if it comes of close variances, declare `limits.minGap`.",
    };
  },
};
