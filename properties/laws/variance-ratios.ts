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

  measure({ reply: { varianceRatios }, trueλ, totalVariance, d, kept, bounds }) {
    if (!varianceRatios) return [];
    const shares = trueλ.first(kept).over(totalVariance);
    const bound = (d * bounds.variance) / totalVariance.value;
    return [claim("varianceRatios", varianceRatios).equals("λ/tr C", shares, bound)];
  },
  catches: ["ratios-over-kept", "ratios-of-singular-values"],
});
