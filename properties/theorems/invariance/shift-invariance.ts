import { matrix, point, shaped, TRIANGLE } from "../../inputs/matrices.js";
import { claim, shifted, theorem } from "../../notation.js";
import { sameAnalysis } from "./same-analysis.js";

export const shiftInvariance = theorem({
  id: "shift-invariance",
  title: "Shifting the data changes nothing",
  statement:
    "Adding the same point b to every row moves the mean by b, and leaves the variances, the " +
    "axes and the scores as they were. " +
    "That is up to the signs of the axes, and their choice within a tie.",
  formula: String.raw`\operatorname{PCA}(X + \mathbf 1 b^\top) = \operatorname{PCA}(X)`,
  why:
    "The mean becomes μ + b, so the centred rows (xᵢ + b) − (μ + b) are the same as before. PCA " +
    "sees nothing else.",
  inputs: shaped(({ n, d }) => ({ X: matrix(n, d), b: point(d) })),
  example: { X: TRIANGLE, b: [[10], [-5]] },
  measure({ X, b }, { pca, ρ }) {
    const moved = shifted(X, b);
    const [before, after] = [pca(X), pca(moved)];
    const size = X.size + moved.size;
    return [
      claim("new μ", after.μ).equals("μ + b", before.μ.plus(b), ρ * size),
      ...sameAnalysis(after, before, ρ * size ** 2),
    ];
  },
  catches: ["grand-mean"],
});
