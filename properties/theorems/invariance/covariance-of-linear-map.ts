import * as fc from "fast-check";
import { matrix, shaped, TRIANGLE } from "../../inputs/matrices.js";
import { claim, recomposed, show, theorem } from "../../notation.js";

export const covarianceOfLinearMap = theorem({
  id: "covariance-of-linear-map",
  title: "The covariance after a linear map",
  statement:
    "If every row x is replaced by Ax, for a matrix A of any shape that fits, the covariance C " +
    "becomes ACAᵀ.",
  formula: String.raw`\operatorname{Cov}(Ax) = A \operatorname{Cov}(x)\, A^\top`,
  why:
    "The mean becomes Aμ, so each term (x − μ)(x − μ)ᵀ of the covariance becomes " +
    "A(x − μ)(x − μ)ᵀAᵀ, and A comes out of the sum on both sides. With A = Θᵀ the result is " +
    "diag(λ): the scores are uncorrelated.",
  inputs: shaped(({ n, d }) => ({
    X: matrix(n, d),
    A: fc.integer({ min: 1, max: 6 }).chain((m) => matrix(m, d)),
  })),
  example: {
    X: TRIANGLE,
    A: [
      [1, 1],
      [1, -1],
    ],
  },
  measure({ X, A }, { pca, ρ }) {
    // Each covariance is put together from a PCA's axes and variances.
    const mapped = X.times(A.T);
    const [C, after] = [recomposed(pca(X)), recomposed(pca(mapped))];
    const bound = ρ * (A.size * X.size) ** 2;
    return [
      show("C", C),
      show("rows Ax", mapped),
      claim("Cov(Ax)", after).equals("ACAᵀ", A.times(C).times(A.T), bound),
    ];
  },
  catches: ["no-covariances"],
});
