/** Shortcuts that only a table of real size takes. */
import type { Subject } from "../../../src/core/contract.js";
import { faultsOfKind } from "../catalogue.js";
import { centreColumns, columnMeans, divideColumns, fill, times } from "../pipeline/arrays.js";
import { eigenAxes, singularAxes } from "../pipeline/axes.js";
import { subspaceAxes } from "../pipeline/iteration.js";
import { kernelPca, soundKernel } from "../pipeline/kernel.js";
import { project, sound } from "../pipeline/pca.js";

/** Two passes, with each sum kept in float32. It is right for as long as a sum does not stall. */
const float32Sums = (name: string): Subject => ({
  name,
  precision: "float32",
  limits: { maxColumns: 4, missing: false },
  fit({ data, k }) {
    const [n, d] = [data.length, data[0].length];
    const total = (term: (row: number[]) => number): number =>
      data.reduce((sum, row) => Math.fround(sum + term(row)), 0);
    const mean = fill(d, (j) => total((row) => row[j]) / n);
    const entry = (i: number, j: number): number =>
      total((row) => (row[i] - mean[i]) * (row[j] - mean[j])) / (n - 1);
    const axes = eigenAxes(fill(d, (i) => fill(d, (j) => entry(i, j)))).slice(0, k);
    return {
      components: axes.map((a) => a.direction),
      variances: axes.map((a) => a.scatter),
      mean,
    };
  },
});

export const sizeFaults = faultsOfKind("size", [
  {
    id: "randomized-past-rank-100",
    summary: "Takes seven rounds of a randomized method once min(n, d) is over 100.",
    breaks: ["eigen-equation", "spectrum"],
    diagnoses: ["stopped-early", "only-when"],
    steps: {
      axes: (fit) =>
        Math.min(fit.n, fit.d) > 100 && fit.request.k
          ? subspaceAxes(fit.prepared, fit.request.k, { rounds: 7, residual: 0 })
          : sound.axes(fit),
    },
  },
  {
    id: "subsamples-past-4096-rows",
    summary: "Finds the axes of a longer table from every other row.",
    breaks: ["spectrum", "eigen-equation"],
    diagnoses: ["only-when", "rows-dropped"],
    steps: {
      axes: (fit) =>
        fit.n > 4096
          ? singularAxes(fit.prepared.filter((_, i) => i % 2).map((row) => times(row, Math.SQRT2)))
          : sound.axes(fit),
    },
  },
  {
    id: "columns-past-1000-ignored",
    summary: "Finds the axes from the first 1,000 columns alone.",
    breaks: ["spectrum", "eigen-equation"],
    diagnoses: ["only-when"],
    steps: {
      axes: ({ prepared }) =>
        singularAxes(prepared.map((row) => row.map((x, j) => (j < 1000 ? x : 0)))),
    },
  },
  {
    id: "new-rows-in-chunks-of-128",
    summary: "Past 128 new rows, takes a path that centres them on their own mean.",
    breaks: ["new-data"],
    diagnoses: ["new-data-own-mean", "only-when"],
    steps: {
      newScores: (fit) =>
        fit.request.newData.length > 128
          ? project(divideColumns(centreColumns(fit.request.newData), fit.scale), fit)
          : sound.newScores(fit),
    },
  },
  {
    id: "kernel-centred-on-500-rows",
    summary: "Takes the kernel's column means from the first 500 rows.",
    breaks: ["kernel-scores"],
    diagnoses: ["only-when"],
    subject: kernelPca({
      declares: { limits: {} },
      steps: {
        centredNewK(fit) {
          const [some, all] = [fit.K.slice(0, 500), fit.K].map(columnMeans);
          return soundKernel.centredNewK(fit).map((row) => row.map((x, j) => x + all[j] - some[j]));
        },
      },
    }),
  },
  {
    id: "float32-sums-stall",
    summary: "Adds millions of rows one by one in float32.",
    breaks: ["preprocessing"],
    diagnoses: [],
    deep: true,
    subject: float32Sums,
  },
]);
