import {
  add,
  dots,
  entrywise,
  multiply,
  shiftRows,
  toNumber,
  zerosLike,
  type Matrix,
  type Real,
} from "../../src/spec/algebra.js";
import { entriesAgree, law } from "../../src/spec/law.js";

export const reconstruction = law({
  id: "reconstruction",
  title: "Reconstruction",
  statement:
    "A reconstructed row is its projection in the original units, with whitening and scaling undone.",
  formula: String.raw`\hat y = m + s \cdot V^\top V\, \frac{y - m}{s}`,
  why:
    "VᵀV is the orthogonal projection on the kept axes. The way back must undo every step of the " +
    "way in, last first: whitening, projecting, scaling, centring.",
  needs: ["reconstruction"],
  hint: "Return `reconstruction`.",
  premises: ["orthonormality"],

  measure({ problem, reply: { reconstruction }, conventions, V, bounds }) {
    if (!reconstruction) return [];
    const project = (rows: Matrix): Matrix =>
      V.length > 0 ? multiply(dots(rows, V), V) : zerosLike(rows);
    // A null axis can lean on a constant column, and what that was divided by is left open.
    const isOpen = (x: Real, j: number): boolean =>
      problem.scalesConstantColumn &&
      problem.truth.constant[j] &&
      Math.abs(toNumber(x)) > bounds.cell;
    const projection = entrywise(project(problem.Y), (x, i, j) =>
      isOpen(x, j) ? reconstruction[i][j] : x,
    );
    const aboutMean = entriesAgree("reconstruction", reconstruction, projection, bounds.cell);
    if (conventions.scoresCentered || aboutMean.error <= aboutMean.bound) return [aboutMean];

    // A subject that projects raw rows may just as well rebuild them about the origin.
    if (problem.scalesConstantColumn) return [];
    const μ = problem.scaledMean;
    const expected = shiftRows(project(entrywise(problem.Y, (y, _, j) => add(y, μ[j]))), μ);
    const bound = bounds.cell + bounds.scale * problem.offset;
    const aboutOrigin = entriesAgree("reconstruction", reconstruction, expected, bound);
    return [aboutOrigin.error <= bound ? aboutOrigin : aboutMean];
  },
});
