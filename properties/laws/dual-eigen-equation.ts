import { claim, diag, law } from "../notation.js";

export const dualEigenEquation = law({
  id: "dual-eigen-equation",
  title: "The eigen-equation of the scores",
  statement:
    "Each column of scores is an eigenvector of the rows' dot products, with n − 1 times its variance as eigenvalue.",
  formula: String.raw`\frac{X X^\top}{n - 1}\, z_i = \lambda_i z_i`,
  why:
    "With z = Xθ, XXᵀz/(n − 1) = XCθ = λXθ = λz. Conversely, if z is such an eigenvector with " +
    "λ > 0, then θ = Xᵀz/((n − 1)λ) is an axis and z = Xθ. So scores can be judged without any axis.",
  needs: ["scores"],
  lacks: "components",
  blames: "scores",
  hint: "It is for a reply that has `scores` and no `components`.",
  premises: ["ordering", "variance-target"],
  followsFrom: ["scores"],

  measure({
    reply: { scores },
    problem,
    trueλ,
    n,
    kept,
    options,
    conventions,
    bounds,
    scoreBound,
  }) {
    // Raw scores hold the mean, whose share along an unseen axis is not known.
    if (scores?.rows !== n || !conventions.scoresCentered) return [];
    const [X, Z] = [problem.weighted(problem.X), problem.weighted(scores)];
    const ZΛ = Z.times(diag(trueλ.first(kept)));
    const GZ = X.times(X.T.times(Z)).over(n - 1);

    // An axis's residual is stretched by X, and the error of the scores by XXᵀ. Whitening may stretch both a little.
    const λ1 = trueλ.largest;
    const bound = Math.sqrt(n * λ1) * 2 * bounds.residual + λ1 * Math.sqrt(n) * scoreBound;
    const claimed = claim("λz", ZΛ).equalsAsVectors(
      "XXᵀz/(n − 1)",
      GZ,
      (options.whiten ? 2 : 1) * bound,
    );
    return [{ ...claimed, size: λ1 * Math.sqrt(λ1) }];
  },
  catches: ["only-scores-of-shuffled-rows"],
});
