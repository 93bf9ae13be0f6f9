import { claim, law } from "../notation.js";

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

  measure({ reply: { varianceRatios }, λ, trueλ, totalVariance, kept, d, bounds }) {
    if (!varianceRatios) return [];
    // Batches that truncate lose some of each variance, but none of the total.
    const own = bounds.truncation > 0 ? λ : undefined;
    const shares = (own ?? trueλ.first(kept)).over(totalVariance);
    // The variance may be β off, and the total by the same share of itself.
    const error = 2 * bounds.variance + (own ? 0 : bounds.truncation);
    // The total may also lack what a declared cut-off drops.
    const bound = (error + 2 * d * bounds.cutOff) / totalVariance.value;
    return [claim("varianceRatios", varianceRatios).equals("λ/tr C", shares, bound)];
  },
  catches: ["ratios-over-kept", "ratios-of-singular-values"],
});
