import { matrix, shaped } from "../inputs/matrices.js";
import { assume, claim, myth, rank, show, squaredNorm } from "../notation.js";

export const alsAlwaysConverges = myth({
  id: "als-always-converges",
  title: "Alternating reaches the optimum from every start",
  statement: "From every start other than zero, alternating least squares reaches the least loss.",
  formula: String.raw`\lVert X - Z_t W_t\rVert_F^2 \to \lVert X - X_k\rVert_F^2 \ \text{ for every } W_0 \ne 0`,
  truth: {
    statement: "A start that is perpendicular to the top axis stays perpendicular to it.",
    see: "als-convergence",
  },
  why:
    "A round multiplies W by XᵀX, which scales its part along each axis and never creates one. " +
    "So a start with no part along v₁ can only settle on a lesser axis. A random start avoids " +
    "this with probability 1, and rounding can rescue a bad one, but neither is a guarantee.",
  inputs: shaped(
    ({ n, d }) => ({ X: matrix(n, d), start: matrix(1, d) }),
    ({ n, d }) => n <= 3 && d === 2,
  ),
  example: {
    X: [
      [2, 0],
      [0, 1],
    ],
    start: [[0, 1]],
  },
  measure({ X, start }, { als, svd, ρ }) {
    const { σ, V } = svd(X);
    const rate = (σ.nth(2).size / σ.nth(1).size) ** 2;
    assume(start.size > 0 && rank(X) === 2 && rate <= 1 / 2);
    // Slowness refutes nothing: these rounds give every digit to a start that converges at all.
    const rounds = Math.ceil(Math.log(ρ) / Math.log(rate));
    const [{ Z, W }] = als(X, start, 2 * rounds).slice(-1);
    const [reached, least] = [squaredNorm(X.minus(Z.times(W))), squaredNorm(σ.after(1))];
    return [
      show("v₁", V.nth(1)),
      show("last W", W),
      claim("loss reached", reached).equals("least loss", least, ρ * X.size ** 2),
    ];
  },
});
