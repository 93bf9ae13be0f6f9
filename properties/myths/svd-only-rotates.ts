import * as fc from "fast-check";
import { matrix } from "../inputs/matrices.js";
import { assume, claim, myth, rank, show, type Matrix } from "../notation.js";

export const svdOnlyRotates = myth({
  id: "svd-only-rotates",
  title: "The SVD is a rotation, a scaling and a rotation",
  statement:
    "Every square matrix acts as a rotation, then a scaling by its singular values, then " +
    "another rotation.",
  formula: String.raw`A = U\Sigma V^\top \ \text{ with } \det U = \det V = 1`,
  truth: {
    statement: "U and V are orthogonal, and one of them may have to reflect.",
    see: "sum-of-outer-products",
  },
  why:
    "Rotations have determinant 1 and singular values are not negative, so such a product " +
    "cannot have a negative determinant. Flipping a pair uᵢ, vᵢ flips both determinants and " +
    "leaves their product, which for an invertible A is the sign of det A.",
  inputs: fc.record({ A: matrix(2, 2) }),
  example: {
    A: [
      [0, 1],
      [1, 0],
    ],
  },
  measure({ A }, { svd, ρ }) {
    assume(rank(A) === 2);
    const { U, V } = svd(A);
    const det = (M: Matrix): Matrix =>
      M.nth(1)
        .T.times(
          M.with([
            [0, 1],
            [-1, 0],
          ]),
        )
        .times(M.nth(2));
    return [
      show("U", U),
      show("V", V),
      claim("det U · det V", det(U).times(det(V))).equals("1", 1, ρ),
    ];
  },
});
