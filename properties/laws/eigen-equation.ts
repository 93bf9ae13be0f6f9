import { claim, diag, diagonal, law } from "../notation.js";

export const eigenEquation = law({
  id: "eigen-equation",
  title: "The eigen-equation",
  statement: "Each component is an eigenvector of the covariance, with its variance as eigenvalue.",
  formula: String.raw`C\, \theta_i = \lambda_i \theta_i`,
  why:
    "A component maximises θᵀCθ on a sphere. There the gradient 2Cθ has no part along the " +
    "sphere, so it is a multiple of θ; and multiplying by θᵀ shows that multiple to be the variance.",
  needs: ["components"],
  blames: "components",
  premises: ["orthonormality"],
  followsFrom: ["subspace", "eckart-young", "spectrum", "ordering"],

  measure({ C, Θ, λ, trueλ, defect, bounds }) {
    const CΘ = C.times(Θ);
    // Where the subject gives no variances, each axis is held to its own, θᵀCθ.
    const Λ = diag(λ ?? diagonal(Θ.T.times(CΘ)));
    // That one is off by as much as the axis's length is.
    const bound = bounds.residual + (λ ? 0 : 5 * defect * trueλ.largest);
    return [{ ...claim("λθ", Θ.times(Λ)).equalsAsVectors("Cθ", CΘ, bound), size: trueλ.largest }];
  },
  catches: ["values-sorted-alone", "hundred-power-steps"],
});
