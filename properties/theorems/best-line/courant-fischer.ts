import { CROSS, matrix, shaped } from "../../inputs/matrices.js";
import { claim, covariance, eigenvalues, orthonormal, show, theorem } from "../../notation.js";
import type { Matrix } from "../../notation.js";

export const courantFischer = theorem({
  id: "courant-fischer",
  title: "Every variance is a max–min",
  statement:
    "Every subspace of k dimensions holds a direction whose variance is at most λₖ. In the span " +
    "of the first k principal axes, no direction has less.",
  formula: String.raw`\lambda_k = \max_{\dim S = k}\ \min_{w \in S,\ \lVert w\rVert = 1} w^\top C\, w`,
  why:
    "The eigenvectors from θₖ on span d − k + 1 dimensions, so that span shares a unit vector " +
    "with any subspace of k dimensions, and the variance of that vector is an average of λₖ and " +
    "smaller eigenvalues. In the span of θ₁, …, θₖ every variance is an average of λₖ and " +
    "larger ones. For an orthonormal basis Q of a subspace, its least variance is the last " +
    "eigenvalue of QᵀCQ.",
  inputs: shaped(({ n, d, k }) => ({ X: matrix(n, d), A: matrix(d, k), k })),
  example: {
    X: CROSS,
    A: [
      [1, 0],
      [0, 1],
      [0, 1],
    ],
    k: 2,
  },
  measure({ X, A, k }, { pca, ρ }) {
    const [C, { Θ, λ }] = [covariance(X), pca(X, { k })];
    const leastIn = (Q: Matrix): Matrix => eigenvalues(Q.T.times(C).times(Q)).nth(k);
    const bound = ρ * X.size ** 2;
    return [
      show("C", C),
      show("Θ", Θ),
      claim("least variance in span A", leastIn(orthonormal(A))).atMost("λₖ", λ.nth(k), bound),
      claim("least variance in span Θ", leastIn(Θ)).equals("λₖ", λ.nth(k), bound),
    ];
  },
  catches: ["smallest-first"],
});
