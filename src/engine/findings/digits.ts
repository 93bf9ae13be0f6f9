/** How many digits of its variances a reply has right. That is a grade, and never a failure. */
import type { FamilyResult } from "../../core/report.js";
import { epsilonOf } from "../../spec/bounds.js";
import type { Evidence } from "../../spec/evidence.js";
import type { Judgement } from "../../spec/judge.js";

/** Below this share of the largest, a variance is the rounding of the data and has no digits to grade. */
const LEAST_GRADED = 1e-20;

/** How many of the first k variances are more than the rounding of the data. */
function realVariances({ problem, trueλ }: Evidence, k: number): number {
  const [variances] = trueλ.first(k).toNumbers();
  return 1 + variances.findLastIndex((each) => each > LEAST_GRADED * problem.variance(0));
}

/** Correct digits of the largest and of the smallest non-zero variance. One that was dropped has none. */
export function correctDigits(evidence: Evidence): FamilyResult["digits"] {
  const { problem, λ, trueλ, kept, conventions } = evidence;
  const last = realVariances(evidence, problem.request.k ?? kept);
  if (!λ || last === 0) return null;
  const digitsOf = (i: number): number => {
    // Past the end of a list, `nth` is zero.
    const error = λ.nth(i).minus(trueλ.nth(i)).over(trueλ.nth(i)).size;
    const digits = -Math.log10(Math.max(error, epsilonOf(conventions.precision) / 4));
    return Math.max(0, Math.floor(10 * digits) / 10);
  };
  return { largest: digitsOf(1), smallest: digitsOf(last) };
}

export const isGradable = ({
  evidence: { problem, kept, bounds },
  isReadable,
}: Judgement): boolean =>
  isReadable && kept > 0 && problem.kind === "linear" && bounds.truncation === 0;

/** How many of the components asked for have a variance that is lost in the bound. */
export function lostComponents(evidence: Evidence): number {
  const { problem, bounds } = evidence;
  const [variances] = problem.λ.first(realVariances(evidence, problem.k)).toNumbers();
  // A kernel's truth cannot tell these from zero.
  const least = problem.kernel ? problem.kernel.doubt : 0;
  return variances.filter((each) => least < each && each <= bounds.variance).length;
}
