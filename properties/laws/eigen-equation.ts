import { dot, scaleRows } from "../../src/spec/algebra.js";
import { law, rowsAgree } from "../../src/spec/law.js";

export const eigenEquation = law({
  id: "eigen-equation",
  title: "The eigen-equation",
  statement: "Each component is an eigenvector of the covariance, with its variance as eigenvalue.",
  formula: String.raw`C v_i = \lambda_i v_i`,
  why:
    "A component maximises vᵀCv on a sphere. There the gradient 2Cv has no part along the " +
    "sphere, so it is a multiple of v; and multiplying by vᵀ shows that multiple to be the variance.",
  needs: ["components"],
  premises: ["orthonormality"],

  measure({ V, VC, stated, bounds }) {
    const λ = stated ?? V.map((v, i) => dot(v, VC[i]));
    return [rowsAgree("λ·v against C·v", scaleRows(V, λ), VC, bounds.variance)];
  },
});
