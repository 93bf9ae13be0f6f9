import { matrix, shaped } from "../../inputs/matrices.js";
import { claim, condition, theorem } from "../../notation.js";

export const penroseConditions = theorem({
  id: "penrose-conditions",
  title: "The four Penrose conditions",
  statement:
    "Every matrix Θ, of any shape and rank, has a pseudo-inverse Θ⁺: it undoes Θ as far as that " +
    "can be done, ΘΘ⁺Θ = Θ and Θ⁺ΘΘ⁺ = Θ⁺, and both ΘΘ⁺ and Θ⁺Θ are symmetric.",
  formula: String.raw`\begin{aligned} \Theta\Theta^{+}\Theta &= \Theta & (\Theta\Theta^{+})^\top &= \Theta\Theta^{+} \\ \Theta^{+}\Theta\Theta^{+} &= \Theta^{+} & (\Theta^{+}\Theta)^\top &= \Theta^{+}\Theta \end{aligned}`,
  why:
    "Write Θ = UΣVᵀ with only its positive singular values, so that Σ is invertible and " +
    "UᵀU = VᵀV = I, and put Θ⁺ = VΣ⁻¹Uᵀ. Then ΘΘ⁺ = UUᵀ and Θ⁺Θ = VVᵀ, which are symmetric. The " +
    "first leaves Θ = UΣVᵀ as it is, and the second does the same for Θ⁺.",
  inputs: shaped(({ n, d }) => ({ Θ: matrix(d, n - 1) })),
  example: {
    Θ: [
      [1, 2],
      [2, 4],
      [0, 0],
    ],
  },
  measure({ Θ }, { pseudoInverse, ρ }) {
    const inverse = pseudoInverse(Θ);
    const [P, Q] = [Θ.times(inverse), inverse.times(Θ)];
    const bound = ρ * condition(Θ);
    return [
      claim("ΘΘ⁺Θ", P.times(Θ)).equals("Θ", Θ, bound * Θ.size),
      claim("Θ⁺ΘΘ⁺", Q.times(inverse)).equals("Θ⁺", inverse, bound * inverse.size),
      claim("(ΘΘ⁺)ᵀ", P.T).equals("ΘΘ⁺", P, bound),
      claim("(Θ⁺Θ)ᵀ", Q.T).equals("Θ⁺Θ", Q, bound),
    ];
  },
  catches: ["assumes-orthonormal", "ridge-inverse"],
});
