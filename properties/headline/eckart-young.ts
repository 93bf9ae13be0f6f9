import { claim, law, show, squaredNorm, sum } from "../notation.js";

export const eckartYoung = law({
  id: "eckart-young",
  title: "Eckart–Young",
  statement:
    "The reconstruction error equals the sum of the dropped eigenvalues, the least possible at rank k.",
  formula: String.raw`\frac{\lVert X - X \Theta \Theta^\top \rVert_F^2}{n - 1} = \sum_{i > k} \lambda_i`,
  why:
    "Any k orthonormal axes keep the variance Σ wᵢλᵢ, where wᵢ is the squared length of the " +
    "i-th eigenvector's projection on them. Each wᵢ lies in [0, 1] and they sum to k, so the " +
    "most that can be kept is λ₁ + … + λₖ, and the least that can be lost is the rest.",
  needs: ["components"],
  blames: "components",
  premises: ["orthonormality"],

  measure({ condensedX: X, Θ, trueλ, totalVariance, n, kept, defect, bounds }) {
    const residuals = X.minus(X.times(Θ).times(Θ.T));
    const error = squaredNorm(residuals).over(n - 1);
    const dropped = sum(trueλ.after(kept));
    // At a minimum, small errors in the axes cost only their squares.
    const bound = bounds.lostBy(kept) + 5 * defect ** 2 * totalVariance.value;
    return [
      show("true variances", trueλ),
      show("X − XΘΘᵀ", residuals),
      {
        ...claim("reconstruction error", error).equals("dropped variance", dropped, bound),
        size: totalVariance.value,
      },
    ];
  },
  catches: ["smallest-kept", "never-centred"],
});
