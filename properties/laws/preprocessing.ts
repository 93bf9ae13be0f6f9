import { divide, largest, subtract, zerosLike } from "../../src/spec/algebra.js";
import { entriesAgree, law } from "../../src/spec/law.js";

export const preprocessing = law({
  id: "preprocessing",
  title: "Mean and scale",
  statement: "The mean and the scale are those of the training data.",
  formula: String.raw`m_j = \frac{1}{n} \sum_i x_{ij}, \qquad s_j^2 = \frac{1}{n - 1} \sum_i (x_{ij} - m_j)^2`,
  why:
    "Whatever its direction, the best flat passes through the mean. Dividing each column by its " +
    "standard deviation then turns the covariance into the correlation matrix.",
  needs: ["mean", "scale"],
  hint: "Return `mean`, and `scale` when scaling.",

  measure({ problem: { truth }, reply: { mean, scale }, bounds }) {
    const relativeErrors = scale?.map((s, j) =>
      truth.constant[j] ? 0 : subtract(divide(s, truth.scale[j]), 1),
    );
    return [
      // The laws see the mean standardised like any row, so the true one is zero.
      mean && entriesAgree("mean", [mean], zerosLike([mean]), bounds.cell),
      scale &&
        relativeErrors && {
          quantity: "scale",
          returned: [scale],
          expected: [truth.scale],
          error: largest([relativeErrors]),
          bound: bounds.scale,
        },
    ];
  },
});
