/** An iteration that stops too soon leaves a first-order residual, but variances right to second order. */
import { dot, length, multiply, subtract, toNumber } from "../../spec/algebra.js";
import { powerOfTen } from "../../math/linalg/portable.js";
import { epsilonOf } from "../../spec/bounds.js";
import type { Evidence } from "../../spec/evidence.js";
import { isReadable } from "../../spec/judge.js";
import * as linalg from "../../math/linalg/index.js";
import { isGeneric, whereReadable, type Hypothesis } from "./hypothesis.js";

/** λ = vᵀCv and ‖Cv − λv‖ for each component. */
function rayleighPairs({ V, VC }: Evidence): { λ: number; residual: number }[] {
  return V.map((v, i) => {
    const λ = dot(v, VC[i]);
    return {
      λ: toNumber(λ),
      residual: length(VC[i].map((x, j) => subtract(x, multiply(λ, v[j])))),
    };
  });
}

const largestResidual = (evidence: Evidence): number =>
  Math.max(...rayleighPairs(evidence).map(({ residual }) => residual));

export const relativeResidual = (evidence: Evidence): number =>
  largestResidual(evidence) / evidence.problem.variance(0);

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
    const { stated, bounds, V, VC, VVt, problem } = evidence;
    const r = largestResidual(evidence);
    const isSecondOrder = (_: unknown, i: number): boolean => {
      const λ = dot(V[i], VC[i]);
      const error = stated ? Math.abs(toNumber(subtract(stated[i], λ))) : 0;
      return error <= bounds.variance + (30 * r ** 2) / Math.max(toNumber(λ), r);
    };
    return (
      r > bounds.variance &&
      Math.abs(toNumber(subtract(VVt[0][0], 1))) <= bounds.rounding &&
      toNumber(dot(V[0], VC[0])) > problem.variance(0) / 10 &&
      V.every(isSecondOrder)
    );
  }),

  // Axes that are far off may be wrong for any reason, unless easier data brings them close.
  async survives({ evidence }, retry) {
    if (relativeResidual(evidence) <= (evidence.stated ? 3e-3 : 1e-4)) return true;
    const { problem, kept, conventions } = evidence;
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
    const likeFloat32 = typical > 1e-9 && worst < 1e-6 && failures.every(({ stated }) => !stated);
    // A solver that fails only on exact patterns is stuck, not slow.
    const stuck = failures.length > 1 && failures.filter(isGeneric).length < failures.length / 3;
    // Seen once, any wrong unit vector looks like this.
    const unproven =
      failures.length === 1 && (worst > 0.1 || (worst > 1e-4 && !failures[0].stated));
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
