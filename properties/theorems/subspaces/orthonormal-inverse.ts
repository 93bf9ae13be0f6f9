import { matrix, shaped } from "../../inputs/matrices.js";
import { claim, orthonormal, show, theorem } from "../../notation.js";

export const orthonormalInverse = theorem({
  id: "orthonormal-inverse",
  title: "An orthonormal basis needs no inverse",
  statement:
    "If the columns of Θ are orthonormal, its pseudo-inverse is its transpose. The coordinates " +
    "of the closest point to x are then the dot products Θᵀx.",
  formula: String.raw`\Theta^\top\Theta = I \implies \Theta^{+} = \Theta^\top`,
  why:
    "With ΘᵀΘ = I, the transpose meets the four Penrose conditions: ΘΘᵀΘ = Θ, ΘᵀΘΘᵀ = Θᵀ, and " +
    "ΘΘᵀ and ΘᵀΘ are symmetric. Only one matrix meets all four.",
  inputs: shaped(({ d, k }) => ({ A: matrix(d, k) })),
  example: {
    A: [
      [1, 2],
      [2, 1],
      [2, -2],
    ],
  },
  measure({ A }, { pseudoInverse, ρ }) {
    const Θ = orthonormal(A);
    return [show("Θ: A made orthonormal", Θ), claim("Θ⁺", pseudoInverse(Θ)).equals("Θᵀ", Θ.T, ρ)];
  },
  catches: ["ridge-inverse"],
});
