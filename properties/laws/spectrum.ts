import { entriesAgree, law } from "../../src/spec/law.js";

export const spectrum = law({
  id: "spectrum",
  title: "The spectrum",
  statement:
    "The variances are the k largest eigenvalues of the covariance, and σ² = divisor·λ for each singular value σ.",
  formula: String.raw`\hat\lambda_i = \lambda_i(C) = \frac{\sigma_i(X)^2}{n - 1}`,
  why:
    "The variance along a unit vector v is vᵀCv, which is λ when Cv = λv. And if X = UΣV, then " +
    "C = Vᵀ·Σ²·V/(n − 1).",
  needs: ["variances", "singularValues"],
  hint: "Return `variances` or `singularValues`.",
  premises: ["ordering"],

  // The laws see each singular value as the variance that it implies.
  measure: ({ reply: { variances, singularValues }, trueVariances: λ, bounds }) => [
    variances && entriesAgree("variances", [variances], [λ], bounds.variance),
    singularValues && entriesAgree("singularValues", [singularValues], [λ], bounds.variance),
  ],
});
