import { claim, diagonal, identityFor, law } from "../notation.js";

export const orthonormality = law({
  id: "orthonormality",
  title: "Orthonormality",
  statement: "The axes have unit length and are mutually perpendicular.",
  formula: String.raw`\Theta^\top \Theta = I`,
  why:
    "They are eigenvectors of the symmetric matrix C. If Cu = λu and Cv = μv, then " +
    "λ·uᵀv = uᵀCv = μ·uᵀv, so u ⟂ v unless λ = μ; and where variances tie, a perpendicular " +
    "basis of the eigenspace can be chosen.",
  needs: ["components"],
  blames: "components",

  measure: ({ Θ, bounds }) => [
    claim("ΘᵀΘ", Θ.T.times(Θ)).equals("I", identityFor(Θ), bounds.rounding),
    // Lengths are easier to get right than angles.
    claim("squared lengths", diagonal(Θ.T.times(Θ))).equals("1", 1, bounds.length),
  ],
  catches: ["loadings-as-components", "null-axes-repeat"],
});
