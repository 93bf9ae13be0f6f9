import { matrix, shaped } from "../inputs/matrices.js";
import {
  assume,
  beside,
  claim,
  isPositive,
  leastGap,
  loss,
  myth,
  orthonormal,
  show,
} from "../notation.js";

export const orthonormalIsUnique = myth({
  id: "orthonormal-is-unique",
  title: "Orthonormal axes make the solution unique",
  statement:
    "Requiring orthonormal axes makes the solution unique: where one subspace is best, all " +
    "orthonormal bases with the least loss have the same axes, but for their signs and their " +
    "order.",
  formula: String.raw`\Theta^\top\Theta = B^\top B = I,\ \ L(B) = L(\Theta) = \min L \implies B = \Theta`,
  truth: {
    statement: "Any rotation of the axes within their subspace has the same loss.",
    see: "loss-depends-on-span",
  },
  why:
    "For an orthogonal k×k matrix R, the columns of ΘR are orthonormal too, and (ΘR)(ΘR)ᵀ = ΘΘᵀ " +
    "gives the same projection and the same loss. What singles out the principal axes is a " +
    "further demand, that their scores be uncorrelated.",
  inputs: shaped(({ n, d, k }) => ({ X: matrix(n, d), A: matrix(k, k) })),
  example: {
    X: [
      [3, 0, 0],
      [0, 2, 0],
      [0, 0, 1],
    ],
    A: [
      [3, -4],
      [4, 3],
    ],
  },
  measure({ X, A }, { svd, ρ }) {
    const [k, { σ, V }] = [A.rows, svd(X)];
    assume(isPositive(leastGap(σ, k), X.size));
    const Θ = V.first(k);
    const B = Θ.times(orthonormal(A));
    const losses = beside([loss(X, Θ), loss(X, B)]);
    assume(losses.nth(2).size <= losses.nth(1).size + ρ * X.size ** 2);
    // If each axis of B is an axis of Θ, every cosine between them is 0 or ±1.
    const squares = Θ.T.times(B).squared();
    return [
      show("Θ", Θ),
      show("B: Θ turned by A", B),
      show("L(Θ), L(B)", losses),
      claim("cos² between the axes", squares).equals("cos⁴, as for 0 and 1", squares.squared(), ρ),
    ];
  },
});
