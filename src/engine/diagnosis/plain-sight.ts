/** Causes that the broken law all but names. */
import { sum, upTo } from "../../spec/notation/algebra.js";
import type { Evidence } from "../../spec/evidence.js";
import type { Hypothesis, Wording } from "./hypothesis.js";

/** Under a variance target it keeps as many components as `count` says. */
const keeps = (
  id: string,
  count: (evidence: Evidence) => number,
  wording: Wording,
): Hypothesis => ({
  id,
  explains({ evidence, broken }) {
    const { problem, kept } = evidence;
    const miscounts =
      problem.request.k === undefined && kept !== problem.k && kept === count(evidence);
    // With wrong variances the count is only a symptom. With one too many, a null axis is whitened.
    const alone = broken.length === 1 && ["variance-target", "well-formed"].includes(broken[0]);
    return miscounts && alone ? broken : [];
  },
  // A count that is wrong for any reason is often wrong by one.
  share: 1,
  // Short of all components, lest it is only the last that the subject cannot give.
  wording: (failures) =>
    failures.some(({ problem }) => problem.k < Math.min(problem.n, problem.d)) ? wording : null,
});

const TARGET_REMEDY =
  "Keep the fewest components whose cumulative share of the variance reaches the target.";

function countByDeviations({ trueλ, options }: Evidence): number {
  const σ = trueλ.sqrt();
  const wanted = (options.varianceTarget ?? 0) * sum(σ).value;
  return upTo(σ.columns).find((k) => sum(σ.first(k)).value >= wanted) ?? 0;
}

export const plainHypotheses: Hypothesis[] = [
  {
    id: "input-mutated",
    explains: ({ broken }) => broken.filter((law) => law === "input-unchanged"),
    wording: {
      cause: "The caller's input is mutated: it is overwritten in place.",
      remedy: "Copy the rows before centring, scaling or decomposing them.",
    },
  },
  // This is often one too many as well, so it is tried first.
  keeps("ratios-of-deviations", countByDeviations, {
    cause:
      "The variance target is applied to singular values or standard deviations, not variances.",
    remedy: TARGET_REMEDY,
  }),
  keeps("target-off-by-one", ({ problem }) => problem.k + 1, {
    cause: "The count for a variance target is off by one: one component too many.",
    remedy: TARGET_REMEDY,
  }),
  keeps("target-off-by-one", ({ problem }) => problem.k - 1, {
    cause: "The count for a variance target is off by one: it stops just short of the target.",
    remedy: TARGET_REMEDY,
  }),
  keeps("option-ignored", ({ problem }) => Math.min(problem.n, problem.d), {
    cause: "The option `varianceTarget` is ignored: every component is kept.",
    remedy: TARGET_REMEDY,
  }),
];
