import { matrix, point, shaped, TRIANGLE } from "../../inputs/matrices.js";
import { claim, covariance, orthonormal, show, theorem, type Matrix } from "../../notation.js";

export const rayleigh = theorem({
  id: "rayleigh",
  title: "The first axis has the most variance",
  statement:
    "No unit vector w has more variance than λ₁, the largest eigenvalue of C, and the first " +
    "principal axis θ₁ has exactly that much.",
  formula: String.raw`\max_{\lVert w\rVert = 1} w^\top C\, w = \theta_1^\top C\, \theta_1 = \lambda_1`,
  why:
    "C is symmetric, so it has an orthonormal basis of eigenvectors θⱼ. In that basis w = Σcⱼθⱼ " +
    "with Σcⱼ² = 1, and wᵀCw = Σcⱼ²λⱼ is an average of the eigenvalues. An average cannot " +
    "exceed its largest term, and w = θ₁ gives that term all the weight.",
  inputs: shaped(({ n, d }) => ({ X: matrix(n, d), a: point(d) })),
  example: { X: TRIANGLE, a: [[3], [4]] },
  measure({ X, a }, { pca, ρ }) {
    const [C, { Θ, λ }, w] = [covariance(X), pca(X), orthonormal(a)];
    const varianceAlong = (v: Matrix): Matrix => v.T.times(C).times(v);
    const bound = ρ * X.size ** 2;
    return [
      show("C", C),
      show("w: a at unit length", w),
      show("θ₁", Θ.nth(1)),
      claim("wᵀCw", varianceAlong(w)).atMost("λ₁", λ.nth(1), bound),
      claim("θ₁ᵀCθ₁", varianceAlong(Θ.nth(1))).equals("λ₁", λ.nth(1), bound),
    ];
  },
  catches: ["smallest-first", "loadings-as-components"],
});
