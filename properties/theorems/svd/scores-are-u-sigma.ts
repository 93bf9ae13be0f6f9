import { matrix, shaped, TRIANGLE } from "../../inputs/matrices.js";
import {
  centred,
  claim,
  diag,
  isPositive,
  leastGap,
  show,
  signsTowards,
  theorem,
} from "../../notation.js";

export const scoresAreUSigma = theorem({
  id: "scores-are-u-sigma",
  title: "PCA is the SVD of the centred data",
  statement:
    "If the centred data is UΣVᵀ, the variances are σᵢ²/(n − 1), the principal axes are the " +
    "columns of V, and the scores are UΣ. Axes and scores agree up to sign for the first k " +
    "components if λ₁ > … > λₖ₊₁.",
  formula: String.raw`X - \mathbf 1\mu^\top = U\Sigma V^\top \implies \Theta = V, \quad Z = U\Sigma, \quad \lambda_i = \frac{\sigma_i^2}{n-1}`,
  why:
    "The covariance is (UΣVᵀ)ᵀ(UΣVᵀ)/(n − 1) = V·Σ²/(n − 1)·Vᵀ, which displays its eigenvectors " +
    "and eigenvalues. The scores are the centred rows times the axes, and UΣVᵀV = UΣ.",
  inputs: shaped(({ n, d, k }) => ({ X: matrix(n, d), k })),
  example: { X: TRIANGLE, k: 2 },
  measure({ X, k }, { pca, svd, ρ }) {
    const [{ Θ, λ, Z }, { U, σ, V }] = [pca(X, { k }), svd(centred(X))];
    const squares = σ.squared().over(X.rows - 1);
    const bound = ρ * X.size ** 2;
    const variances = claim("λ", λ).equals("σ²/(n − 1)", squares.first(k), bound);

    const gap = leastGap(squares, k);
    if (!isPositive(gap, X.size ** 2)) return [variances];
    const signs = signsTowards(Θ, V.first(k));
    const UΣ = U.times(diag(σ)).first(k);
    return [
      show("σ", σ),
      variances,
      claim("±Θ", Θ.times(signs)).equals("V", V.first(k), bound / gap),
      claim("±Z", Z.times(signs)).equals("UΣ", UΣ, (bound / gap) * X.size),
    ];
  },
  catches: ["signs-disagree", "divides-by-n", "never-centred"],
});
