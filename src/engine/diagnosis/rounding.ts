/** The right mathematics, with digits lost: to cancellation, to a narrow type, or in printing. */
import { numbersOf } from "../../core/contract.js";
import { squaredNorm } from "../../spec/notation/algebra.js";
import { Matrix } from "../../spec/notation/matrix.js";
import { FIELDS } from "../../core/fields.js";
import { epsilonOf } from "../../spec/bounds.js";
import type { Evidence } from "../../spec/evidence.js";
import { relativeResidual } from "./early-stop.js";
import {
  cured,
  isGeneric,
  mendedBy,
  whereReadable,
  withCells,
  type Hypothesis,
} from "./hypothesis.js";

const isFarFromZero = ({ problem }: Evidence): boolean =>
  problem.offset ** 2 > 1e3 * problem.variance(0);

export const onePass: Hypothesis = {
  id: "one-pass",
  explains(failure, laws) {
    const { problem, conventions } = failure.evidence;
    if (problem.kernel || !problem.centers || !isFarFromZero(failure.evidence)) return [];

    // E[x²] − E[x]² errs by about √n·ε·μ², here relative to the largest variance.
    const error = Math.sqrt(problem.n) * epsilonOf(conventions.precision) * problem.offset ** 2;
    const lost = (10 * error) / problem.variance(0);
    // With nothing left of a variance, anything may follow: a wrong count, the root of a negative.
    if (lost > 0.1) return failure.broken;
    return mendedBy(failure, { conventions: { tolerance: conventions.tolerance + lost } }, laws);
  },
  async survives(failure, retry) {
    const [first] = numbersOf(failure.evidence.problem.rows);
    return cured(failure, await retry(withCells(failure.evidence, (x, j) => x - first[j])));
  },
  // On identical rows any error at all is larger than the variance, which proves nothing.
  wording: (failures) =>
    failures.some((each) => each.kept > 0 && each.problem.variance(0) > 0)
      ? {
          cause:
            "Cancellation: digits are lost when the mean is large beside the spread, as in the one-pass formula E[x²] − E[x]².",
          remedy: "Subtract the mean first, and only then square and sum.",
        }
      : null,
};

/** Every fraction in some field has at most 12 significant digits. */
export const roundedOutput: Hypothesis = {
  id: "low-precision",
  explains: whereReadable((evidence) =>
    FIELDS.some((field) => {
      const values = evidence.returned(field).toNumbers().flat();
      const fractions = values.filter((x) => !Number.isInteger(x * 1024));
      return fractions.length > 0 && fractions.every((x) => Number(x.toPrecision(12)) === x);
    }),
  ),
  // Integer data has short answers of its own accord.
  wording: (failures) =>
    failures.filter(isGeneric).length >= 3
      ? {
          cause: "The results are rounded to a few digits.",
          remedy: "Return all 17 significant digits. R's `toJSON` needs `digits = I(17)`.",
        }
      : null,
};

/** The largest relative error among values that an early stop would leave almost exact. */
function firstOrderError({ problem, Θ, λ, trueλ, reply }: Evidence): number {
  const gap = (A: Matrix, B: Matrix): number => Math.abs(A.minus(B).value);
  return Math.max(
    gap(squaredNorm(Θ.nth(1)), Θ.number(1)),
    λ ? gap(λ.nth(1), trueλ.nth(1)) / problem.variance(0) : 0,
    reply.mean ? reply.mean.size / problem.largestCell : 0,
    reply.scores ? gap(reply.scores, problem.X.times(Θ)) / problem.largestCell : 0,
  );
}

/** Whether the data's squares overflow or vanish in float32. */
function isBeyondFloat32({ problem: { rows } }: Evidence): boolean {
  const size = Matrix.of([rows[0]]).size;
  return size > 1e18 || (size > 0 && size < 1e-18);
}

/** The errors are within the bounds of the next narrower type, and of one size throughout. */
export const narrowType: Hypothesis = {
  id: "low-precision",
  explains(failure, laws) {
    const { evidence, broken } = failure;
    const { precision } = evidence.conventions;
    if (precision === "float32" || evidence.problem.kernel) return [];
    if (precision === "float64" && isBeyondFloat32(evidence)) return broken;
    const narrower = precision === "float64" ? "float32" : "float64";
    return mendedBy(failure, { conventions: { precision: narrower } }, laws);
  },
  share: 0.9,
  wording(failures) {
    const errors = failures
      .filter((each) => each.kept > 0 && !isFarFromZero(each) && !isBeyondFloat32(each))
      .map((each) => Math.max(firstOrderError(each), relativeResidual(each) / 10))
      .sort((a, b) => a - b);
    const declared = failures[0].conventions.precision;
    const ε = declared === "float64" ? epsilonOf("float32") : errors[errors.length >> 1];
    const typical = errors.filter((error) => error > ε / 200 && error < 50 * ε);
    if (typical.length === 0 || typical.length < 0.75 * errors.length) return null;
    return declared === "float64"
      ? {
          cause: "Only about 7 digits are right: something is rounded to float32 inside.",
          remedy: 'Compute in float64 throughout; or declare `precision: "float32"`.',
        }
      : {
          cause: `Only about ${Math.round(-Math.log10(ε))} digits are right: something is rounded inside.`,
          remedy:
            "Keep every step at the declared digits, and never read the input through doubles.",
        };
  },
};
