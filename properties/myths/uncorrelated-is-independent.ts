import { matrix, shaped } from "../inputs/matrices.js";
import {
  assume,
  beside,
  claim,
  covariance,
  isPositive,
  leastGap,
  myth,
  show,
} from "../notation.js";
import type { Matrix } from "../notation.js";

export const uncorrelatedIsIndependent = myth({
  id: "uncorrelated-is-independent",
  title: "Uncorrelated scores tell you nothing about each other",
  statement:
    "The scores on two principal axes are uncorrelated, so knowing one tells you nothing about " +
    "the other.",
  formula: String.raw`\operatorname{Cov}(z_1, z_2) = 0 \implies \operatorname{Cov}\big(f(z_1), z_2\big) = 0 \ \text{ for every } f`,
  truth: {
    statement: "Uncorrelated is not independent.",
    see: "covariance-of-linear-map",
  },
  why:
    "Zero correlation rules out a straight-line relation and no other. For points on a " +
    "parabola, the second score can be a function of the first. If the scores were independent, " +
    "z₂ would be uncorrelated with z₁² as well. For jointly normal data the claim is true.",
  inputs: shaped(
    ({ n, d }) => ({ X: matrix(n, d) }),
    ({ n, d }) => n > 2 && d > 1,
  ),
  example: {
    X: [
      [-2, 1],
      [0, -2],
      [2, 1],
    ],
  },
  measure({ X }, { pca, ρ }) {
    const { Z, λ } = pca(X);
    assume(isPositive(leastGap(λ, 2), X.size ** 2));
    const cov = (a: Matrix, b: Matrix): Matrix =>
      covariance(beside([a, b]))
        .nth(1)
        .T.nth(2);
    const [z1, z2] = [Z.nth(1), Z.nth(2)];
    const bound = ρ * X.size ** 3;
    return [
      show("z₁, z₂", Z.first(2)),
      claim("Cov(z₁², z₂)", cov(z1.squared(), z2)).equals("Cov(z₁, z₂)", cov(z1, z2), bound),
    ];
  },
});
