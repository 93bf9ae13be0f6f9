import { matrix, point, shaped, TRIANGLE } from "../../inputs/matrices.js";
import {
  centred,
  claim,
  covariance,
  loss,
  orthonormal,
  show,
  theorem,
  variance,
} from "../../notation.js";
import type { Matrix } from "../../notation.js";

export const leastErrorMostVariance = theorem({
  id: "least-error-most-variance",
  title: "Least error is most variance",
  statement:
    "Project the centred rows on the line of a unit vector w. The variance that is kept and the " +
    "squared error, over n − 1, add up to the total variance, whatever w is. So the line with " +
    "the most variance, the first principal axis, is the line with the least error.",
  formula: String.raw`w^\top C\, w + \frac{1}{n-1}\sum_i \lVert x_i - (x_i^\top w)\,w\rVert^2 = \operatorname{tr} C`,
  why:
    "A centred row xᵢ is its projection plus a residual at right angles to it, so " +
    "‖xᵢ‖² = (xᵢ·w)² + ‖residual‖². Add this over the rows and divide by n − 1. The left side " +
    "does not depend on w: what one term gains, the other loses.",
  inputs: shaped(({ n, d }) => ({ X: matrix(n, d), a: point(d) })),
  example: { X: TRIANGLE, a: [[3], [4]] },
  measure({ X, a }, { pca, ρ }) {
    const w = orthonormal(a);
    const kept = w.T.times(covariance(X)).times(w);
    const error = (v: Matrix): Matrix => loss(centred(X), v).over(X.rows - 1);
    const bound = ρ * X.size ** 2;
    return [
      show("w: a at unit length", w),
      show("wᵀCw", kept),
      claim("wᵀCw + error of w", kept.plus(error(w))).equals("total variance", variance(X), bound),
      claim("error of θ₁", error(pca(X).Θ.nth(1))).atMost("error of w", error(w), bound),
    ];
  },
  catches: ["never-centred", "smallest-first"],
});
