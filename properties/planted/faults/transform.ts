/** Faults in the scores, the whitening and the inverse transform. */
import { faultsOfKind } from "../catalogue.js";
import { divideColumns, dots, multiplyColumns, shift, times } from "../pipeline/arrays.js";
import { combine, only, sound } from "../pipeline/pca.js";
import { rawRowScores } from "../pipeline/styles.js";

export const transformFaults = faultsOfKind("transform", [
  {
    id: "inverse-skips-mean",
    summary: "The inverse does not add the mean back.",
    breaks: ["reconstruction"],
    diagnoses: ["inverse-skips-step"],
    steps: { reconstruction: ({ projection, scale }) => multiplyColumns(projection, scale) },
  },
  {
    id: "inverse-returns-input",
    summary: "The reconstruction is the row itself, however few components are kept.",
    breaks: ["reconstruction"],
    diagnoses: ["inverse-skips-step"],
    steps: { reconstruction: ({ request }) => request.newData },
  },
  {
    id: "inverse-skips-scale",
    summary: "The inverse does not undo `scale`.",
    breaks: ["reconstruction"],
    diagnoses: ["inverse-skips-step", "only-when"],
    steps: { reconstruction: ({ projection, mean }) => shift(projection, mean) },
  },
  {
    id: "inverse-skips-whitening",
    summary: "The inverse does not undo `whiten`.",
    breaks: ["reconstruction"],
    diagnoses: ["inverse-skips-step", "only-when"],
    steps: { projection: ({ newScores, basis, d }) => combine(newScores, basis, d) },
  },
  {
    id: "inverse-undoes-one-option",
    summary: "The inverse undoes `whiten` or else `scale`: right for each alone, wrong for both.",
    breaks: ["reconstruction"],
    diagnoses: ["inverse-skips-step", "only-when"],
    steps: {
      reconstruction: (fit) =>
        fit.options.whiten ? shift(fit.projection, fit.mean) : sound.reconstruction(fit),
    },
  },
  {
    id: "inverse-in-wrong-order",
    summary: "The inverse adds the mean first, and then multiplies by the scale.",
    breaks: ["reconstruction"],
    diagnoses: ["inverse-skips-step", "only-when"],
    steps: {
      reconstruction: ({ projection, mean, scale }) =>
        multiplyColumns(shift(projection, mean), scale),
    },
  },
  {
    id: "raw-rows-projected",
    summary: "Projects the rows without centring them, and does not declare it.",
    breaks: ["scores", "new-data", "uncorrelated-scores"],
    diagnoses: ["scores-not-centred"],
    steps: rawRowScores,
  },
  {
    id: "raw-scores-centred-new-rows",
    summary: "Declares that it projects raw rows, but centres the new ones.",
    breaks: ["new-data"],
    diagnoses: ["centred-unasked"],
    declares: { scoresCentered: false, features: [] },
    steps: { ...rawRowScores, newScores: sound.newScores },
  },
  {
    id: "scores-are-u",
    summary: "Returns U as the scores instead of UΣ.",
    breaks: ["scores", "uncorrelated-scores"],
    diagnoses: ["whitened-unasked"],
    declares: { features: [] },
    steps: {
      whitening: ({ singularValues }) => singularValues.map((sigma) => sigma || 1),
      fields: only("components", "variances", "scores"),
    },
  },
  {
    id: "whiten-ignored",
    summary: "Accepts `whiten` and does nothing with it.",
    breaks: ["scores", "uncorrelated-scores"],
    diagnoses: ["option-ignored", "only-when"],
    steps: { whitening: ({ kept }) => kept.map(() => 1) },
  },
  {
    id: "new-rows-not-whitened",
    summary: "Whitens the training scores, but not those of new rows.",
    breaks: ["new-data"],
    diagnoses: ["only-when", "option-ignored"],
    steps: {
      newScores: ({ newPrepared, basis }) => dots(newPrepared, basis),
      projection: ({ newScores, basis, d }) => combine(newScores, basis, d),
    },
  },
  {
    id: "whitens-over-n",
    summary: "Reports variances over n − 1, and whitens with variances over n.",
    breaks: ["uncorrelated-scores", "scores"],
    diagnoses: ["wrong-factor", "only-when"],
    steps: {
      whitening: ({ options, singularValues, n }) =>
        singularValues.map((sigma) => (options.whiten ? sigma / Math.sqrt(n) : 1)),
    },
  },
  {
    id: "whitening-floor",
    summary: "Whitening never divides by less than 1e-12, whatever the units.",
    breaks: ["uncorrelated-scores", "scores"],
    diagnoses: ["absolute-threshold", "only-when"],
    steps: { whitening: (fit) => sound.whitening(fit).map((s) => Math.max(s, 1e-12)) },
  },
  {
    id: "whitening-in-components",
    summary: "Folds the whitening into the components, which lose their unit length.",
    breaks: ["orthonormality"],
    diagnoses: ["not-normalised", "only-when"],
    steps: {
      components: ({ basis, whitening }) => basis.map((v, i) => times(v, 1 / whitening[i])),
    },
  },
  {
    id: "whitened-twice-with-target",
    summary: "With `whiten` and `varianceTarget` together, a second pass whitens the scores again.",
    breaks: ["scores", "uncorrelated-scores"],
    diagnoses: ["wrong-whitening", "only-when"],
    steps: {
      scores: (fit) =>
        fit.options.varianceTarget
          ? divideColumns(sound.scores(fit), fit.whitening)
          : sound.scores(fit),
    },
  },
  {
    id: "whiten-ignored-under-tolerance",
    summary: "Declares `whiten` and a tolerance of 1e-3, and never whitens.",
    breaks: ["scores", "uncorrelated-scores"],
    diagnoses: ["option-ignored", "only-when"],
    declares: { tolerance: 1e-3 },
    steps: { whitening: ({ kept }) => kept.map(() => 1) },
  },
]);
