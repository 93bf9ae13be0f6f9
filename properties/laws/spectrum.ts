import { claim, law } from "../notation.js";

export const spectrum = law({
  id: "spectrum",
  title: "The spectrum",
  statement:
    "The variances are the k largest eigenvalues of the covariance, and σ² = divisor·λ for each singular value σ.",
  formula: String.raw`\hat\lambda_i = \lambda_i(C) = \frac{\sigma_i(X)^2}{n - 1}`,
  why:
    "The variance along a unit vector θ is θᵀCθ, which is λ when Cθ = λθ. And if X = UΣΘᵀ, then " +
    "C = ΘΣ²Θᵀ/(n − 1).",
  needs: ["variances", "singularValues"],
  hint: "Return `variances` or `singularValues`.",
  premises: ["ordering"],

  measure({ reply: { variances, singularValues }, trueλ, kept, bounds: { variance: β } }) {
    const top = trueλ.first(kept);
    return [
      variances && claim("variances", variances).equals("true ones", top, β),
      // The laws see each singular value as the variance that it implies.
      singularValues && claim("singularValues", singularValues).equals("true ones", top, β),
    ];
  },
  catches: ["divides-by-columns", "never-centred", "one-pass"],
});
