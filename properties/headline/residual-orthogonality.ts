import { claim, law, type Claim, type Matrix } from "../notation.js";

export const residualOrthogonality = law({
  id: "residual-orthogonality",
  title: "Residuals are perpendicular",
  statement: "Each row's residual is perpendicular to every kept axis.",
  formula: String.raw`(X - Z \Theta^\top)\, \Theta = 0`,
  why:
    "The residual is what is left of a row after its projection is taken away. If any of it lay " +
    "along a kept axis, moving the projection that way would bring it closer to the row.",
  needs: ["scores", "newScores"],
  hint: "Return `scores` or `newScores`.",
  premises: ["orthonormality"],

  measure({ X, Y, Θ, d, reply: { scores, newScores }, scoreBound }) {
    // The error of one score, plus k scores that each meet an error in ΘᵀΘ.
    const bound = (1 + Math.sqrt(d)) * scoreBound;

    function perpendicular(name: string, rows: Matrix, Z: Matrix): Claim {
      const residuals = rows.minus(Z.times(Θ.T));
      return claim(`${name}·Θ`, residuals.times(Θ)).equals("0", 0, bound);
    }
    return [
      scores && perpendicular("residuals", X, scores),
      newScores && perpendicular("new residuals", Y, newScores),
    ];
  },
  catches: ["raw-rows-projected", "scores-are-u"],
});
