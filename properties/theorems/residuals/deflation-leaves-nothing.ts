import { matrix, shaped, TRIANGLE } from "../../inputs/matrices.js";
import { beside, centred, claim, show, theorem } from "../../notation.js";

export const deflationLeavesNothing = theorem({
  id: "deflation-leaves-nothing",
  title: "After d rounds nothing is left",
  statement:
    "After d rounds of repeating on residuals, or after n rounds if that is fewer, every " +
    "residual is zero. Each centred row is then exactly the sum of its projections on the " +
    "lines.",
  formula: String.raw`x_i = \sum_j (x_i^\top w_j)\, w_j`,
  why:
    "After j rounds the residuals are perpendicular to j orthonormal lines, and in d dimensions " +
    "only zero is perpendicular to d of them. Each round that has anything to remove also " +
    "lowers the rank of the residuals by one, and n rows have rank at most n.",
  inputs: shaped(({ n, d }) => ({ X: matrix(n, d) })),
  example: { X: TRIANGLE },
  measure({ X }, { deflate, ρ }) {
    const rows = centred(X);
    const rounds = deflate(rows);
    const W = beside(rounds.map(({ w }) => w));
    const { residual } = rounds[Math.min(X.rows, X.columns) - 1];
    return [
      show("W", W),
      show("first residual", rounds[0].residual),
      claim("last residual", residual).equals("0", 0, ρ * X.size),
      claim("centred rows", rows).equals("their projections", rows.times(W).times(W.T), ρ * X.size),
    ];
  },
  catches: ["residual-not-updated"],
});
