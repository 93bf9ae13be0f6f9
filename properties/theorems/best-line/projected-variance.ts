import { matrix, point, shaped, TRIANGLE } from "../../inputs/matrices.js";
import { claim, orthonormal, recomposed, show, theorem, variance } from "../../notation.js";

export const projectedVariance = theorem({
  id: "projected-variance",
  title: "The variance along a line",
  statement:
    "For a unit vector w, the projections x₁·w, …, xₙ·w of the rows have variance wᵀCw. So the " +
    "covariance matrix holds the variance in every direction at once.",
  formula: String.raw`\operatorname{Var}(Xw) = w^\top C\, w`,
  why:
    "The projections have mean μ·w, so their variance is Σ((xᵢ − μ)·w)²/(n − 1). Each square is " +
    "wᵀ(xᵢ − μ)(xᵢ − μ)ᵀw. Taking w out of the sum on both sides leaves C in the middle.",
  inputs: shaped(({ n, d }) => ({ X: matrix(n, d), a: point(d) })),
  example: { X: TRIANGLE, a: [[3], [4]] },
  measure({ X, a }, { pca, ρ }) {
    // C is put together from the PCA's axes and variances, so that they are what is tested.
    const [C, w] = [recomposed(pca(X)), orthonormal(a)];
    const [projections, wCw] = [X.times(w), w.T.times(C).times(w)];
    return [
      show("C = ΘΛΘᵀ", C),
      show("w: a at unit length", w),
      show("Xw", projections),
      claim("Var(Xw)", variance(projections)).equals("wᵀCw", wCw, ρ * X.size ** 2),
    ];
  },
  catches: ["never-centred", "no-covariances"],
});
