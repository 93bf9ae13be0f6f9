import { matrix, shaped } from "../inputs/matrices.js";
import { assume, claim, isPositive, leastGap, loss, myth, show } from "../notation.js";

export const centringIsHarmless = myth({
  id: "centring-is-harmless",
  title: "Centred PCA finds the best subspace through the origin",
  statement:
    "The subspace through the origin that is closest to the rows is spanned by the axes that " +
    "centred PCA finds.",
  formula: String.raw`\Theta_{\text{PCA}} = \operatorname*{arg\,min}_{\Theta^\top\Theta = I}\ \lVert X - X\Theta\Theta^\top\rVert_F^2`,
  truth: {
    statement: "The two differ in general. They agree if, for instance, the mean is zero.",
    see: "best-low-rank",
  },
  why:
    "XᵀX = (n − 1)C + nμμᵀ. The best subspace through the origin comes from the eigenvectors of " +
    "the left side, and the term nμμᵀ pulls them towards the mean. Centred PCA finds the best " +
    "flat through the mean instead.",
  inputs: shaped(({ n, d, k }) => ({ X: matrix(n, d), k })),
  example: {
    X: [
      [-1, 2],
      [1, 2],
    ],
    k: 1,
  },
  measure({ X, k }, { pca, svd, ρ }) {
    const { Θ, λ } = pca(X);
    assume(isPositive(leastGap(λ, k), X.size ** 2));
    const [axes, V] = [Θ.first(k), svd(X).V.first(k)];
    return [
      show("centred axes Θ", axes),
      show("uncentred axes V", V),
      claim("loss of Θ", loss(X, axes)).atMost("loss of V", loss(X, V), ρ * X.size ** 2),
    ];
  },
});
