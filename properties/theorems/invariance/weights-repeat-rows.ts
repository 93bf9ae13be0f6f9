import { matrix, positives, shaped, TRIANGLE } from "../../inputs/matrices.js";
import { claim, recomposed, show, theorem } from "../../notation.js";

export const weightsRepeatRows = theorem({
  id: "weights-repeat-rows",
  title: "A weight is a count of rows",
  statement:
    "Giving each row a whole weight w gives the same mean, variances and axes as writing that row w times.",
  formula: String.raw`\mu = \frac{\sum_i w_i x_i}{\sum_i w_i}, \qquad C = \frac{\sum_i w_i (x_i - \mu)(x_i - \mu)^\top}{\sum_i w_i - 1}`,
  why:
    "The mean and the covariance are sums over the rows, and w equal terms add up to w times " +
    "one of them. Weights that are reliabilities change only the divisor, and so no axis and no ratio.",
  inputs: shaped(({ n, d }) => ({ X: matrix(n, d), w: positives(n, 4) })),
  example: { X: TRIANGLE, w: [[2, 1, 1]] },
  measure({ X, w }, { pca, ρ }) {
    const weights = w.toNumbers().flat();
    const repeated = X.with(X.cells.flatMap((row, i) => Array(weights[i]).fill(row)));
    const k = Math.min(X.rows, X.columns);
    const [weighted, long] = [pca(X, { weights, k }), pca(repeated, { k })];
    const bound = ρ * repeated.size ** 2;
    return [
      show("repeated rows", repeated),
      claim("weighted μ", weighted.μ).equals("theirs", long.μ, ρ * repeated.size),
      claim("weighted λ", weighted.λ).equals("theirs", long.λ, bound),
      claim("weighted ΘΛΘᵀ", recomposed(weighted)).equals("theirs", recomposed(long), bound),
    ];
  },
  catches: ["weights-not-rooted", "weights-skip-mean"],
});
