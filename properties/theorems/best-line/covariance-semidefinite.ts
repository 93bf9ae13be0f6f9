import { matrix, point, shaped, TRIANGLE } from "../../inputs/matrices.js";
import { claim, covariance, recomposed, theorem } from "../../notation.js";

export const covarianceSemidefinite = theorem({
  id: "covariance-semidefinite",
  title: "No variance is negative",
  statement:
    "The covariance matrix is symmetric and positive semi-definite: aᵀCa ≥ 0 for every vector " +
    "a, and no eigenvalue is negative.",
  formula: String.raw`C = C^\top, \qquad a^\top C\, a \ge 0`,
  why:
    "C is a sum of the symmetric matrices (xᵢ − μ)(xᵢ − μ)ᵀ/(n − 1), and aᵀCa is the sum of the " +
    "squares ((xᵢ − μ)·a)²/(n − 1). For a unit eigenvector a, aᵀCa is its eigenvalue.",
  inputs: shaped(({ n, d }) => ({ X: matrix(n, d), a: point(d) })),
  example: { X: TRIANGLE, a: [[1], [-2]] },
  measure({ X, a }, { pca, ρ }) {
    const { Θ, λ } = pca(X, { method: "covariance" });
    const C = recomposed({ Θ, λ });
    const bound = ρ * X.size ** 2;
    return [
      claim("ΘΛΘᵀ", C).equals("Σ(xᵢ − μ)(xᵢ − μ)ᵀ/(n − 1)", covariance(X), bound),
      claim("aᵀCa", a.T.times(C).times(a)).atLeast("0", 0, bound * a.size ** 2),
      claim("λ", λ).atLeast("0", 0, bound),
    ];
  },
  catches: ["mixed-divisors"],
});
