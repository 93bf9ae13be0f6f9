import * as fc from "fast-check";
import { matrix, shaped, TRIANGLE } from "../../inputs/matrices.js";
import { assume, show, theorem } from "../../notation.js";
import { sameAnalysis } from "./same-analysis.js";

export const scalingEquivariance = theorem({
  id: "scaling-equivariance",
  title: "Scaling by c scales the variances by c²",
  statement:
    "Multiplying every cell by a number c other than zero multiplies the variances by c² and " +
    "the scores by c, and leaves the axes as they were. " +
    "That is up to the signs of the axes, and their choice within a tie.",
  formula: String.raw`X \to cX: \qquad \lambda \to c^2\lambda, \quad \Theta \to \Theta, \quad Z \to cZ`,
  why:
    "The centred rows are multiplied by c, and the covariance, a sum of products of two of " +
    "their cells, by c². A multiple of a matrix has the same eigenvectors, and that multiple of " +
    "its eigenvalues.",
  inputs: shaped(({ n, d }) => ({ X: matrix(n, d), c: fc.integer({ min: -1000, max: 1000 }) })),
  example: { X: TRIANGLE, c: 10 },
  measure({ X, c }, { pca, ρ }) {
    assume(c !== 0);
    const { λ, Θ, Z } = pca(X);
    const predicted = { λ: λ.times(c * c), Θ, Z: Z.times(c) };
    return [show("λ", λ), ...sameAnalysis(pca(X.times(c)), predicted, ρ * (c * X.size) ** 2)];
  },
  catches: ["deviations-as-variances", "always-scales"],
});
