import { CROSS, matrix, shaped } from "../../inputs/matrices.js";
import { claim, isPositive, leastGap, signsTowards, theorem } from "../../notation.js";

export const nestedComponents = theorem({
  id: "nested-components",
  title: "Asking for more changes nothing",
  statement:
    "The first k components do not depend on how many are asked for: k rounds on residuals give " +
    "the first k of a full PCA. That holds for the variances, and for the axes up to sign if " +
    "λ₁ > … > λₖ₊₁.",
  formula: String.raw`\operatorname{PCA}_k(X) = \text{the first } k \text{ of } \operatorname{PCA}_d(X)`,
  why:
    "Round j looks only at what the rounds before it left, never at how many are to come. It " +
    "finds an eigenvector for λⱼ, and an eigenvalue that is not tied has just two unit " +
    "eigenvectors, θ and −θ.",
  inputs: shaped(({ n, d, k }) => ({ X: matrix(n, d), k })),
  example: { X: CROSS, k: 2 },
  measure({ X, k }, { pca, ρ }) {
    const [few, all] = [pca(X, { k, method: "deflation" }), pca(X)];
    const bound = ρ * X.size ** 2;
    const variances = claim("λ of k rounds", few.λ).equals("first k of all", all.λ.first(k), bound);

    const gap = leastGap(all.λ, k);
    if (!isPositive(gap, X.size ** 2)) return [variances];
    const Θ = few.Θ.times(signsTowards(few.Θ, all.Θ.first(k)));
    // An error in C turns an eigenvector by that error over the gap (Davis–Kahan).
    return [
      variances,
      claim("±Θ of k rounds", Θ).equals("first k of all", all.Θ.first(k), bound / gap),
    ];
  },
  catches: ["ascending"],
});
