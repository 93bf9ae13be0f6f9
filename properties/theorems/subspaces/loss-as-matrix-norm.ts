import { matrix, shaped } from "../../inputs/matrices.js";
import { beside, claim, orthonormal, show, squaredNorm, theorem } from "../../notation.js";

export const lossAsMatrixNorm = theorem({
  id: "loss-as-matrix-norm",
  title: "The loss as one matrix norm",
  statement:
    "If the columns of Θ are orthonormal, the squared distances from the rows of X to their " +
    "span add up to the squared Frobenius norm of X − XΘΘᵀ.",
  formula: String.raw`\sum_i \operatorname{dist}(x_i, \operatorname{span}\Theta)^2 = \lVert X - X\Theta\Theta^\top\rVert_F^2`,
  why:
    "The closest point to xᵢ is ΘΘᵀxᵢ, so row i of X − XΘΘᵀ is the residual of xᵢ. The squared " +
    "Frobenius norm adds the squares of all cells, and adding them row by row gives the squared " +
    "lengths of the residuals.",
  inputs: shaped(({ n, d, k }) => ({ X: matrix(n, d), A: matrix(d, k) })),
  example: {
    X: [
      [5, 0],
      [0, 5],
      [3, 4],
    ],
    A: [[3], [4]],
  },
  measure({ X, A }, { distance, ρ }) {
    const Θ = orthonormal(A);
    const distances = beside(X.points().map((x) => distance(Θ, x)));
    const residuals = X.minus(X.times(Θ).times(Θ.T));
    const bound = ρ * X.size ** 2;
    return [
      show("Θ: A made orthonormal", Θ),
      show("distances", distances),
      show("X − XΘΘᵀ", residuals),
      claim("Σ distance²", squaredNorm(distances)).equals(
        "‖X − XΘΘᵀ‖²",
        squaredNorm(residuals),
        bound,
      ),
    ];
  },
  catches: ["squared-distance"],
});
