import { claim, law } from "../notation.js";

export const preprocessing = law({
  id: "preprocessing",
  title: "Mean and scale",
  statement:
    "The mean and the scale are those of the training data, with its weights; a given mean stays as given.",
  formula: String.raw`\mu_j = \frac{1}{n} \sum_i x_{ij}, \qquad s_j^2 = \frac{1}{n - 1} \sum_i (x_{ij} - \mu_j)^2`,
  why:
    "Whatever its direction, the best flat passes through the mean. Dividing each column by its " +
    "standard deviation then turns the covariance into the correlation matrix.",
  needs: ["mean", "scale"],
  hint: "Return `mean`, and `scale` when scaling.",

  // The laws see the mean standardised like any row, and the scale relative to the true one.
  measure({ reply: { mean, scale }, problem, bounds }) {
    const [μ, σ] = [problem.μ.T.toNumbers()[0], problem.deviations];
    const ofMeans = μ.map((_, j) => bounds.mean(μ[j], σ[j]));
    const ofScales = μ.map((each) => bounds.deviation(each));
    return [
      mean && { ...claim("mean", mean).equals("μ", 0, ofMeans), size: problem.largestCell },
      scale && claim("scale", scale).equals("s", 1, ofScales),
    ];
  },
  catches: ["grand-mean", "scale-by-variance"],
});
