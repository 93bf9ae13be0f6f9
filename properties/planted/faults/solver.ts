/** Faults of a solver that stops early, starts badly or never stops. */
import { faultsOfKind } from "../catalogue.js";
import { dot, identity, indexOfLargest, ones, transpose } from "../pipeline/arrays.js";
import { isNull, type Axis } from "../pipeline/axes.js";
import { powerAxes, subspaceAxes } from "../pipeline/iteration.js";
import { byJacobi } from "../pipeline/jacobi.js";
import { hangsIf, only, sound, type Known } from "../pipeline/pca.js";

/** The order in which power iteration finds the axes: last, those perpendicular to its start. */
function foundFrom(start: number[], fit: Known): Axis[] {
  const hidden = (axis: Axis): number =>
    +(isNull(axis, fit) || Math.abs(dot(axis.direction, start)) < 1e-15);
  return sound.sorted(fit).sort((a, b) => hidden(a) - hidden(b));
}

export const solverFaults = faultsOfKind("solver", [
  {
    id: "no-covariances",
    summary: "Never turns the axes: they are the columns, in order of their variances.",
    breaks: ["spectrum", "eigen-equation"],
    diagnoses: ["stopped-early", "only-when"],
    declares: { limits: { maxColumns: 64 } },
    steps: { axes: byJacobi({ sweeps: 0 }) },
  },
  {
    id: "hundred-power-steps",
    summary: "Always takes 100 power steps, which is too few for close eigenvalues.",
    breaks: ["eigen-equation"],
    diagnoses: ["stopped-early"],
    declares: { features: ["scale"] },
    steps: { axes: ({ prepared, k }) => powerAxes(prepared, k, { rounds: 100, residual: 1e-15 }) },
  },
  {
    id: "tolerance-overstated",
    summary: "Promises 1e-8, but stops when the eigenvalue settles, at the square root of that.",
    breaks: ["eigen-equation"],
    diagnoses: ["stopped-early"],
    declares: { features: [], tolerance: 1e-8, limits: { minGap: 0.05 } },
    steps: { axes: ({ prepared, k }) => powerAxes(prepared, k, { rounds: 5000, residual: 1e-4 }) },
  },
  {
    id: "jacobi-ten-digits",
    summary: "Leaves off-diagonal entries below 1e-10 of the trace. Only components are returned.",
    breaks: ["eigen-equation"],
    diagnoses: ["stopped-early", "low-precision"],
    declares: { features: [], limits: { maxColumns: 64 } },
    steps: {
      axes: byJacobi({ negligible: (x, trace) => x <= 1e-10 * trace }),
      fields: only("components"),
    },
  },
  {
    id: "jacobi-five-sweeps",
    summary: "Stops after five Jacobi sweeps, which is enough only for a few columns.",
    breaks: ["eigen-equation", "uncorrelated-scores"],
    diagnoses: ["stopped-early", "only-when"],
    declares: { limits: { maxColumns: 64 } },
    steps: { axes: byJacobi({ sweeps: 5 }) },
  },
  {
    id: "jacobi-sign-of-zero",
    summary: "Uses a sign function that is 0 at 0, so two equal variances are never rotated apart.",
    breaks: ["eigen-equation", "spectrum", "eckart-young"],
    diagnoses: [],
    declares: { limits: { maxColumns: 64 } },
    steps: { axes: byJacobi({ sign: Math.sign }) },
  },
  {
    id: "randomized-when-large",
    summary: "Past 500 rows or columns, silently switches to a randomized method for a small k.",
    breaks: ["eigen-equation", "spectrum", "eckart-young"],
    diagnoses: ["stopped-early", "only-when"],
    steps: {
      axes: (fit) => {
        const { n, d, request } = fit;
        const { k = Infinity } = request;
        return Math.max(n, d) > 500 && k < 0.8 * Math.min(n, d)
          ? subspaceAxes(fit.prepared, k, { rounds: 5, residual: 0 })
          : sound.axes(fit);
      },
    },
  },
  {
    id: "starts-from-ones",
    summary: "Iterates from (1, …, 1), and so misses a top axis that is perpendicular to it.",
    breaks: ["eckart-young", "spectrum", "ordering"],
    diagnoses: ["unsorted", "smallest-kept"],
    steps: { sorted: (fit) => foundFrom(ones(fit.d), fit) },
  },
  {
    id: "starts-from-widest-column",
    summary: "Iterates from the widest column, and so misses a top axis perpendicular to it.",
    breaks: ["eckart-young", "spectrum", "ordering"],
    diagnoses: ["unsorted", "smallest-kept"],
    steps: {
      sorted: (fit) => {
        const widest = indexOfLargest(transpose(fit.prepared).map((x) => dot(x, x)));
        return foundFrom(identity(fit.d)[widest], fit);
      },
    },
  },
  {
    id: "near-tie-hangs",
    summary: "Has no limit on iterations, and the top two variances within 1e-6 need billions.",
    breaks: ["answers"],
    diagnoses: [],
    steps: {
      reply: hangsIf(({ explained: [first, second = 0] }) => {
        const gap = 1 - second / first;
        return gap > 1e-12 && gap < 1e-6;
      }),
    },
  },
]);
