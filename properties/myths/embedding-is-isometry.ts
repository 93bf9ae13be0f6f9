import { matrix, shaped } from "../inputs/matrices.js";
import { assume, claim, isPositive, leastGap, myth, norm, show, type Matrix } from "../notation.js";

export const embeddingIsIsometry = myth({
  id: "embedding-is-isometry",
  title: "The embedding is nearly an isometry",
  statement:
    "The embedding nearly keeps distances: at the very least, two rows of the data stay a tenth " +
    "as far apart as they were.",
  formula: String.raw`\lVert \Theta^\top x - \Theta^\top y\rVert \approx \lVert x - y\rVert`,
  truth: {
    statement: "It never stretches a distance, but distant points can land together.",
    see: "embedding-distances",
  },
  why:
    "Close points stay close, but the converse fails. Two points that differ only along a " +
    "dropped axis get the same scores, however far apart they are. A distance is nearly kept " +
    "only if the two residuals are small beside it.",
  inputs: shaped(
    ({ n, d, k }) => ({ X: matrix(n, d), k }),
    ({ d, k }) => d === 2 && k === 1,
  ),
  example: {
    X: [
      [0, 1],
      [0, -1],
      [3, 0],
    ],
    k: 1,
  },
  measure({ X, k }, { pca, ρ }) {
    const { Z, λ } = pca(X);
    assume(isPositive(leastGap(λ, k), X.size ** 2));
    const scores = Z.first(k);
    const apart = (rows: Matrix): Matrix => norm(rows.T.nth(1).minus(rows.T.nth(2)));
    return [
      show("scores", scores),
      claim("‖z₁ − z₂‖", apart(scores)).atLeast("‖x₁ − x₂‖/10", apart(X).over(10), ρ * X.size),
    ];
  },
});
