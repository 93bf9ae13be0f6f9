import { identity } from "../../src/spec/algebra.js";
import { entriesAgree, law } from "../../src/spec/law.js";

export const orthonormality = law({
  id: "orthonormality",
  title: "Orthonormality",
  statement: "The components have unit length and are mutually perpendicular.",
  formula: String.raw`V V^\top = I`,
  why:
    "They are eigenvectors of the symmetric matrix C. If Cu = λu and Cv = μv, then " +
    "λ·uᵀv = uᵀCv = μ·uᵀv, so u ⟂ v unless λ = μ; and where variances tie, a perpendicular " +
    "basis of the eigenspace can be chosen.",
  needs: ["components"],

  measure: ({ VVt, kept, bounds }) => [entriesAgree("V·Vᵀ", VVt, identity(kept), bounds.rounding)],
});
