import { claim, law, shifted, type Claim, type Matrix } from "../notation.js";

export const reconstruction = law({
  id: "reconstruction",
  title: "Reconstruction",
  statement:
    "A reconstructed row is its projection in the original units, with whitening and scaling undone.",
  formula: String.raw`\hat y = \mu + s \cdot \Theta \Theta^\top\, \frac{y - \mu}{s}`,
  why:
    "ΘΘᵀ is the orthogonal projection on the kept axes. The way back must undo every step of the " +
    "way in, last first: whitening, projecting, scaling, centring.",
  needs: ["reconstruction"],
  hint: "Return `reconstruction`.",
  premises: ["orthonormality"],

  measure({
    Y,
    Θ,
    reply: { reconstruction },
    problem,
    conventions,
    bounds,
    reconstructionBound: bound,
  }) {
    if (!reconstruction) return [];
    const project = (rows: Matrix): Matrix => rows.times(Θ).times(Θ.T);
    const rebuilds = (expected: Matrix, within: number): Claim =>
      claim("reconstruction", reconstruction).equals("YΘΘᵀ", expected, within);

    // A null axis can lean on a constant column, and what that was divided by is left open.
    const { μ, offset, scalesConstantColumn, truth } = problem;
    const projection = project(Y).map((x, i, j) => {
      const isOpen = scalesConstantColumn && truth.constant[j] && Math.abs(+x) > bound / 2;
      return isOpen ? reconstruction.cells[i][j] : x;
    });
    const aboutMean = rebuilds(projection, bound);
    if (conventions.scoresCentered || aboutMean.error <= aboutMean.bound) return [aboutMean];

    // A subject that projects raw rows may just as well rebuild them about the origin.
    if (scalesConstantColumn) return [];
    const rawProjection = shifted(project(shifted(Y, μ)), μ.times(-1));
    const aboutOrigin = rebuilds(rawProjection, bound + bounds.scale * offset);
    return [aboutOrigin.error <= aboutOrigin.bound ? aboutOrigin : aboutMean];
  },
  catches: ["inverse-skips-mean", "inverse-skips-whitening"],
});
