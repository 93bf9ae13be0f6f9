import { claim, law, sum } from "../notation.js";

export const noiseVariance = law({
  id: "noise-variance",
  title: "The noise variance",
  statement: "In probabilistic PCA, the noise variance is the mean of the dropped variances.",
  formula: String.raw`\sigma^2 = \frac{1}{d - k} \sum_{i > k} \lambda_i`,
  why:
    "The model gives each of the d − k dropped directions one variance σ². Their part of the " +
    "log-likelihood is −(n/2)·Σ(ln σ² + λᵢ/σ²), and its derivative is zero where σ² is the mean of those λᵢ.",
  needs: ["noiseVariance"],
  hint: "Return `noiseVariance`.",

  measure({ reply: { noiseVariance }, model: { dropped, directions, noiseBound } }) {
    if (!noiseVariance) return [];
    const mean = sum(dropped).over(directions);
    return [
      claim("noiseVariance", noiseVariance).equals("mean dropped variance", mean, noiseBound),
    ];
  },
  catches: ["noise-is-the-sum"],
});
