import * as fc from "fast-check";
import { normal, positives, shaped } from "../../inputs/matrices.js";
import { beside, claim, diag, orthonormal, show, spectralNorm, theorem } from "../../notation.js";
import type { Matrix } from "../../notation.js";

/** p, the mixtures beyond k. */
const SPARE = 10;

export const randomizedSvd = theorem({
  id: "randomized-svd",
  title: "A few random mixtures find the top axes",
  statement:
    "Let Q be an orthonormal basis for k + p mixtures of the rows of X with independent " +
    "standard normal weights, where k ≥ 2, 4 ≤ p ≤ 10 and k + p ≤ min(n, d). Except with " +
    "probability 3p⁻ᵖ, projecting on Q has a spectral error of at most " +
    "(1 + 9√((k + p)·min(n, d)))·σₖ₊₁: the tail bound of Halko, Martinsson and Tropp. Keeping " +
    "only the k best axes Θ within Q adds at most σₖ₊₁. Here p = 10, so an unlucky draw has " +
    "probability at most 3·10⁻¹⁰.",
  formula: String.raw`\lVert X - XQQ^\top\rVert_2 \le \Big(1 + 9\sqrt{k+p}\,\sqrt{\min(n,d)}\Big)\,\sigma_{k+1}`,
  why:
    "In outline: in the basis of the left singular vectors the weights are still independent " +
    "and normal. Call Ω₁ the weights of the first k, Ω₂ those of the rest, and Σ₂ the dropped " +
    "singular values. Combining the mixtures by Ω₁⁺ gives each top axis plus a contamination, " +
    "and the squared error is at most ‖Σ₂‖₂² + ‖Σ₂Ω₂Ω₁⁺‖₂². A normal k×(k + p) matrix is very " +
    "unlikely to be nearly singular, the more so with every spare column, so Ω₁⁺ is small.",
  inputs: shaped(
    ({ n, d, k }) => ({
      // The first k singular values stand up to a million times above the rest, which are all 1.
      top: positives(k + 1, 1_000_000),
      n: n + SPARE + 1,
      d: d + SPARE + 1,
      seed: fc.nat(),
    }),
    ({ n, d, k }) => n <= 4 && d <= 4 && k <= 2,
  ),
  example: { top: [[9000, 4000]], n: 14, d: 14, seed: 1 },
  measure({ top, n, d, seed }, { randomizedSvd, ρ }) {
    const [k, m] = [top.columns, Math.min(n, d)];
    const [U, V] = [n, d].map((rows, i) => orthonormal(top.with(normal(rows, m, seed + i))));
    const σ = beside([top, top.with([Array(m - k).fill(1)])]);
    const X = U.times(diag(σ)).times(V.T);

    const { Q, Θ } = randomizedSvd(X, k, SPARE, seed + 2);
    const error = (basis: Matrix): Matrix => spectralNorm(X.minus(X.times(basis).times(basis.T)));
    const [next, ofQ] = [σ.nth(k + 1), error(Q)];
    const tail = next.times(1 + 9 * Math.sqrt((k + SPARE) * m));
    return [
      show("singular values of X", σ),
      claim("‖X − XQQᵀ‖₂", ofQ).atMost("tail bound", tail, ρ * X.size),
      claim("‖X − XΘΘᵀ‖₂", error(Θ)).atMost("‖X − XQQᵀ‖₂ + σₖ₊₁", ofQ.plus(next), ρ * X.size),
    ];
  },
  catches: ["one-random-vector"],
});
