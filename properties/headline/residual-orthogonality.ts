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

  measure({ X, Y, Θ, reply, boundOn, statesAxes }) {
    if (!statesAxes) return [];
    function perpendicular(name: string, rows: Matrix, field: "scores" | "newScores"): Claim[] {
      const Z = reply[field];
      if (!Z) return [];
      const residuals = rows.minus(Z.times(Θ.T));
      // This is XΘ − Z but for the defect of Θ, which the bound on a score allows for.
      const along = claim(`${name}·Θ`, residuals.times(Θ)).equals("0", 0, boundOn(field));
      return [{ ...along, field, size: rows.largest }];
    }
    return [
      ...perpendicular("residuals", X, "scores"),
      ...perpendicular("new residuals", Y, "newScores"),
    ];
  },
  catches: ["raw-rows-projected", "scores-are-u"],
});
