import { matrix, shaped } from "../inputs/matrices.js";
import { claim, covariance, myth, show, squaredNorm, variance } from "../notation.js";

export const totalVarianceOfSquares = myth({
  id: "total-variance-of-squares",
  title: "Total variance is the sum of C’s squared singular values",
  statement:
    "The total variance is the sum of the squared singular values of the covariance matrix.",
  formula: String.raw`\operatorname{tr} C = \sum_i \sigma_i(C)^2`,
  truth: {
    statement: "It is their plain sum.",
    see: "trace-is-total-variance",
  },
  why:
    "C is symmetric and positive semi-definite, so its singular values are its eigenvalues, " +
    "which are variances already. It is the singular values of the centred data that must be " +
    "squared, and divided by n − 1.",
  inputs: shaped(({ n, d }) => ({ X: matrix(n, d) })),
  example: { X: [[0], [2]] },
  measure({ X }, { svd, ρ }) {
    const { σ } = svd(covariance(X));
    const bound = ρ * X.size ** 4;
    return [
      show("singular values of C", σ),
      claim("total variance", variance(X)).equals("Σσ²", squaredNorm(σ), bound),
    ];
  },
});
