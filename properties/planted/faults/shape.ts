/** Faults that need a certain shape or size, or a missing cell. */
import { faultsOfKind } from "../catalogue.js";
import {
  average,
  centreColumns,
  columnMeans,
  divideColumns,
  mapCells,
  split,
  transpose,
} from "../pipeline/arrays.js";
import { singularAxes } from "../pipeline/axes.js";
import { project, sound } from "../pipeline/pca.js";
import { dropsIncompleteRows } from "../sound/habits.js";

export const shapeFaults = faultsOfKind("shape", [
  {
    id: "wide-refused",
    summary: "Throws on fewer rows than columns, without declaring that limit.",
    breaks: ["answers"],
    diagnoses: ["only-when"],
    steps: {
      axes: (fit) => {
        if (fit.n < fit.d) throw new RangeError("index out of bounds");
        return sound.axes(fit);
      },
    },
  },
  {
    id: "square-takes-left-vectors",
    summary: "Tells U from V by their shapes, and picks U when the data is square.",
    breaks: ["eigen-equation", "subspace"],
    diagnoses: ["only-when"],
    steps: { axes: ({ n, d, prepared }) => singularAxes(n === d ? transpose(prepared) : prepared) },
  },
  {
    id: "one-column-shortcut",
    summary: "With one column there is nothing to rotate, so the data is returned as the scores.",
    breaks: ["scores", "uncorrelated-scores"],
    diagnoses: ["scores-not-centred", "only-when"],
    steps: {
      scores: (fit) =>
        project(fit.d === 1 ? divideColumns(fit.rows, fit.scale) : fit.prepared, fit),
    },
  },
  {
    id: "one-new-row-as-column",
    summary: "A single new row comes back as a column of scores.",
    breaks: ["well-formed"],
    diagnoses: ["only-when", "transposed"],
    steps: {
      reply: (fit) => ({
        ...sound.reply(fit),
        newScores: fit.newScores.length === 1 ? transpose(fit.newScores) : fit.newScores,
      }),
    },
  },
  {
    id: "last-component-withheld",
    summary: "Its solver needs k < d, so a request for all components silently gets one fewer.",
    breaks: ["well-formed"],
    diagnoses: ["target-off-by-one", "only-when"],
    steps: { k: (fit) => Math.min(sound.k(fit), Math.max(fit.d - 1, 1)) },
  },
  {
    id: "block-remainder-lost",
    summary: "Reads long data in blocks of 256 rows, and never reads the last, partial block.",
    breaks: ["spectrum", "variance-plus-error"],
    diagnoses: ["rows-dropped", "only-when"],
    steps: {
      axes: ({ prepared, n }) => singularAxes(prepared.slice(0, n > 256 ? n - (n % 256) : n)),
    },
  },
  {
    id: "full-block-loses-a-row",
    summary: "Reads blocks of 256 rows, and loses the last row when the last block is full.",
    breaks: ["spectrum"],
    diagnoses: ["rows-dropped", "only-when"],
    steps: { axes: ({ prepared, n }) => singularAxes(n % 256 ? prepared : prepared.slice(0, -1)) },
  },
  {
    id: "column-index-wraps",
    summary: "A column index is held in a byte, so new rows past 256 columns get the wrong mean.",
    breaks: ["new-data"],
    diagnoses: ["only-when"],
    steps: {
      newPrepared: ({ request, mean, scale }) =>
        mapCells(request.newData, (x, _, j) => (x - mean[j % 256]) / scale[j]),
    },
  },
  {
    id: "short-last-batch-dropped",
    summary: "Skips a last batch that is shorter than the first.",
    breaks: ["spectrum", "variance-plus-error"],
    diagnoses: ["rows-dropped", "only-when"],
    steps: {
      axes: (fit) => {
        const batches = split(fit.prepared, fit.options.batches);
        if (batches[batches.length - 1].length < batches[0].length) batches.pop();
        return singularAxes(batches.flat());
      },
    },
  },
  {
    id: "batch-means-unweighted",
    summary: "Averages the means of the batches without regard to their sizes.",
    breaks: ["preprocessing"],
    diagnoses: ["wrong-mean", "only-when"],
    steps: {
      mean: ({ rows, options }) => columnMeans(split(rows, options.batches).map(columnMeans)),
    },
  },
  {
    id: "batches-centred-apart",
    summary: "Centres each batch on its own mean, and loses the variance between batches.",
    breaks: ["spectrum", "variance-plus-error"],
    diagnoses: ["wrong-mean", "only-when"],
    steps: {
      axes: ({ prepared, options }) =>
        singularAxes(split(prepared, options.batches).flatMap(centreColumns)),
    },
  },
  {
    id: "missing-as-zero",
    summary: "Reads a missing cell as 0.",
    breaks: ["non-finite-input"],
    diagnoses: ["missing-as-number"],
    steps: { rows: ({ request }) => mapCells(request.data, (x) => x || 0) },
  },
  {
    id: "missing-as-mean",
    summary: "Fills a missing cell with its column's mean, without declaring that it imputes.",
    breaks: ["non-finite-input"],
    diagnoses: ["missing-as-number"],
    steps: {
      rows: ({ request: { data } }) => {
        const means = transpose(data).map((x) => average(x.filter(Number.isFinite)));
        return mapCells(data, (x, _, j) => (Number.isNaN(x) ? means[j] : x));
      },
    },
  },
  {
    id: "dropped-rows-still-counted",
    summary: "Drops incomplete rows, but still counts them in the divisor.",
    breaks: ["non-finite-input"],
    diagnoses: ["wrong-factor", "only-when"],
    steps: { ...dropsIncompleteRows, divisor: ({ request }) => request.data.length - 1 },
  },
]);
