/** Faults in weights, a given mean, optional centring, sparse input and a rank cut-off. */
import { faultsOfKind } from "../catalogue.js";
import {
  columnMeans,
  columnSpreads,
  divideColumns,
  centre,
  ones,
  times,
} from "../pipeline/arrays.js";
import { singularAxes } from "../pipeline/axes.js";
import { also, full, fullPca, type FullSteps } from "../pipeline/full.js";
import { sound } from "../pipeline/pca.js";

/** No size sets these off, and the usual fields show them. */
const planted = (steps: Partial<FullSteps>): ReturnType<typeof fullPca> =>
  fullPca({
    declares: { limits: { maxRows: 300, maxColumns: 24 } },
    steps: { fields: also(), ...steps },
  });

export const optionFaults = faultsOfKind("option", [
  {
    id: "weights-ignored",
    summary: "Takes weights, and counts every row once.",
    breaks: ["spectrum", "preprocessing"],
    diagnoses: ["option-ignored"],
    subject: planted({ weights: ({ n }) => ones(n) }),
  },
  {
    id: "weights-skip-mean",
    summary: "Weights the covariance, but centres on the plain mean.",
    breaks: ["preprocessing", "spectrum"],
    diagnoses: ["wrong-mean"],
    subject: planted({ ownMean: ({ rows }) => columnMeans(rows) }),
  },
  {
    id: "weights-not-rooted",
    summary: "Multiplies each row by its weight, and so counts it with the weight's square.",
    breaks: ["spectrum"],
    diagnoses: ["wrong-power"],
    subject: planted({
      weigh:
        ({ weights }) =>
        (rows) =>
          rows.map((row, i) => times(row, weights[i])),
    }),
  },
  {
    id: "weights-rounded",
    summary: "Repeats each row as often as its weight says, rounded up.",
    breaks: ["spectrum"],
    diagnoses: ["only-when"],
    subject: planted({ weights: (fit) => full.weights(fit).map(Math.ceil) }),
  },
  {
    id: "weights-skip-scale",
    summary: "Scales by standard deviations that leave the weights out.",
    breaks: ["preprocessing"],
    diagnoses: ["wrong-scale", "only-when"],
    subject: planted({
      scale: ({ options, centred, n, d }) =>
        options.scale ? columnSpreads(centred, n - 1) : ones(d),
    }),
  },
  {
    id: "given-mean-ignored",
    summary: "Centres on the data's own mean, although another is given.",
    breaks: ["preprocessing", "spectrum"],
    diagnoses: ["option-ignored"],
    subject: planted({ mean: (fit) => (fit.options.mean ? fit.ownMean : full.mean(fit)) }),
  },
  {
    id: "given-mean-forgotten",
    summary: "Fits about the given mean, and centres new rows on the data's own.",
    breaks: ["new-data"],
    diagnoses: ["wrong-mean", "only-when"],
    subject: planted({
      newPrepared: ({ request, options, mean, ownMean, scale }) =>
        divideColumns(centre(request.newData, options.mean ? ownMean : mean), scale),
    }),
  },
  {
    id: "center-ignored",
    summary: "Centres although it is told not to.",
    breaks: ["spectrum"],
    diagnoses: ["option-ignored"],
    subject: planted({ mean: ({ options, ownMean }) => options.mean ?? ownMean }),
  },
  {
    id: "sparse-option-not-centred",
    summary: "Leaves sparse input uncentred, so that it stays sparse.",
    breaks: ["spectrum", "eigen-equation"],
    diagnoses: ["not-centred"],
    subject: planted({
      axes: (fit) =>
        fit.options.sparse
          ? singularAxes(fit.weigh(divideColumns(fit.rows, fit.scale)))
          : full.axes(fit),
    }),
  },
  {
    id: "cutoff-higher-than-declared",
    summary: "Declares a rank cut-off of 1e-10, and drops what is below its root.",
    breaks: ["well-formed"],
    diagnoses: ["only-when", "zero-variance"],
    declares: { rankCutoff: 1e-10 },
    steps: {
      kept: (fit) =>
        sound.kept(fit).filter(({ scatter }) => scatter >= 1e-5 * fit.sorted[0].scatter),
    },
  },
]);
