import { over } from "../../src/spec/algebra.js";
import { entriesAgree, law } from "../../src/spec/law.js";

export const varianceRatios = law({
  id: "variance-ratios",
  title: "Explained variance",
  statement: "Each ratio is its variance over the total variance, whatever k is.",
  formula: String.raw`r_i = \frac{\lambda_i}{\operatorname{tr} C}`,
  why:
    "The total is the trace of C: the sum of all d eigenvalues, the dropped ones too. So the " +
    "ratios sum to 1 only when nothing is lost.",
  needs: ["varianceRatios"],
  hint: "Return `varianceRatios`.",
  premises: ["ordering"],

  measure: ({ problem, reply: { varianceRatios }, trueVariances, bounds }) => [
    varianceRatios &&
      entriesAgree(
        "varianceRatios",
        [varianceRatios],
        over([trueVariances], problem.truth.totalVariance),
        (problem.d * bounds.variance) / problem.totalVariance,
      ),
  ],
});
