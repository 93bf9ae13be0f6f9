import { claim, law, type Claim, type Matrix } from "../notation.js";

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

  measure({ reply: { variances, singularValues }, trueλ, kept, bounds }) {
    const top = trueλ.first(kept);
    const { variance: β, truncation: τ } = bounds;
    const areTrue = (field: string, λ?: Matrix): (Claim | undefined | false)[] => [
      λ && claim(field, λ).equals("true ones", top, β + τ),
      // Truncating after each batch can only lose variance.
      λ && τ > 0 && claim(field, λ).atMost("true ones", top, β),
    ];
    // The laws see each singular value as the variance that it implies.
    return [...areTrue("variances", variances), ...areTrue("singularValues", singularValues)];
  },
  catches: ["divides-by-columns", "never-centred", "one-pass"],
});
