import { matrix, shaped } from "../../inputs/matrices.js";
import { assume, claim, isPositive, leastSpread, show, sum, theorem } from "../../notation.js";

export const standardisedVariancesSum = theorem({
  id: "standardised-variances-sum",
  title: "Standardised variances add up to d",
  statement:
    "If no column is constant, and standard deviations and variances have the same divisor, be " +
    "it n − 1 or n, then the variances of a standardised PCA add up to the number of columns.",
  formula: String.raw`\sum_j \lambda_j = d`,
  why:
    "Each standardised column has variance 1, so their covariance matrix, the correlation " +
    "matrix, has d ones on its diagonal. Its eigenvalues add up to its trace. With two " +
    "different divisors the sum is off by the factor n/(n − 1).",
  inputs: shaped(({ n, d }) => ({ X: matrix(n, d) })),
  example: {
    X: [
      [1, 2],
      [3, 1],
      [3, 5],
      [5, 4],
    ],
  },
  measure({ X }, { pca, ρ }) {
    assume(isPositive(leastSpread(X), X.size));
    const d = X.columns;
    return (["n-1", "n"] as const).flatMap((divisor) => {
      const { λ } = pca(X, { scale: true, divisor });
      return [
        show(`λ, divisor ${divisor}`, λ),
        claim(`Σλ, divisor ${divisor}`, sum(λ)).equals("d", d, ρ * d),
      ];
    });
  },
  catches: ["divides-by-n", "scale-by-variance"],
});
