import { matrix, shaped } from "../../inputs/matrices.js";
import { beside, claim, eigenvalues, show, theorem, upTo, type Matrix } from "../../notation.js";

export const sharedEigenvalues = theorem({
  id: "shared-eigenvalues",
  title: "XᵀX and XXᵀ share their eigenvalues",
  statement:
    "XᵀX is d×d and XXᵀ is n×n, yet they have the same positive eigenvalues: the squares of the " +
    "singular values of X. All their other eigenvalues are zero.",
  formula: String.raw`\lambda_i(X^\top X) = \sigma_i^2 = \lambda_i(XX^\top)`,
  why:
    "From X = UΣVᵀ follow XᵀX = VΣ²Vᵀ and XXᵀ = UΣ²Uᵀ. So vᵢ is an eigenvector of the one and " +
    "uᵢ of the other, both for σᵢ², and whatever is perpendicular to them goes to zero. Wide " +
    "data can therefore be analysed through the smaller matrix.",
  inputs: shaped(({ n, d }) => ({ X: matrix(n, d) })),
  example: {
    X: [
      [1, 1, 0],
      [0, 1, 1],
    ],
  },
  measure({ X }, { svd, ρ }) {
    const squares = svd(X).σ.squared();
    const padded = (length: number): Matrix => beside(upTo(length).map((i) => squares.nth(i)));
    const [inner, outer] = [X.T.times(X), X.times(X.T)];
    const bound = ρ * X.size ** 2;
    return [
      show("XᵀX", inner),
      show("XXᵀ", outer),
      claim("eigenvalues of XᵀX", eigenvalues(inner)).equals("σ²", padded(X.columns), bound),
      claim("eigenvalues of XXᵀ", eigenvalues(outer)).equals("σ²", padded(X.rows), bound),
    ];
  },
  catches: ["svd-in-float32"],
});
