import { add, sum } from "../../src/spec/algebra.js";
import { entriesAgree, law } from "../../src/spec/law.js";

export const variancePlusError = law({
  id: "variance-plus-error",
  title: "Variance plus error is constant",
  statement: "The kept variance plus the reconstruction error equals the total variance.",
  formula: String.raw`\sum_{i \le k} \lambda_i + \frac{\lVert X - X V^\top V \rVert_F^2}{n - 1} = \operatorname{tr} C`,
  why:
    "A row's projection and its residual are perpendicular, so by Pythagoras their squared " +
    "lengths add up to the row's. Sum over the rows and divide by n − 1.",
  needs: ["variances", "singularValues"],
  hint: "Return `variances` or `singularValues`.",
  premises: ["orthonormality"],

  measure: ({ problem: { truth, d }, stated, loss, bounds }) => [
    stated &&
      entriesAgree(
        "kept variance + error",
        [[add(sum(stated), loss)]],
        [[truth.totalVariance]],
        d * bounds.variance,
      ),
  ],
});
