/** Reported faults in the fit itself. */
import { specimens, type Recipe, type ReportedFault } from "../catalogue.js";
import {
  centreColumns,
  columnSpreads,
  divideColumns,
  isConstant,
  overwrite,
  scatterMatrix,
  shares,
  times,
  transpose,
} from "../pipeline/arrays.js";
import { eigenAxes } from "../pipeline/axes.js";
import { jacobiAxes } from "../pipeline/jacobi.js";
import { only, sound } from "../pipeline/pca.js";
import { throughOrigin } from "../pipeline/styles.js";

export const fittingReports = specimens<Recipe<ReportedFault>>([
  {
    id: "mean-is-last-row-over-n",
    kind: "centring",
    source: "https://github.com/MKLab-ITI/multimedia-indexing/issues/12",
    summary: "The sum for the mean is overwritten by each row, so it is the last row over n.",
    breaks: ["preprocessing", "spectrum"],
    diagnoses: ["wrong-mean", "not-centred"],
    steps: { mean: ({ rows, n }) => times(rows[n - 1], 1 / n) },
  },
  {
    id: "scales-the-covariance",
    kind: "centring",
    source: "https://github.com/mlpack/mlpack/issues/282",
    summary: "Under `scale`, takes the standard deviations of the covariance matrix's columns.",
    breaks: ["preprocessing", "spectrum"],
    diagnoses: ["wrong-scale", "only-when"],
    declares: { limits: { maxColumns: 64 } },
    steps: {
      scale: (fit) => {
        if (!fit.options.scale) return sound.scale(fit);
        const C = scatterMatrix(fit.centred).map((row) => times(row, 1 / fit.divisor));
        return columnSpreads(centreColumns(C), fit.d).map(Math.sqrt);
      },
    },
  },
  {
    id: "tall-variances-wrong",
    kind: "constant",
    source: "https://github.com/statismo/statismo/issues/239",
    summary: "The variances are wrong from three rows for each column on: here, by the divisor.",
    breaks: ["spectrum"],
    diagnoses: ["wrong-factor", "only-when"],
    steps: { divisor: ({ n, d }) => (n >= 3 * d ? 1 : n - 1) },
  },
  {
    id: "ratios-of-squared-variances",
    kind: "ratio",
    source: "https://github.com/LinkedEarth/Pyleoclim_util/issues/454",
    summary: "Squares the eigenvalues for the ratios, as if they were singular values.",
    breaks: ["variance-ratios"],
    diagnoses: ["wrong-power"],
    steps: {
      varianceRatios: ({ explained, k }) => shares(explained.map((x) => x * x)).slice(0, k),
    },
  },
  {
    id: "high-target-keeps-two",
    kind: "ratio",
    source: "https://github.com/topepo/caret/issues/825",
    summary: "A target that takes every component falls through to a default of two.",
    breaks: ["variance-target"],
    diagnoses: ["only-when"],
    steps: { k: (fit) => fit.request.k ?? (sound.k(fit) < fit.d ? sound.k(fit) : 2) },
  },
  {
    id: "exclusive-component-range",
    kind: "ratio",
    source: "https://github.com/hail-is/hail/issues/947",
    summary: "Numbers the components from 1 up to, but not including, k.",
    breaks: ["well-formed"],
    diagnoses: ["target-off-by-one"],
    steps: { kept: ({ sorted, k }) => sorted.slice(0, k - 1) },
  },
  {
    id: "ratios-in-other-order",
    kind: "order",
    source: "https://github.com/OpenANN/OpenANN/issues/153",
    summary: "The ratios are not in the order of the components.",
    breaks: ["variance-ratios"],
    diagnoses: ["unsorted"],
    steps: { varianceRatios: (fit) => sound.varianceRatios(fit).reverse() },
  },
  {
    id: "only-ratios-reversed",
    kind: "order",
    source: "https://github.com/biocore/DEICODE/pull/33",
    summary: "The solver's ascending order is reversed for the ratios, but not for the variances.",
    breaks: ["ordering", "eigen-equation"],
    diagnoses: ["unsorted"],
    steps: { variances: (fit) => sound.variances(fit).reverse() },
  },
  {
    id: "truncated-solver-ascends",
    kind: "order",
    source: "https://github.com/vortex-exoplanet/VIP/pull/663",
    summary: "The solver for fewer than all components returns them in ascending order.",
    breaks: ["ordering"],
    diagnoses: ["unsorted", "only-when"],
    steps: {
      kept: (fit) => (fit.k < fit.sorted.length ? sound.kept(fit).reverse() : sound.kept(fit)),
    },
  },
  {
    id: "svd-left-unsorted",
    kind: "order",
    source: "https://github.com/danilosalvati/svd-js/issues/27",
    summary: "A plain SVD whose singular values stay in the order in which they converged.",
    breaks: ["ordering", "eckart-young"],
    diagnoses: ["unsorted", "smallest-kept"],
    declares: { centers: false, features: [], limits: { wide: false } },
    steps: {
      ...throughOrigin,
      sorted: ({ rows }) => jacobiAxes(scatterMatrix(rows)),
      fields: only("components", "singularValues"),
    },
  },
  {
    id: "eigenvector-rows-for-columns",
    kind: "order",
    source: "https://github.com/cpbotha/devide/issues/113",
    summary: "Takes the first k rows of the eigenvector matrix, whose columns are the axes.",
    breaks: ["eigen-equation", "subspace"],
    diagnoses: ["transposed"],
    declares: { limits: { maxColumns: 64 } },
    steps: {
      axes: ({ prepared }) => eigenAxes(scatterMatrix(prepared)),
      basis: ({ sorted, k }) => transpose(sorted.map(({ direction }) => direction)).slice(0, k),
    },
  },
  {
    id: "mean-taken-off-input",
    kind: "state",
    source: "https://github.com/GAA-UAM/scikit-fda/pull/234",
    summary: "Takes the mean off the caller's data instead of storing it, and so forgets it.",
    breaks: ["input-unchanged", "new-data"],
    diagnoses: ["input-mutated", "scores-not-centred"],
    steps: {
      newPrepared: ({ request, scale, centred }) => {
        overwrite(request.data, centred);
        return divideColumns(request.newData, scale);
      },
      fields: only("components", "variances", "scores", "newScores"),
    },
  },
  {
    id: "identical-columns-nan",
    kind: "degenerate",
    source: "https://github.com/sloisel/numeric/issues/86",
    summary: "The SVD gives NaN when all columns are the same.",
    breaks: ["well-formed"],
    diagnoses: ["zero-variance", "only-when"],
    steps: {
      basis: (fit) =>
        sound.basis(fit).map((v) => (fit.d > 1 && fit.rows.every(isConstant) ? times(v, NaN) : v)),
    },
  },
]);
