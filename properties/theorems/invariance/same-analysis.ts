import { claim, recomposed, type Claim, type Matrix, type Model } from "../../notation.js";

type Analysis = Pick<Model, "λ" | "Θ" | "Z">;

/**
 * Two full PCAs are the same but for what is always free: the signs of the axes, and their choice
 * within a tie. ΘΛΘᵀ and ZZᵀ keep everything about the axes and the scores except that.
 */
export function sameAnalysis(actual: Analysis, expected: Analysis, bound: number): Claim[] {
  const products = ({ Z }: Analysis): Matrix => Z.times(Z.T);
  return [
    claim("new λ", actual.λ).equals("predicted", expected.λ, bound),
    claim("new ΘΛΘᵀ", recomposed(actual)).equals("predicted", recomposed(expected), bound),
    claim("new ZZᵀ", products(actual)).equals("predicted", products(expected), bound),
  ];
}
