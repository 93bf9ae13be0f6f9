import { matrix, shaped, SHEAR } from "../inputs/matrices.js";
import { assume, beside, claim, isPositive, show, theorem, upTo } from "../notation.js";
import { largestAngle, norm, orthonormal, rank, truncated } from "../notation.js";
import type { Angle, Matrix } from "../notation.js";

/** The first rounds, whose angles are measured one by one. */
const WATCHED = 4;
/** Where λₖ₊₁/λₖ is near 1, the claim is about how far this many rounds must have come. */
const MOST_ROUNDS = 100;

export const alsConvergence = theorem({
  id: "als-convergence",
  title: "Alternating least squares converges to the SVD",
  statement:
    "Let λᵢ = σᵢ² be the eigenvalues of XᵀX. Suppose that λₖ > λₖ₊₁, and that the largest angle " +
    "φ between the k independent rows of the start and the span of v₁, …, vₖ is below 90°. Then " +
    "each round, which solves for W and then for Z, shrinks tan φ by the factor λₖ₊₁/λₖ or " +
    "better, and ZW converges to the truncated SVD Xₖ at that rate.",
  formula: String.raw`\tan\varphi_{t+1} \le \frac{\lambda_{k+1}}{\lambda_k}\tan\varphi_t, \qquad \lVert ZW - X_k\rVert_F \le \Big(\frac{\lambda_{k+1}}{\lambda_k}\Big)^{t}\tan\varphi_0\,\lVert X\rVert_F`,
  why:
    "A round takes the row space of W to that of WXᵀX: it is the power method on a subspace. " +
    "That multiplies the part of a vector inside the top subspace by at least λₖ and the part " +
    "outside by at most λₖ₊₁, and tan φ is the largest ratio of outside to inside. After " +
    "solving for Z, ZW = XP and Xₖ = XPₖ for the projections on the two subspaces, and " +
    "‖P − Pₖ‖₂ = sin φ ≤ tan φ.",
  inputs: shaped(({ n, d, k }) => ({ X: matrix(n, d), start: matrix(k, d) })),
  example: { X: SHEAR, start: [[1, 0]] },

  measure({ X, start }, { als, svd, ρ }) {
    const k = start.rows;
    const { U, σ, V } = svd(X);
    const angleOf = (W: Matrix): Angle => largestAngle(V.first(k), orthonormal(W.T));

    // The premises: a gap after σₖ, and a start of full rank that is not perpendicular to the goal.
    const gap = σ.nth(k).minus(σ.nth(k + 1)).value;
    const φ = angleOf(start);
    assume(isPositive(gap, X.size) && rank(start) === k && isPositive(φ.cos, 1));

    // Run until the theorem promises every digit. A round is two half-steps.
    const λ = σ.squared();
    const rate = λ.nth(k + 1).over(λ.nth(k));
    const isEnough = (t: number): boolean => t >= WATCHED && rate.value ** t * φ.tan.value <= ρ;
    const t = upTo(MOST_ROUNDS).find(isEnough) ?? MOST_ROUNDS;
    const rounds = als(X, start, 2 * t + 1).filter((_, halfStep) => halfStep % 2 === 0);

    // Each round shrinks the tangent by the rate.
    const tangents = beside(rounds.slice(0, WATCHED + 1).map(({ W }) => angleOf(W).tan));
    const [before, after] = [tangents.first(WATCHED), tangents.after(1)];

    // So after t rounds, the product is this close to the truncated SVD.
    const ZW = rounds[t].Z.times(rounds[t].W);
    const Xk = truncated({ U, σ, V }, k);
    const promised = rate.power(t).times(φ.tan).times(norm(X));

    // Rounding turns the top subspace by ρ‖X‖/gap (Wedin). A steep start magnifies that by
    // 1/cos φ, and taking the tangent by another 1/cos² φ.
    const turn = (ρ * X.size) / gap;
    const ofTangent = turn / φ.cos ** 3;
    const ofProduct = (turn + ofTangent * rate.value ** (t - 1)) * X.size;
    return [
      show("rate λₖ₊₁/λₖ", rate),
      show("tan φ₀", φ.tan),
      show("rounds t", X.number(t)),
      show("ZW", ZW),
      show("Xₖ", Xk),
      claim("tan φ after a round", after).atMost(
        "rate·tan φ before",
        before.times(rate),
        ofTangent,
      ),
      claim("‖ZW − Xₖ‖", norm(ZW.minus(Xk))).atMost("rateᵗ·tan φ₀·‖X‖", promised, ofProduct),
    ];
  },
  catches: ["als-stops-early", "als-transposes"],
});
