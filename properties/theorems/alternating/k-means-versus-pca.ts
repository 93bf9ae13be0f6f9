import { matrix, shaped, TWO_PAIRS } from "../../inputs/matrices.js";
import { claim, show, squaredNorm, sum, theorem } from "../../notation.js";

export const kMeansVersusPca = theorem({
  id: "k-means-versus-pca",
  title: "k centres lose at least as much as k − 1 components",
  statement:
    "However k centres are placed and the rows shared among them, the loss of k-means is at " +
    "least the loss of PCA with k − 1 components.",
  formula: String.raw`\sum_i \lVert x_i - w_{c(i)}\rVert^2 \ \ge\ (n-1)\sum_{j \ge k}\lambda_j`,
  why:
    "Some flat of k − 1 dimensions passes through all k centres, and no row is farther from " +
    "that flat than from its centre. Among all such flats, the one through the mean along the " +
    "first k − 1 axes has the least loss, which is n − 1 times the variance that it drops.",
  inputs: shaped(({ n, d, k }) => ({ X: matrix(n, d), start: matrix(k, d) })),
  example: {
    X: TWO_PAIRS,
    start: [
      [0, 0],
      [1, 1],
    ],
  },
  measure({ X, start }, { kMeans, pca, ρ }) {
    const [k, { λ }] = [start.rows, pca(X)];
    const [{ Z, W }] = kMeans(X, start).slice(-1);
    const ofPca = sum(λ.after(k - 1)).times(X.rows - 1);
    const ofKMeans = squaredNorm(X.minus(Z.times(W)));
    return [
      show("centres", W),
      show("λ", λ),
      claim("loss of k-means", ofKMeans).atLeast("loss of PCA", ofPca, ρ * X.size ** 2),
    ];
  },
  catches: ["never-centred", "smallest-first"],
});
