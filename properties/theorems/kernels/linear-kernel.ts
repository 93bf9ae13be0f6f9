import { matrix, shaped, TRIANGLE } from "../../inputs/matrices.js";
import { theorem } from "../../notation.js";
import { sameEmbedding } from "./same-embedding.js";

export const linearKernel = theorem({
  id: "linear-kernel",
  title: "Linear-kernel PCA is PCA",
  statement:
    "Kernel PCA with the kernel x·y has the variances of plain PCA. If λ₁ > … > λₖ₊₁ and " +
    "λₖ > 0, it also has the same first k scores up to sign, for the data and for new rows Y.",
  formula: String.raw`\kappa(x, y) = x^\top y \implies \operatorname{KPCA}(X) = \operatorname{PCA}(X)`,
  why:
    "If the centred data is UΣVᵀ, the centred kernel matrix is UΣ²Uᵀ. Its eigenvalues give the " +
    "variances, and its eigenvectors the scores UΣ. As vᵢ is the combination of the centred " +
    "rows with the weights uᵢ/σᵢ, the score of a new row needs only its dot products with those " +
    "rows.",
  inputs: shaped(
    ({ n, d, k }) => ({ X: matrix(n, d), k, Y: matrix(2, d) }),
    ({ n, k }) => k < n,
  ),
  example: {
    X: TRIANGLE,
    k: 2,
    Y: [
      [3, 3],
      [1, 0],
    ],
  },
  measure({ X, k, Y }, reference) {
    const kernel = { type: "linear", gamma: 1, degree: 1, coef0: 0 } as const;
    const { λ, Z, embed } = reference.kernelPca(X, kernel, k);
    return sameEmbedding({ λ, Z, newZ: embed(Y) }, { Φ: X, newΦ: Y }, reference);
  },
  catches: ["kernel-new-rows-own-mean"],
});
