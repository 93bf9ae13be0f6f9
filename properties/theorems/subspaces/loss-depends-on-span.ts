import { matrix, shaped } from "../../inputs/matrices.js";
import {
  assume,
  beside,
  claim,
  condition,
  rank,
  show,
  squaredNorm,
  theorem,
} from "../../notation.js";
import type { Matrix } from "../../notation.js";

export const lossDependsOnSpan = theorem({
  id: "loss-depends-on-span",
  title: "The loss belongs to the subspace",
  statement:
    "The loss of Θ is the sum of the squared distances from the rows of X to its span. For " +
    "every invertible M, the columns of ΘM span the same subspace and have the same loss.",
  formula: String.raw`L(\Theta) = \sum_i \lVert x_i - \Theta\Theta^{+}x_i\rVert^2 = L(\Theta M)`,
  why:
    "Every point Θa is also ΘM·(M⁻¹a), and every point ΘM·b is Θ·(Mb). So the two sets of " +
    "points are the same, and a distance to a set does not depend on how its points are named.",
  inputs: shaped(({ n, d, k }) => ({ X: matrix(n, d), Θ: matrix(d, k), M: matrix(k, k) })),
  example: {
    X: [
      [3, 0, 0],
      [1, 2, 4],
    ],
    Θ: [
      [1, 0],
      [1, 1],
      [0, 1],
    ],
    M: [
      [2, 1],
      [1, -1],
    ],
  },
  measure({ X, Θ, M }, { distance, ρ }) {
    assume(rank(M) === M.rows);
    const L = (basis: Matrix): Matrix =>
      squaredNorm(beside(X.points().map((x) => distance(basis, x))));
    const ΘM = Θ.times(M);
    const bound = ρ * (condition(Θ) + condition(ΘM)) * X.size ** 2;
    return [show("ΘM", ΘM), claim("L(ΘM)", L(ΘM)).equals("L(Θ)", L(Θ), bound)];
  },
  catches: ["assumes-orthonormal"],
});
