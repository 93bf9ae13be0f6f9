/** Faults that put a wrong constant, or a wrong power, on a right answer. */
import { faultsOfKind } from "../catalogue.js";
import { mapCells, times } from "../pipeline/arrays.js";
import { only, sound } from "../pipeline/pca.js";
import { throughOrigin } from "../pipeline/styles.js";

export const constantFaults = faultsOfKind("constant", [
  {
    id: "divides-by-n",
    summary: "Declares the divisor n − 1, and divides by n.",
    breaks: ["spectrum"],
    diagnoses: ["wrong-factor"],
    declares: { divisor: "n-1" },
    steps: { divisor: ({ n }) => n },
  },
  {
    id: "divides-by-columns",
    summary: "Divides by the number of columns instead of the number of rows.",
    breaks: ["spectrum"],
    diagnoses: ["wrong-factor"],
    steps: { divisor: ({ d }) => d },
  },
  {
    id: "no-divisor",
    summary: "Returns sums of squares as variances, without declaring the divisor 1.",
    breaks: ["spectrum"],
    diagnoses: ["wrong-factor"],
    steps: { divisor: () => 1 },
  },
  {
    id: "wide-divides-by-n",
    summary: "The branch for wide data divides by n; the other by n − 1.",
    breaks: ["spectrum"],
    diagnoses: ["wrong-factor", "only-when"],
    steps: { divisor: ({ n, d }) => (n < d ? n : n - 1) },
  },
  {
    id: "long-divides-by-n",
    summary: "From 500 rows on, a faster branch divides by n instead of n − 1.",
    breaks: ["spectrum"],
    diagnoses: ["wrong-factor", "only-when"],
    steps: { divisor: ({ n }) => (n >= 500 ? n : n - 1) },
  },
  {
    id: "divisor-per-batch",
    summary: "Loses one degree of freedom for each batch instead of one in all.",
    breaks: ["spectrum"],
    diagnoses: ["wrong-factor", "only-when"],
    steps: { divisor: ({ n, options }) => Math.max(n - (options.batches?.length ?? 1), 1) },
  },
  {
    id: "scale-divisor-differs",
    summary: "Declares standard deviations over n − 1, and takes them over n.",
    breaks: ["preprocessing", "spectrum"],
    diagnoses: ["wrong-factor", "only-when"],
    declares: { scaleDivisor: "n-1" },
    steps: { scaleDivisor: ({ n }) => n },
  },
  {
    id: "deviations-as-variances",
    summary: "Returns standard deviations as variances.",
    breaks: ["spectrum"],
    diagnoses: ["standard-deviations"],
    steps: { variances: (fit) => sound.variances(fit).map(Math.sqrt) },
  },
  {
    id: "singular-values-as-variances",
    summary: "Returns the singular values of the data as its variances.",
    breaks: ["spectrum"],
    diagnoses: ["standard-deviations"],
    steps: { variances: ({ singularValues }) => singularValues },
  },
  {
    id: "singular-values-over-divisor",
    summary: "The singular values are those of the data over √(n − 1).",
    breaks: ["spectrum"],
    diagnoses: ["wrong-factor", "standard-deviations"],
    steps: { singularValues: ({ variances }) => variances.map(Math.sqrt) },
  },
  {
    id: "singular-values-squared",
    summary: "A truncated SVD that returns the eigenvalues of XᵀX as singular values.",
    breaks: ["spectrum"],
    diagnoses: ["wrong-power"],
    declares: { centers: false, features: [] },
    steps: {
      ...throughOrigin,
      singularValues: ({ kept }) => kept.map(({ scatter }) => scatter),
      fields: only("components", "singularValues"),
    },
  },
  {
    id: "loadings-as-components",
    summary: "Returns loadings, the axes times their standard deviations, as components.",
    breaks: ["orthonormality"],
    diagnoses: ["loadings"],
    steps: {
      components: ({ basis, variances }) =>
        basis.map((direction, i) => times(direction, Math.sqrt(variances[i]))),
    },
  },
  {
    id: "new-value-in-constant-column",
    summary:
      "Scales a constant column by 0 and takes 0/0 for 0, so another value there is infinite.",
    breaks: ["well-formed"],
    diagnoses: ["zero-variance", "only-when"],
    steps: {
      newPrepared: (fit) =>
        mapCells(sound.newPrepared(fit), (x, _, j) =>
          fit.options.scale && x !== 0 && fit.centred.every((row) => row[j] === 0) ? x / 0 : x,
        ),
    },
  },
]);
