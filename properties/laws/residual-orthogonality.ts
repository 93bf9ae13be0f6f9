import { dots, minus, multiply, zerosLike, type Matrix } from "../../src/spec/algebra.js";
import { entriesAgree, law, type Measurement } from "../../src/spec/law.js";

export const residualOrthogonality = law({
  id: "residual-orthogonality",
  title: "Residuals are perpendicular",
  statement: "Each row's residual is perpendicular to every kept component.",
  formula: String.raw`(X - Z V)\, V^\top = 0`,
  why:
    "The residual is what is left of a row after its projection is taken away. If any of it lay " +
    "along a kept axis, moving the projection that way would bring it closer to the row.",
  needs: ["scores", "newScores"],
  hint: "Return `scores` or `newScores`.",
  premises: ["orthonormality"],

  measure({ problem: { X, Y, d }, reply: { scores, newScores }, V, scoreBound }) {
    // One score's error, plus k scores each times an entry of V·Vᵀ − I.
    const bound = (1 + Math.sqrt(d)) * scoreBound;

    const perpendicular = (quantity: string, rows: Matrix, Z: Matrix): Measurement => {
      const residuals = minus(rows, multiply(Z, V));
      return entriesAgree(quantity, dots(residuals, V), zerosLike(Z), bound);
    };
    return [
      scores && perpendicular("residuals·Vᵀ", X, scores),
      newScores && perpendicular("new residuals·Vᵀ", Y, newScores),
    ];
  },
});
