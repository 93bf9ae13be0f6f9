import { lowRank, point, shaped } from "../../inputs/matrices.js";
import { claim, shifted, show, theorem } from "../../notation.js";

export const exactCompression = theorem({
  id: "exact-compression",
  title: "Data of rank k is rebuilt exactly",
  statement:
    "If the centred data has rank at most k, its nd cells are rebuilt exactly from the mean and " +
    "k(n + d) numbers: the n×k scores and the d×k axes.",
  formula: String.raw`X = Z\,\Theta^\top + \mathbf 1\mu^\top`,
  why:
    "The centred data has at most k singular values that are not zero, so the first k terms of " +
    "its SVD are all of it. Those terms are UₖΣₖ·Vₖᵀ, the scores times the transposed axes.",
  inputs: shaped(({ n, d, k }) => ({ flat: lowRank(n, d, k), offset: point(d), k })),
  example: {
    flat: [
      [0, 0, 0],
      [1, 2, 2],
      [2, 4, 4],
      [5, 10, 10],
    ],
    offset: [[1], [0], [7]],
    k: 1,
  },
  measure({ flat, offset, k }, { pca, ρ }) {
    const X = shifted(flat, offset);
    const { Z, Θ, μ } = pca(X, { k });
    const stored = X.number(Z.rows * Z.columns + Θ.rows * Θ.columns);
    return [
      show("X: flat + offset", X),
      show("Z", Z),
      show("Θ", Θ),
      show("μ", μ),
      claim("ZΘᵀ + μ", shifted(Z.times(Θ.T), μ)).equals("X", X, ρ * X.size),
      claim("cells of Z and Θ", stored).equals("k(n + d)", k * (X.rows + X.columns), 0),
    ];
  },
  catches: ["grand-mean", "smallest-first"],
});
