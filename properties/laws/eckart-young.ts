import { sum } from "../../src/spec/algebra.js";
import { entriesAgree, law } from "../../src/spec/law.js";

export const eckartYoung = law({
  id: "eckart-young",
  title: "Eckart–Young",
  statement:
    "The reconstruction error equals the sum of the dropped eigenvalues, the least possible at rank k.",
  formula: String.raw`\frac{\lVert X - X V^\top V \rVert_F^2}{n - 1} = \sum_{i > k} \lambda_i`,
  why:
    "Any k orthonormal axes keep the variance Σ wᵢλᵢ, where wᵢ is the squared length of the " +
    "i-th eigenvector's projection on them. Each wᵢ lies in [0, 1] and they sum to k, so the " +
    "most that can be kept is λ₁ + … + λₖ, and the least that can be lost is the rest.",
  needs: ["components"],
  premises: ["orthonormality"],

  measure({ problem: { variances, d }, loss, kept, bounds }) {
    const dropped = sum(variances.slice(kept));
    return [entriesAgree("reconstruction error", [[loss]], [[dropped]], d * bounds.variance)];
  },
});
