/** Faults in centring and scaling. */
import { faultsOfKind } from "../catalogue.js";
import {
  average,
  centre,
  centreColumns,
  centreRows,
  columnMeans,
  columnSpreads,
  divideColumns,
  fill,
  mapCells,
  ones,
  scatterMatrix,
  split,
} from "../pipeline/arrays.js";
import { jacobiAxes } from "../pipeline/jacobi.js";
import { only, sound, without } from "../pipeline/pca.js";
import { throughOrigin } from "../pipeline/styles.js";

export const centringFaults = faultsOfKind("centring", [
  {
    id: "never-centred",
    summary: "Decomposes the data as it is: a truncated SVD that calls itself PCA.",
    breaks: ["spectrum", "eigen-equation", "eckart-young"],
    diagnoses: ["not-centred", "scores-not-centred"],
    steps: throughOrigin,
  },
  {
    id: "centred-on-first-row",
    summary: "Subtracts the first row instead of the mean.",
    breaks: ["spectrum", "preprocessing"],
    diagnoses: ["wrong-mean"],
    steps: { mean: ({ rows }) => rows[0] },
  },
  {
    id: "mixed-divisors",
    summary: "Forms XᵀX of the raw rows, and corrects for the mean with n²/(n − 1) in place of n.",
    breaks: ["ordering", "eigen-equation"],
    diagnoses: [],
    declares: { features: [], limits: { maxColumns: 64 } },
    steps: {
      axes: ({ rows, mean, n }) =>
        jacobiAxes(
          mapCells(scatterMatrix(rows), (x, i, j) => x - (mean[i] * mean[j] * n * n) / (n - 1)),
        ),
    },
  },
  {
    id: "wide-not-centred",
    summary: "The branch for fewer rows than columns forgets to subtract the mean.",
    breaks: ["spectrum", "eigen-equation"],
    diagnoses: ["not-centred", "only-when", "scores-not-centred"],
    steps: {
      prepared: ({ n, d, rows, centred, scale }) => divideColumns(n < d ? rows : centred, scale),
    },
  },
  {
    id: "scale-replaces-centring",
    summary: "Centres or scales, but not both: `scale` divides the raw rows.",
    breaks: ["spectrum", "eigen-equation"],
    diagnoses: ["not-centred", "only-when", "scores-not-centred"],
    steps: {
      prepared: ({ options, rows, centred, scale }) =>
        options.scale ? divideColumns(rows, scale) : centred,
    },
  },
  {
    id: "last-column-not-centred",
    summary: "The loop over the means stops one column short. Only components are returned.",
    breaks: ["eigen-equation", "subspace"],
    diagnoses: ["not-centred"],
    declares: { features: [] },
    steps: { mean: (fit) => sound.mean(fit).with(-1, 0), fields: only("components") },
  },
  {
    id: "sparse-not-centred",
    summary: "Leaves a large table that is mostly zeros uncentred, to keep it sparse.",
    breaks: ["spectrum"],
    diagnoses: ["not-centred", "only-when"],
    steps: {
      centred: ({ rows, mean, n, d }) =>
        n * d >= 100 && rows.flat().filter(Boolean).length < (n * d) / 5
          ? rows
          : centre(rows, mean),
    },
  },
  {
    id: "outliers-clipped",
    summary: "Clips each cell at six standard deviations.",
    breaks: ["spectrum"],
    diagnoses: ["only-when"],
    steps: {
      centred: ({ rows, mean, n }) => {
        const centred = centre(rows, mean);
        const spreads = columnSpreads(centred, n - 1);
        return mapCells(centred, (x, _, j) => Math.sign(x) * Math.min(Math.abs(x), 6 * spreads[j]));
      },
    },
  },
  {
    id: "rows-centred",
    summary: "Takes the mean along the wrong axis, so each row loses its own mean.",
    breaks: ["spectrum", "eigen-equation"],
    diagnoses: ["rows-centred"],
    declares: { features: [] },
    steps: {
      centred: ({ rows }) => centreRows(rows),
      fields: only("components", "variances", "scores"),
    },
  },
  {
    id: "grand-mean",
    summary: "Subtracts the mean of all cells from every column.",
    breaks: ["preprocessing", "spectrum"],
    diagnoses: ["not-centred"],
    steps: { mean: ({ rows, d }) => fill(d, () => average(columnMeans(rows))) },
  },
  {
    id: "centres-unasked",
    summary: "Declares a subspace through the origin, and centres all the same.",
    breaks: ["spectrum", "eigen-equation"],
    diagnoses: ["centred-unasked"],
    declares: { centers: false, features: [] },
    steps: { fields: only("components", "singularValues", "scores") },
  },
  {
    id: "always-scales",
    summary: "Decomposes the correlation matrix whether or not it is asked to.",
    breaks: ["spectrum", "eigen-equation"],
    diagnoses: ["scaled-unasked"],
    steps: { scale: ({ centred, n }) => columnSpreads(centred, n - 1) },
  },
  {
    id: "scale-ignored",
    summary: "Accepts `scale` and does nothing with it.",
    breaks: ["spectrum", "eigen-equation"],
    diagnoses: ["option-ignored", "only-when"],
    steps: { scale: ({ d }) => ones(d), fields: without("scale") },
  },
  {
    id: "scale-by-variance",
    summary: "Divides each column by its variance instead of its standard deviation.",
    breaks: ["preprocessing", "spectrum"],
    diagnoses: ["wrong-scale", "only-when"],
    steps: { scale: (fit) => sound.scale(fit).map((s) => s * s) },
  },
  {
    id: "scale-from-first-batch",
    summary: "With `scale` and `batches` together, the first batch fixes the scale for good.",
    breaks: ["preprocessing", "spectrum"],
    diagnoses: ["wrong-scale", "only-when"],
    steps: {
      scale: (fit) => {
        if (!fit.options.scale) return sound.scale(fit);
        const [first] = split(fit.rows, fit.options.batches);
        return columnSpreads(centreColumns(first), Math.max(first.length - 1, 1));
      },
    },
  },
  {
    id: "new-rows-own-mean",
    summary: "Centres new rows on their own mean instead of the training mean.",
    breaks: ["new-data"],
    diagnoses: ["new-data-own-mean"],
    steps: {
      newPrepared: ({ request, scale }) => divideColumns(centreColumns(request.newData), scale),
    },
  },
  {
    id: "new-rows-not-scaled",
    summary: "Under `scale`, new rows are centred but not scaled.",
    breaks: ["new-data"],
    diagnoses: ["only-when", "option-ignored"],
    steps: { newPrepared: ({ request, mean }) => centre(request.newData, mean) },
  },
]);
