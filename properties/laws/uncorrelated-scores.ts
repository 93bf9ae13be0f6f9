import { centred, claim, diag, law, mean } from "../notation.js";

export const uncorrelatedScores = law({
  id: "uncorrelated-scores",
  title: "Scores are uncorrelated",
  statement:
    "Centred scores have mean 0, and their covariance is diag(λ), or the identity when whitened.",
  formula: String.raw`\frac{Z^\top Z}{n - 1} = \Theta^\top C\, \Theta = \operatorname{diag}(\lambda)`,
  why:
    "Entry (i, j) is θᵢᵀCθⱼ = λⱼ·θᵢᵀθⱼ, which is λⱼ on the diagonal and 0 off it. Whitening " +
    "divides column j by √λⱼ.",
  needs: ["scores"],
  hint: "Return `scores`.",
  premises: ["ordering", "variance-target"],

  measure({ reply: { scores }, trueλ, n, kept, problem: { centers }, bounds, scoreBound }) {
    if (!scores) return [];
    // A PCA that does not centre is about second moments: nothing is subtracted.
    const Z = centers ? centred(scores) : scores;
    const [covariance, Λ] = [Z.T.times(Z).over(n - 1), diag(trueλ.first(kept))];
    return [
      centers && claim("mean of the scores", mean(scores).T).equals("0", 0, scoreBound),
      claim("covariance of the scores", covariance).equals("diag(λ)", Λ, bounds.variance),
    ];
  },
  catches: ["scores-are-u", "whiten-ignored"],
});
