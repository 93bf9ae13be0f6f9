import { claim, law } from "../notation.js";

export const kernelSpectrum = law({
  id: "kernel-spectrum",
  title: "The kernel spectrum",
  statement:
    "The variances are the k largest eigenvalues of the centred kernel matrix, over the divisor.",
  formula: String.raw`\hat\lambda_i = \frac{\lambda_i(H K H)}{n - 1}, \qquad H = I - \tfrac{1}{n} \mathbf{1}\mathbf{1}^\top`,
  why:
    "K = ΦΦᵀ holds the dot products of the rows' features, and HΦ is those features centred. " +
    "HKH = (HΦ)(HΦ)ᵀ shares its positive eigenvalues with (HΦ)ᵀ(HΦ), which is n − 1 times " +
    "the covariance in feature space.",
  about: ["kernel"],
  needs: ["variances"],
  hint: 'Add "kernel" to `features`.',
  premises: ["ordering"],

  measure({ reply: { variances, singularValues }, trueλ, kept, bounds }) {
    const top = trueλ.first(kept);
    const β = top
      .toNumbers()[0]
      .map((λ) => Math.max(bounds.variance, λ < bounds.negligible ? bounds.negligible : 0));
    return [
      variances && claim("variances", variances).equals("true ones", top, β),
      singularValues && claim("singularValues", singularValues).equals("true ones", top, β),
    ];
  },
  catches: ["kernel-not-centred", "rbf-distance-not-squared"],
});
