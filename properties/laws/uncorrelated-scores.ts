import {
  columnMeans,
  diagonal,
  multiply,
  over,
  shiftRows,
  transpose,
  zerosLike,
} from "../../src/spec/algebra.js";
import { entriesAgree, law } from "../../src/spec/law.js";

export const uncorrelatedScores = law({
  id: "uncorrelated-scores",
  title: "Scores are uncorrelated",
  statement:
    "Centred scores have mean 0, and their covariance is diag(λ), or the identity when whitened.",
  formula: String.raw`\frac{Z^\top Z}{n - 1} = V C V^\top = \operatorname{diag}(\lambda)`,
  why:
    "Entry (i, j) is vᵢᵀCvⱼ = λⱼ·vᵢᵀvⱼ, which is λⱼ on the diagonal and 0 off it. Whitening " +
    "divides column j by √λⱼ.",
  needs: ["scores"],
  hint: "Return `scores`.",
  premises: ["ordering", "variance-target"],

  measure({ problem: { n }, reply: { scores }, conventions, trueVariances, bounds, scoreBound }) {
    if (!scores) return [];
    // A PCA that does not centre is about second moments: nothing is subtracted.
    const mean = conventions.centers ? columnMeans(scores) : undefined;
    const Z = mean ? shiftRows(scores, mean) : scores;
    const covariance = over(multiply(transpose(Z), Z), n - 1);
    return [
      mean && entriesAgree("mean of the scores", [mean], zerosLike([mean]), scoreBound),
      entriesAgree(
        "covariance of the scores",
        covariance,
        diagonal(trueVariances),
        bounds.variance,
      ),
    ];
  },
});
