import { claim, diag, law, mean, shifted } from "../notation.js";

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
  blames: "scores",
  hint: "Return `scores`.",
  premises: ["ordering", "variance-target"],
  followsFrom: ["scores", "orthonormality", "subspace", "eckart-young", "eigen-equation"],

  measure({
    reply: { scores },
    trueλ,
    n,
    kept,
    options,
    problem,
    bounds,
    defect,
    boundOn,
    statesAxes,
    conventions,
  }) {
    // Of millions of rows the laws see only some, which say nothing of a covariance.
    if (scores?.rows !== n) return [];
    // Raw scores hold the centre, whose share along an unseen axis is not known.
    if (!statesAxes && !conventions.scoresCentered && !problem.centers) return [];
    // A PCA that does not centre is about second moments: nothing is subtracted.
    const centre = mean(scores, options.weights);
    const Z = problem.weighted(problem.centers ? shifted(scores, centre.times(-1)) : scores);
    const [covariance, Λ] = [Z.T.times(Z).over(n - 1), diag(trueλ.first(kept))];

    // θᵢᵀCθⱼ is off by a residual and a defect, a whitened one by its two variances as well.
    const σ = Math.sqrt(trueλ.largest);
    const ofAxes = (options.whiten ? 3 : 1) * bounds.residual + 5 * defect * σ ** 2;
    const bound = ofAxes + 2 * σ * bounds.projection(σ);
    const means = claim("mean of the scores", centre.T);
    return [
      problem.centers && { ...means.equals("0", 0, boundOn("scores")), size: σ },
      {
        ...claim("covariance of the scores", covariance).equals("diag(λ)", Λ, bound),
        size: σ ** 2,
      },
    ];
  },
  catches: ["scores-are-u", "whiten-ignored"],
});
