import { matrix, shaped, TRIANGLE } from "../../inputs/matrices.js";
import {
  beside,
  centred,
  claim,
  covariance,
  diag,
  eigenvalues,
  identityFor,
  show,
  theorem,
} from "../../notation.js";

export const deflationFindsEigenvectors = theorem({
  id: "deflation-finds-eigenvectors",
  title: "Repeating on residuals finds the eigenvectors",
  statement:
    "Find the best line for the centred rows, subtract their projections on it, and repeat on " +
    "what is left. The lines w₁, w₂, … are orthonormal, and they are eigenvectors of C in " +
    "descending order of eigenvalue.",
  formula: String.raw`W^\top W = I, \qquad C\, w_j = \lambda_j w_j, \qquad \lambda_1 \ge \lambda_2 \ge \cdots`,
  why:
    "The best line is an eigenvector w₁ for λ₁. The residuals X(I − w₁w₁ᵀ) have covariance " +
    "C − λ₁w₁w₁ᵀ, which is C with that one eigenvalue set to zero. Its best line is therefore " +
    "an eigenvector of C for λ₂, perpendicular to w₁, and so on. Once no variance is left, any " +
    "perpendicular direction will do.",
  inputs: shaped(({ n, d }) => ({ X: matrix(n, d) })),
  example: { X: TRIANGLE },
  measure({ X }, { deflate, ρ }) {
    const C = covariance(X);
    const W = beside(deflate(centred(X)).map(({ w }) => w));
    const λ = eigenvalues(C).first(W.columns);
    return [
      show("C", C),
      show("its eigenvalues λ", λ),
      show("W", W),
      claim("WᵀW", W.T.times(W)).equals("I", identityFor(W), ρ),
      claim("CW", C.times(W)).equals("W·diag(λ)", W.times(diag(λ)), ρ * X.size ** 2),
    ];
  },
  catches: ["residual-not-updated"],
});
