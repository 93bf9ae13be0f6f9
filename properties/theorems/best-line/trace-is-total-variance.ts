import { matrix, shaped, TRIANGLE } from "../../inputs/matrices.js";
import { claim, covariance, diagonal, show, sum, theorem, variance } from "../../notation.js";

export const traceIsTotalVariance = theorem({
  id: "trace-is-total-variance",
  title: "The trace is the total variance",
  statement:
    "The variances of the columns add up to the trace of C, and so do the variances along the " +
    "principal axes. PCA shares the total variance out anew and neither adds to it nor loses " +
    "any.",
  formula: String.raw`\sum_j \operatorname{Var}(X e_j) = \operatorname{tr} C = \sum_j \lambda_j`,
  why:
    "Cell (j, j) of C is the variance of column j. With C = ΘΛΘᵀ and ΘᵀΘ = I, and since " +
    "tr(AB) = tr(BA), the trace of C is tr(ΛΘᵀΘ) = tr Λ.",
  inputs: shaped(({ n, d }) => ({ X: matrix(n, d) })),
  example: { X: TRIANGLE },
  measure({ X }, { pca, ρ }) {
    const [C, { λ }] = [covariance(X), pca(X)];
    const trace = sum(diagonal(C));
    const bound = ρ * X.size ** 2;
    return [
      show("C", C),
      show("λ", λ),
      claim("total variance", variance(X)).equals("tr C", trace, bound),
      claim("tr C", trace).equals("Σλ", sum(λ), bound),
    ];
  },
  catches: ["mixed-divisors", "deviations-as-variances"],
});
