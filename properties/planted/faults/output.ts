/** Faults in loadings, the scores of the fit, T² and probabilistic PCA, and in replies without components. */
import type { Field } from "../../../src/core/fields.js";
import { faultsOfKind } from "../catalogue.js";
import { divideColumns, dots, mapCells, sum, times } from "../pipeline/arrays.js";
import {
  also,
  full,
  fullPca,
  logDensities,
  withEigenvalues,
  type FullSteps,
} from "../pipeline/full.js";
import { only, sound } from "../pipeline/pca.js";

/** No size sets these off, and no option but whitening. */
const planted = (steps: Partial<FullSteps>): ReturnType<typeof fullPca> =>
  fullPca({
    declares: { features: ["scale", "whiten"], limits: { maxRows: 300, maxColumns: 24 } },
    steps,
  });

const inField = <F extends Field>(field: F, step: FullSteps[F]): ReturnType<typeof fullPca> =>
  planted({ fields: also(field), [field]: step });

export const outputFaults = faultsOfKind("output", [
  {
    id: "loadings-times-variance",
    summary: "Stretches each axis by its variance, not its standard deviation.",
    breaks: ["loadings"],
    diagnoses: ["wrong-power"],
    subject: inField("loadings", ({ basis, variances }) =>
      basis.map((axis, j) => times(axis, variances[j])),
    ),
  },
  {
    id: "only-loadings-of-columns",
    summary: "Returns only loadings, with each one's entries in reverse order.",
    breaks: ["loadings"],
    diagnoses: ["unsorted", "only-when"],
    subject: planted({
      fields: only("loadings"),
      loadings: (fit) => full.loadings(fit).map((loading) => loading.toReversed()),
    }),
  },
  {
    id: "only-scores-of-shuffled-rows",
    summary: "Returns only scores, with the rows in reverse order.",
    breaks: ["scores", "dual-eigen-equation"],
    diagnoses: ["unsorted"],
    subject: planted({ fields: only("scores"), scores: (fit) => sound.scores(fit).toReversed() }),
  },
  {
    id: "only-scores-of-noise",
    summary: "Returns only scores, and scales the rounding in a constant column up to 1.",
    breaks: ["uncorrelated-scores"],
    diagnoses: ["zero-variance", "only-when"],
    subject: planted({
      fields: only("scores", "variances"),
      prepared: (fit) =>
        mapCells(sound.prepared(fit), (x, _, j) =>
          fit.options.scale && fit.centred.every((row) => row[j] === 0) ? 1 : x,
        ),
    }),
  },
  {
    id: "only-variances-uncentred",
    summary: "Returns only variances, of data that it has not centred.",
    breaks: ["spectrum"],
    diagnoses: ["not-centred"],
    subject: planted({
      fields: only("variances"),
      prepared: ({ rows, scale }) => divideColumns(rows, scale),
    }),
  },
  {
    id: "fit-scores-keep-old-signs",
    summary: "Turns each axis to start positive, but not the scores that came with the fit.",
    breaks: ["fit-scores"],
    diagnoses: ["sign-mismatch"],
    subject: inField("fitScores", ({ scores, basis }) =>
      mapCells(scores, (z, _, j) => (basis[j][0] < 0 ? -z : z)),
    ),
  },
  {
    id: "fit-scores-not-whitened",
    summary: "Whitens only when transforming.",
    breaks: ["fit-scores"],
    diagnoses: ["option-ignored"],
    subject: inField("fitScores", ({ prepared, basis }) => dots(prepared, basis)),
  },
  {
    id: "t-squared-over-deviations",
    summary: "Divides each squared score by its standard deviation.",
    breaks: ["t-squared"],
    diagnoses: ["wrong-power"],
    subject: inField("tSquared", ({ prepared, basis, variances }) =>
      dots(prepared, basis).map((row) => sum(row.map((z, j) => (z * z) / Math.sqrt(variances[j])))),
    ),
  },
  {
    id: "t-squared-of-all-axes",
    summary: "Sums T² over every axis that has variance, kept or not.",
    breaks: ["t-squared"],
    diagnoses: ["only-when"],
    subject: inField("tSquared", ({ prepared, sorted, divisor, total }) => {
      const axes = sorted.filter(({ scatter }) => scatter > 1e-20 * total);
      return dots(
        prepared,
        axes.map(({ direction }) => direction),
      ).map((row) => sum(row.map((z, j) => (z * z * divisor) / axes[j].scatter)));
    }),
  },
  {
    id: "noise-is-the-sum",
    summary: "Adds the dropped variances up, and does not average them.",
    breaks: ["noise-variance"],
    diagnoses: ["wrong-factor"],
    subject: inField("noiseVariance", (fit) => full.noiseVariance(fit) * (fit.d - fit.k)),
  },
  {
    id: "model-counts-noise-twice",
    summary: "Adds the noise to the kept variances, which hold it already.",
    breaks: ["model-covariance"],
    diagnoses: ["only-when"],
    subject: inField("modelCovariance", (fit) =>
      withEigenvalues(
        fit.variances.map((λ) => λ + fit.noiseVariance),
        fit.noiseVariance,
        fit,
      ),
    ),
  },
  {
    id: "model-whitened",
    summary: "Under `whiten`, stretches the axes by their standard deviations before it uses them.",
    breaks: ["model-covariance"],
    diagnoses: ["only-when"],
    subject: inField("modelCovariance", (fit) => {
      const { variances, whitening, noiseVariance: noise } = fit;
      return withEigenvalues(
        variances.map((λ, j) => (λ - noise) * whitening[j] ** 2 + noise),
        noise,
        fit,
      );
    }),
  },
  {
    id: "precision-without-noise",
    summary: "Inverts the covariance along the kept axes only.",
    breaks: ["model-covariance"],
    diagnoses: ["only-when"],
    subject: inField("modelPrecision", (fit) =>
      withEigenvalues(
        fit.variances.map((λ) => 1 / λ),
        0,
        fit,
      ),
    ),
  },
  {
    id: "likelihood-without-constant",
    summary: "Leaves d·ln 2π out of the log-likelihood.",
    breaks: ["log-likelihood"],
    diagnoses: ["added-constant", "only-when"],
    subject: inField("logLikelihood", (fit) =>
      full.logLikelihood(fit).map((x) => x + (fit.d * Math.log(2 * Math.PI)) / 2),
    ),
  },
  {
    id: "likelihood-of-raw-rows",
    summary: "Takes the likelihood of new rows without centring them.",
    breaks: ["log-likelihood"],
    diagnoses: ["only-when"],
    subject: inField("logLikelihood", (fit) => logDensities(fit.request.newData, fit)),
  },
]);
