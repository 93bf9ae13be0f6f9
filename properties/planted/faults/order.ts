/** Faults in the order and the orientation of the components. */
import { faultsOfKind } from "../catalogue.js";
import { transpose } from "../pipeline/arrays.js";
import { byVariance } from "../pipeline/axes.js";
import { byJacobi } from "../pipeline/jacobi.js";
import { only, sound } from "../pipeline/pca.js";

export const orderFaults = faultsOfKind("order", [
  {
    id: "ascending",
    summary: "Keeps the right components, smallest first.",
    breaks: ["ordering"],
    diagnoses: ["unsorted"],
    steps: { kept: (fit) => sound.kept(fit).reverse() },
  },
  {
    id: "smallest-kept",
    summary: "Takes the first k of eigenvalues in ascending order, and then reverses them.",
    breaks: ["eckart-young", "spectrum"],
    diagnoses: ["smallest-kept"],
    steps: { kept: ({ sorted, k }) => sorted.slice(-k) },
  },
  {
    id: "smallest-first",
    summary: "Sorts the components from the smallest to the largest, and keeps the first k.",
    breaks: ["ordering", "eckart-young"],
    diagnoses: ["smallest-kept", "unsorted"],
    steps: { kept: ({ sorted, k }) => sorted.toReversed().slice(0, k) },
  },
  {
    id: "first-component-skipped",
    summary: "Counts from 1 when it can, and so skips the top axis. Only components are returned.",
    breaks: ["eckart-young", "subspace"],
    diagnoses: ["first-skipped", "smallest-kept", "only-when"],
    declares: { features: [] },
    steps: {
      kept: ({ sorted, k }) => sorted.slice(0, k + 1).slice(-k),
      fields: only("components"),
    },
  },
  {
    id: "never-sorted",
    summary: "Trusts the Jacobi method to leave the eigenvalues in order.",
    breaks: ["ordering", "eckart-young"],
    diagnoses: ["unsorted", "smallest-kept"],
    declares: { limits: { maxColumns: 64 } },
    steps: { sorted: byJacobi() },
  },
  {
    id: "sorted-as-text",
    summary: "Sorts the eigenvalues as strings, so 9 comes before 10.",
    breaks: ["ordering", "eckart-young"],
    diagnoses: ["unsorted", "smallest-kept"],
    steps: {
      sorted: ({ axes }) => axes.toSorted((a, b) => (`${a.scatter}` < `${b.scatter}` ? 1 : -1)),
    },
  },
  {
    id: "close-variances-unsorted",
    summary: "Sorts on float32 keys, so variances that share seven digits stay in ascending order.",
    breaks: ["ordering", "spectrum"],
    diagnoses: ["unsorted", "low-precision", "smallest-kept"],
    steps: {
      sorted: ({ axes, total }) =>
        axes
          .toReversed()
          .sort((a, b) => Math.fround(b.scatter / total) - Math.fround(a.scatter / total)),
    },
  },
  {
    id: "values-sorted-alone",
    summary: "Sorts the eigenvalues, and leaves the eigenvectors where they were.",
    breaks: ["eigen-equation", "uncorrelated-scores"],
    diagnoses: ["unsorted", "smallest-kept"],
    declares: { limits: { maxColumns: 64 } },
    steps: {
      axes: byJacobi(),
      basis: ({ axes, k }) => axes.slice(0, k).map(({ direction }) => direction),
    },
  },
  {
    id: "sort-permutes-entries",
    summary: "Applies the sorting permutation to the entries of each eigenvector.",
    breaks: ["eigen-equation"],
    diagnoses: ["unsorted"],
    declares: { limits: { maxColumns: 64 } },
    steps: {
      axes: byJacobi(),
      basis: ({ axes, k }) => {
        const order = axes.toSorted(byVariance).map((axis) => axes.indexOf(axis));
        return axes.slice(0, k).map(({ direction }) => order.map((j) => direction[j]));
      },
    },
  },
  {
    id: "components-as-columns",
    summary: "Returns the components as columns.",
    breaks: ["well-formed"],
    diagnoses: ["transposed"],
    steps: { components: ({ basis }) => transpose(basis) },
  },
  {
    id: "components-flat",
    summary: "Returns the components as one list of k·d numbers.",
    breaks: ["well-formed"],
    diagnoses: ["flat"],
    steps: { components: ({ basis }) => basis.flat().map((x) => [x]) },
  },
  {
    id: "transposed-when-square",
    summary: "Turns the components into rows only if their shape shows the need: not when k = d.",
    breaks: ["eigen-equation", "subspace"],
    diagnoses: ["transposed", "only-when"],
    steps: { components: ({ basis, k, d }) => (k === d ? transpose(basis) : basis) },
  },
]);
