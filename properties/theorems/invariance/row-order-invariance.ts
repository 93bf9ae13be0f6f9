import { matrix, permutation, shaped, TRIANGLE } from "../../inputs/matrices.js";
import { theorem } from "../../notation.js";
import { sameAnalysis } from "./same-analysis.js";

export const rowOrderInvariance = theorem({
  id: "row-order-invariance",
  title: "The order of the rows does not matter",
  statement:
    "Reordering the rows by a permutation P leaves the variances and the axes as they were, and " +
    "each row keeps its scores. " +
    "That is up to the signs of the axes, and their choice within a tie.",
  formula: String.raw`X \to PX: \qquad \lambda \to \lambda, \quad \Theta \to \Theta, \quad Z \to PZ`,
  why:
    "The mean and the covariance are sums over the rows, and a sum does not depend on the order " +
    "of its terms. A row's scores depend only on that row, the mean and the axes.",
  inputs: shaped(({ n, d }) => ({ X: matrix(n, d), P: permutation(n) })),
  example: {
    X: TRIANGLE,
    P: [
      [0, 1, 0],
      [0, 0, 1],
      [1, 0, 0],
    ],
  },
  measure({ X, P }, { pca, ρ }) {
    const { λ, Θ, Z } = pca(X);
    return sameAnalysis(pca(P.times(X)), { λ, Θ, Z: P.times(Z) }, ρ * X.size ** 2);
  },
  catches: ["centred-on-first-row"],
});
