/** Faults that need a constant column, a low rank or a tie. */
import { faultsOfKind } from "../catalogue.js";
import { average, isConstant, plus, times, transpose, unit } from "../pipeline/arrays.js";
import { covarianceAxes, eigenAxes, isNull, singularAxes } from "../pipeline/axes.js";
import { hangsIf, sound } from "../pipeline/pca.js";

export const degenerateFaults = faultsOfKind("degenerate", [
  {
    id: "constant-column-nan",
    summary: "Under `scale`, new rows are divided by a constant column's standard deviation, 0.",
    breaks: ["well-formed"],
    diagnoses: ["zero-variance", "only-when"],
    steps: {
      newPrepared: (fit) => {
        const zero = transpose(fit.rows).map((x) => fit.options.scale && isConstant(x));
        return sound.newPrepared(fit).map((row) => row.map((x, j) => (zero[j] ? x / 0 : x)));
      },
    },
  },
  {
    id: "constant-column-amplified",
    summary: "Guards against a scale of exactly 0, which a column of 0.1s misses by a rounding.",
    breaks: ["spectrum", "variance-plus-error"],
    diagnoses: ["zero-variance", "only-when"],
    steps: { mean: ({ rows }) => transpose(rows).map(average) },
  },
  {
    id: "constant-column-removed",
    summary: "Removes constant columns before the fit, and leaves them out of the components.",
    breaks: ["well-formed"],
    diagnoses: ["zero-variance"],
    steps: {
      components: ({ basis, rows }) => {
        const varies = transpose(rows).map((x) => !isConstant(x));
        return basis.map((direction) => direction.filter((_, j) => varies[j]));
      },
    },
  },
  {
    id: "constant-column-hangs",
    summary: "Iterates until a relative change is small, which for a constant column is 0/0.",
    breaks: ["answers"],
    diagnoses: ["zero-variance"],
    steps: { reply: hangsIf(({ rows }) => transpose(rows).some(isConstant)) },
  },
  {
    id: "singular-refused",
    summary: "Throws when a component that it is asked for has no variance.",
    breaks: ["answers"],
    diagnoses: ["zero-variance"],
    steps: {
      basis: (fit) => {
        if (fit.kept.some((axis) => isNull(axis, fit))) throw new Error("matrix is singular");
        return sound.basis(fit);
      },
    },
  },
  {
    id: "null-axes-zero",
    summary: "Returns a vector of zeros for each component past the rank.",
    breaks: ["orthonormality"],
    diagnoses: ["zero-variance"],
    steps: { basis: (fit) => fit.kept.map((axis) => times(axis.direction, +!isNull(axis, fit))) },
  },
  {
    id: "null-axes-repeat",
    summary: "Past the rank, deflation leaves nothing, and the first axis is found again.",
    breaks: ["orthonormality"],
    diagnoses: ["repeated-axis", "zero-variance"],
    steps: {
      basis: (fit) => fit.kept.map((axis) => (isNull(axis, fit) ? fit.kept[0] : axis).direction),
    },
  },
  {
    id: "root-of-negative-variance",
    summary: "Takes the square root of an eigenvalue that rounding has left just below 0.",
    breaks: ["well-formed"],
    diagnoses: ["zero-variance"],
    steps: {
      axes: ({ prepared }) => covarianceAxes(prepared),
      singularValues: ({ kept }) => kept.map(({ scatter }) => Math.sqrt(scatter)),
    },
  },
  {
    id: "gram-noise-normalised",
    summary: "For wide data, normalises Xᵀu even where it is only rounding noise.",
    breaks: ["orthonormality", "well-formed"],
    diagnoses: ["zero-variance", "only-when", "repeated-axis"],
    steps: {
      axes: ({ n, d, prepared: Z }) =>
        n >= d ? singularAxes(Z) : covarianceAxes(Z, eigenAxes, (rows) => rows.map(unit)),
    },
  },
  {
    id: "tie-looked-up-by-value",
    summary: "Sorts the eigenvalues and finds each one's vector by value, so a tie gets one twice.",
    breaks: ["orthonormality"],
    diagnoses: ["repeated-axis"],
    steps: {
      sorted: (fit) => {
        const byValue = new Map(fit.axes.map((axis) => [axis.scatter, axis]));
        return sound.sorted(fit).map((axis) => byValue.get(axis.scatter) ?? axis);
      },
    },
  },
  {
    id: "tied-axes-oblique",
    summary: "Like a solver for general matrices, returns an oblique basis of a tied eigenspace.",
    breaks: ["orthonormality"],
    diagnoses: [],
    steps: {
      basis: (fit) =>
        fit.kept.map((axis, i) => {
          const before = fit.kept[i - 1];
          const tied = i > 0 && !isNull(axis, fit) && axis.scatter > before.scatter * (1 - 1e-13);
          return tied ? unit(plus(axis.direction, times(before.direction, 0.2))) : axis.direction;
        }),
    },
  },
  {
    id: "duplicate-rows-merged",
    summary: "Keeps the rows in a set, so a repeated row counts once.",
    breaks: ["spectrum", "variance-plus-error"],
    diagnoses: ["rows-dropped"],
    steps: {
      axes: ({ prepared }) => {
        const distinct = new Map(prepared.map((row) => [row.join(), row]));
        return singularAxes(prepared.map((row) => times(row, +(distinct.get(row.join()) === row))));
      },
    },
  },
]);
