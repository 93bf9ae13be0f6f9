import { matrix, shaped, SHEAR } from "../../inputs/matrices.js";
import { beside, claim, diag, identityFor, show, theorem, upTo } from "../../notation.js";

export const sumOfOuterProducts = theorem({
  id: "sum-of-outer-products",
  title: "A matrix is a sum of outer products",
  statement:
    "Every matrix X is a sum of min(n, d) matrices σᵢuᵢvᵢᵀ, where the uᵢ are orthonormal, the " +
    "vᵢ are orthonormal and σ₁ ≥ σ₂ ≥ … ≥ 0. It takes each vᵢ to σᵢuᵢ: XV = UΣ.",
  formula: String.raw`X = \sum_i \sigma_i u_i v_i^\top, \qquad XV = U\Sigma`,
  why:
    "Take orthonormal eigenvectors vᵢ of XᵀX, with eigenvalues σᵢ². Their images are " +
    "perpendicular, as (Xvᵢ)·(Xvⱼ) = σⱼ²·vᵢ·vⱼ, and have lengths σᵢ. So Xvᵢ = σᵢuᵢ for " +
    "orthonormal uᵢ, chosen freely where σᵢ = 0. The sum does the same to every vᵢ as X does, " +
    "so it is X, and at most min(n, d) of its terms are not zero.",
  inputs: shaped(({ n, d }) => ({ X: matrix(n, d) })),
  example: { X: SHEAR },
  measure({ X }, { svd, ρ }) {
    const { U, σ, V } = svd(X);
    const terms = upTo(σ.columns).map((i) => U.nth(i).times(V.nth(i).T).times(σ.nth(i)));
    const total = terms.reduce((A, B) => A.plus(B));
    const next = beside(upTo(σ.columns).map((i) => σ.nth(i + 1)));
    return [
      show("U", U),
      show("V", V),
      show("σ₁u₁v₁ᵀ", terms[0]),
      claim("Σ σᵢuᵢvᵢᵀ", total).equals("X", X, ρ * X.size),
      claim("XV", X.times(V)).equals("UΣ", U.times(diag(σ)), ρ * X.size),
      claim("UᵀU", U.T.times(U)).equals("I", identityFor(U), ρ),
      claim("VᵀV", V.T.times(V)).equals("I", identityFor(V), ρ),
      claim("σᵢ₊₁", next).atMost("σᵢ", σ, 0),
    ];
  },
  catches: ["signs-disagree", "svd-ascends", "svd-in-float32"],
});
