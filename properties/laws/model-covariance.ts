import { claim, law } from "../notation.js";

export const modelCovariance = law({
  id: "model-covariance",
  title: "The model's covariance",
  statement:
    "The model has the data's variance along each kept axis and the noise variance across them. Its precision is the inverse.",
  formula: String.raw`M = \Theta (\Lambda - \sigma^2 I) \Theta^\top + \sigma^2 I, \qquad M^{-1} = \Theta (\Lambda^{-1} - \sigma^{-2} I) \Theta^\top + \sigma^{-2} I`,
  why:
    "A row is modelled as Wt + noise, with t standard normal, so its covariance is WWᵀ + σ²I. " +
    "The likelihood is greatest at W = Θ(Λ − σ²I)^½ (Tipping and Bishop, 1999). The inverse has the " +
    "same eigenvectors, and the reciprocal eigenvalues. Whitening the scores changes none of this.",
  needs: ["modelCovariance", "modelPrecision"],
  hint: "Return `modelCovariance` or `modelPrecision`.",
  premises: ["orthonormality", "ordering"],

  measure({ reply: { modelCovariance: M, modelPrecision: P }, model }) {
    // The least eigenvalue of M is σ², and ‖A⁻¹ − B⁻¹‖ ≤ ‖A⁻¹‖·‖A − B‖·‖B⁻¹‖.
    const least = model.noise.value;
    return [
      M && claim("modelCovariance", M).equals("M", model.covariance, model.error),
      P &&
        claim("modelPrecision", P).equals(
          "M⁻¹",
          model.precision,
          (2 * (model.error / least)) / least,
        ),
    ];
  },
  catches: ["model-counts-noise-twice", "model-whitened", "precision-without-noise"],
});
