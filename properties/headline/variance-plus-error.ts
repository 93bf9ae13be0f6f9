import { claim, law, show, squaredNorm, sum } from "../notation.js";

export const variancePlusError = law({
  id: "variance-plus-error",
  title: "Variance plus error is constant",
  statement: "The kept variance plus the reconstruction error equals the total variance.",
  formula: String.raw`\sum_{i \le k} \lambda_i + \frac{\lVert X - X \Theta \Theta^\top \rVert_F^2}{n - 1} = \operatorname{tr} C`,
  why:
    "A row's projection and its residual are perpendicular, so by Pythagoras their squared " +
    "lengths add up to the row's. Sum over the rows and divide by n − 1.",
  needs: ["variances", "singularValues"],
  blames: "variances",
  hint: "Return `variances` or `singularValues`.",
  premises: ["orthonormality"],
  followsFrom: ["spectrum", "ordering", "eckart-young", "eigen-equation"],

  measure({ condensedX: X, Θ, λ, totalVariance, n, bounds, statesAxes }) {
    if (!λ || !statesAxes) return [];
    const residuals = X.minus(X.times(Θ).times(Θ.T));
    const [kept, error] = [sum(λ), squaredNorm(residuals).over(n - 1)];
    // Each kept variance may be a little off, and so may the error, as in Eckart–Young.
    const bound = λ.columns * bounds.residual + bounds.lostBy(λ.columns);
    return [
      show("X − XΘΘᵀ", residuals),
      show("kept variance", kept),
      show("error", error),
      claim("kept variance + error", kept.plus(error)).equals("total", totalVariance, bound),
    ];
  },
  catches: ["duplicate-rows-merged", "batches-centred-apart"],
});
