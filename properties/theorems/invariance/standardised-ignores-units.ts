import { matrix, positives, shaped, TRIANGLE } from "../../inputs/matrices.js";
import { assume, diag, isPositive, leastSpread, theorem } from "../../notation.js";
import { sameAnalysis } from "./same-analysis.js";

export const standardisedIgnoresUnits = theorem({
  id: "standardised-ignores-units",
  title: "Standardised PCA ignores units",
  statement:
    "If no column is constant and each is divided by its standard deviation, then a change of " +
    "units, which multiplies each column by a positive number of its own, changes neither the " +
    "variances, the axes nor the scores. " +
    "That is up to the signs of the axes, and their choice within a tie.",
  formula: String.raw`\operatorname{PCA}_{\text{std}}(XD) = \operatorname{PCA}_{\text{std}}(X) \quad \text{for diagonal } D \text{ with } D_{jj} > 0`,
  why:
    "Multiplying a column by c > 0 multiplies its centred cells and its standard deviation by c " +
    "alike. Their quotient, which is all that standardised PCA sees, stays the same.",
  inputs: shaped(({ n, d }) => ({ X: matrix(n, d), units: positives(d, 1_000_000) })),
  example: { X: TRIANGLE, units: [[1000, 3]] },
  measure({ X, units }, { pca, ρ }) {
    const spread = leastSpread(X);
    assume(isPositive(spread, X.size));
    const [before, after] = [X, X.times(diag(units))].map((data) => pca(data, { scale: true }));
    // The standardised cells have squares that add up to less than nd, and errors of ρ‖X‖/spread.
    return sameAnalysis(after, before, ((ρ * X.size) / spread) * X.rows * X.columns);
  },
  catches: ["scale-by-variance"],
});
