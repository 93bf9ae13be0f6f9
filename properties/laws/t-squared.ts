import { ofColumns } from "../../src/spec/score-bounds.js";
import { claim, diag, law, reciprocals, squaredLengths, upTo } from "../notation.js";

export const tSquared = law({
  id: "t-squared",
  title: "Hotelling's T²",
  statement: "A row's T² is the sum of its squared scores, each over its variance.",
  formula: String.raw`T^2 = \sum_{j \le k} \frac{z_j^2}{\lambda_j}`,
  why:
    "The squared Mahalanobis distance of a score z from the mean is zᵀΛ⁻¹z, where Λ is the " +
    "covariance of the scores. They are uncorrelated, so Λ is diagonal and the product is this sum.",
  needs: ["tSquared"],
  hint: "Return `tSquared`.",
  premises: ["ordering", "variance-target"],

  measure(evidence) {
    const { X, Θ, reply, trueλ, kept, scoreBound } = evidence;
    if (!reply.tSquared) return [];
    const [Z, λ] = [X.times(Θ), trueλ.first(kept)];
    const whitened = Z.times(diag(reciprocals(λ.sqrt())));

    // A score that is b off, whitening included, has a square that is b·(2z + b) off.
    const b = ofColumns(scoreBound, X, evidence, true) as number[];
    const bound = upTo(kept)
      .map((j) => (b[j - 1] * (2 * Z.nth(j).largest + b[j - 1])) / λ.nth(j).value)
      .reduce((total, each) => total + each);
    const claimed = claim("tSquared", reply.tSquared).equals(
      "Σ z²/λ",
      squaredLengths(whitened),
      bound,
    );
    return [{ ...claimed, size: kept }];
  },
  catches: ["t-squared-over-deviations", "t-squared-of-all-axes"],
});
