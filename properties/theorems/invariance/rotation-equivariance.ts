import { matrix, shaped, TRIANGLE } from "../../inputs/matrices.js";
import { orthonormal, show, theorem } from "../../notation.js";
import { sameAnalysis } from "./same-analysis.js";

export const rotationEquivariance = theorem({
  id: "rotation-equivariance",
  title: "Rotating the data rotates the axes",
  statement:
    "Turning every row by an orthogonal matrix Q, a rotation or a reflection, turns the axes by " +
    "Q and leaves the variances and the scores as they were. " +
    "That is up to the signs of the axes, and their choice within a tie.",
  formula: String.raw`x_i \to Qx_i: \qquad \lambda \to \lambda, \quad \Theta \to Q\Theta, \quad Z \to Z`,
  why:
    "The covariance becomes QCQᵀ. If Cθ = λθ then QCQᵀ·Qθ = λ·Qθ, because QᵀQ = I. For the same " +
    "reason the scores are unchanged: Qx·Qθ = x·θ.",
  inputs: shaped(({ n, d }) => ({ X: matrix(n, d), A: matrix(d, d) })),
  example: {
    X: TRIANGLE,
    A: [
      [3, -4],
      [4, 3],
    ],
  },
  measure({ X, A }, { pca, ρ }) {
    const Q = orthonormal(A);
    const { λ, Θ, Z } = pca(X);
    return [
      show("Q: A made orthonormal", Q),
      ...sameAnalysis(pca(X.times(Q.T)), { λ, Θ: Q.times(Θ), Z }, ρ * X.size ** 2),
    ];
  },
  catches: ["always-scales"],
});
