/** Reported faults in the use of a fitted model, and in kernel PCA. */
import { specimens, type Recipe, type ReportedFault } from "../catalogue.js";
import { average, divideColumns, mapCells, times } from "../pipeline/arrays.js";
import { eigenAxes } from "../pipeline/axes.js";
import { kernelPca, soundKernel } from "../pipeline/kernel.js";
import { sound, without } from "../pipeline/pca.js";

export const projectingReports = specimens<Recipe<ReportedFault>>([
  {
    id: "new-rows-not-centred",
    kind: "centring",
    source: "https://github.com/AllenInstitute/scrattch.bigcat/pull/28",
    summary: "Projects new rows with the rotation alone, without the training mean.",
    breaks: ["new-data"],
    diagnoses: ["scores-not-centred"],
    steps: {
      newPrepared: ({ request, scale }) => divideColumns(request.newData, scale),
      fields: without("reconstruction"),
    },
  },
  {
    id: "one-new-row-refused",
    kind: "shape",
    source: "https://github.com/gabraham/flashpca/pull/48",
    summary: "Asks of new rows, as of training rows, that there are enough of them for a PCA.",
    breaks: ["answers"],
    diagnoses: ["only-when"],
    steps: {
      newPrepared: (fit) => {
        if (fit.request.newData.length < 2) throw new Error("too few samples");
        return sound.newPrepared(fit);
      },
    },
  },
  {
    id: "whitens-with-new-row-count",
    kind: "constant",
    source: "https://github.com/gabraham/flashpca/issues/49",
    summary: "Normalises new scores by the number of new rows instead of the training rows.",
    breaks: ["new-data"],
    diagnoses: ["wrong-factor", "only-when"],
    steps: {
      newScores: (fit) => {
        const count = fit.options.whiten ? Math.max(fit.request.newData.length, 2) : fit.n;
        return sound.newScores(fit).map((row) => times(row, Math.sqrt((count - 1) / fit.divisor)));
      },
      fields: without("reconstruction"),
    },
  },
  {
    id: "transform-whitens-the-model",
    kind: "state",
    source: "https://github.com/NVIDIA/cuml/issues/2830",
    summary: "Each transform whitens the stored components, so the second one whitens twice.",
    breaks: ["new-data"],
    diagnoses: ["wrong-whitening", "only-when"],
    steps: {
      newScores: (fit) => divideColumns(sound.newScores(fit), fit.whitening),
      fields: without("reconstruction"),
    },
  },
  {
    id: "inverse-of-one-whitened-score",
    kind: "transform",
    source: "https://github.com/xarray-contrib/xeofs/pull/151",
    summary: "The inverse fails on a single component with normalised scores.",
    breaks: ["answers"],
    diagnoses: ["only-when"],
    steps: {
      projection: (fit) => {
        if (fit.options.whiten && fit.k === 1) throw new Error("shapes cannot be broadcast");
        return sound.projection(fit);
      },
    },
  },
  {
    id: "whitening-inverts-masked-variances",
    kind: "transform",
    source: "https://github.com/rctn/sparsecoding/pull/79",
    summary:
      "Zeroes the dropped variances before whitening inverts them, which gives NaN for k < d.",
    breaks: ["well-formed"],
    diagnoses: ["only-when"],
    steps: {
      whitening: (fit) =>
        times(sound.whitening(fit), fit.options.whiten && fit.k < fit.d ? NaN : 1),
    },
  },
  {
    id: "kernel-null-axes-divided",
    kind: "kernel",
    source: "https://github.com/scikit-learn/scikit-learn/issues/12141",
    summary: "Keeps zero eigenvalues, and divides the scores of new rows by their roots.",
    breaks: ["well-formed"],
    diagnoses: ["zero-variance", "only-when"],
    subject: kernelPca({
      steps: {
        kept: ({ centredK, request }) =>
          eigenAxes(centredK)
            .slice(0, request.k)
            .map((axis) => ({ ...axis, scatter: Math.max(axis.scatter, 0) })),
      },
    }),
  },
  {
    id: "kernel-row-means-too-late",
    kind: "kernel",
    source: "https://github.com/mlpack/mlpack/issues/337",
    summary: "Takes the row means after the column means are off, and still adds the grand mean.",
    breaks: ["kernel-spectrum"],
    diagnoses: ["kernel-not-centred", "only-when"],
    subject: kernelPca({
      steps: {
        centredK: (fit) => {
          const grandMean = average(fit.K.map(average));
          return mapCells(soundKernel.centredK(fit), (cell) => cell + grandMean);
        },
      },
    }),
  },
  {
    id: "kernel-centring-needs-square",
    kind: "kernel",
    source: "https://github.com/JuliaStats/MultivariateStats.jl/pull/48",
    summary: "Can centre only a square kernel matrix, so new rows must be as many as the old.",
    breaks: ["answers"],
    diagnoses: ["only-when"],
    subject: kernelPca({
      steps: {
        centredNewK: (fit) => {
          if (fit.newK.length !== fit.K.length) throw new Error("dimensions do not match");
          return soundKernel.centredNewK(fit);
        },
      },
    }),
  },
]);
