import * as fc from "fast-check";
import { lowRank, matrix, permutation, shaped, SmallestFirst } from "../../inputs/matrices.js";
import { claim, norm, show, spectralNorm, theorem } from "../../notation.js";

const LEVELS = fc.constantFrom(1, 0.1, 1e-3, 1e-6);

export const denoising = theorem({
  id: "denoising",
  title: "Truncation removes noise",
  statement:
    "Let X = S + E, where the signal S has rank at most k and the noise E is any matrix. Rebuilt " +
    "from its mean and k components, X comes within 2√(2k + 1)·‖E‖₂ of S in the Frobenius norm. " +
    "Noise that is spread over all directions has the Frobenius norm √min(n, d)·‖E‖₂, so when k " +
    "is much smaller than n and d, most of it is gone.",
  formula: String.raw`\lVert \hat X - S\rVert_F \le 2\sqrt{2k + 1}\,\lVert E\rVert_2`,
  why:
    "Centring raises neither a rank nor a spectral norm, so the centred S is one of the rivals of " +
    "rank k that the PCA beats, and ‖X − X̂‖₂ ≤ ‖E‖₂. By the triangle inequality ‖X̂ − S‖₂ ≤ 2‖E‖₂. " +
    "The mean, the k components and S give X̂ − S at most 2k + 1 singular values that are not " +
    "zero, so its Frobenius norm is at most √(2k + 1) times the largest.",
  inputs: new SmallestFirst([
    () => shaped(({ n, d, k }) => ({ S: lowRank(n, d, k), k, noise: matrix(n, d), level: LEVELS })),
    // From 13 columns on, the bound is less than this noise itself: doing nothing would break it.
    () =>
      fc.record({
        S: lowRank(13, 13, 1),
        k: fc.constant(1),
        noise: permutation(13),
        level: LEVELS,
      }),
  ]),
  example: {
    S: [
      [1, 2, 3],
      [2, 4, 6],
      [3, 6, 9],
    ],
    k: 1,
    noise: [
      [1, 0, -1],
      [0, -1, 1],
      [-1, 1, 0],
    ],
    level: 0.1,
  },
  measure({ S, k, noise, level }, { pca, ρ }) {
    const E = noise.times(level);
    const X = S.plus(E);
    const rebuilt = pca(X, { k }).denoise(X);
    const limit = spectralNorm(E).times(X.number(4 * (2 * k + 1)).sqrt());
    const bound = ρ * (S.size + E.size);
    return [
      show("X: S + level·noise", X),
      show("X̂", rebuilt),
      show("‖X − S‖", norm(E)),
      claim("‖X̂ − S‖", norm(rebuilt.minus(S))).atMost("2√(2k + 1)·‖E‖₂", limit, bound),
    ];
  },
  catches: ["inverse-returns-input", "inverse-skips-mean", "smallest-first"],
});
