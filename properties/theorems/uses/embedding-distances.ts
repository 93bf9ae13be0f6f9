import { matrix, point, shaped, TRIANGLE } from "../../inputs/matrices.js";
import { beside, claim, norm, show, sum, theorem } from "../../notation.js";

export const embeddingDistances = theorem({
  id: "embedding-distances",
  title: "The embedding never stretches a distance",
  statement:
    "The scores of two points x and y are never farther apart than the points are. They are " +
    "closer by no more than r(x) + r(y), the distances of the two points from the fitted " +
    "subspace.",
  formula: String.raw`\lVert x - y\rVert - r(x) - r(y) \ \le\ \lVert \Theta^\top x - \Theta^\top y\rVert \ \le\ \lVert x - y\rVert`,
  why:
    "The axes are orthonormal, so the scores are as far apart as the projections p and q. The " +
    "step p − q is one side of a right triangle whose hypotenuse is x − y, so it is no longer. " +
    "And the detour from x to p to q to y is no shorter than the straight way.",
  inputs: shaped(({ n, d, k }) => ({ X: matrix(n, d), k, x: point(d), y: point(d) })),
  example: { X: TRIANGLE, k: 1, x: [[0], [1]], y: [[4], [4]] },
  measure({ X, k, x, y }, { pca, ρ }) {
    const model = pca(X, { k });
    const embedded = claim("‖Θᵀx − Θᵀy‖", norm(model.embed(x.T).minus(model.embed(y.T))));
    const residuals = model.losses(beside([x, y]).T).sqrt();
    const original = norm(x.minus(y));
    const bound = ρ * (X.size + x.size + y.size);
    return [
      show("Θ", model.Θ),
      show("r(x), r(y)", residuals),
      embedded.atMost("‖x − y‖", original, bound),
      embedded.atLeast("‖x − y‖ − r(x) − r(y)", original.minus(sum(residuals)), bound),
    ];
  },
  catches: ["new-rows-own-mean"],
});
