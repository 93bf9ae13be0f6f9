/** Right axes, with a step missing or misplaced on the way to the scores or back. */
import type { Matrix } from "../../../spec/notation/matrix.js";
import { about, partsIn, wrongFigures, wrongStep } from "../hypothesis.js";
import type { Hypothesis, Wording } from "../hypothesis.js";
import {
  factorsTo,
  lengthsOf,
  less,
  meansOf,
  over,
  plus,
  rowsOf,
  times,
  turnedTo,
} from "../retrace/cells.js";
import type { Retraced } from "../retrace/steps.js";
import type { Changes } from "../retrace/trace.js";

const SCORES = ["scores", "newScores"];

/** @param cause goes on from the names of the fields that show it */
export const ofScores = (
  changes: Changes,
  id: Wording["id"],
  cause: string,
  remedy: string,
  unless?: Wording["unless"],
): Hypothesis =>
  about(
    SCORES,
    wrongStep(changes, (shown) => ({
      id,
      cause: `In ${partsIn(shown)}, ${cause}.`,
      remedy,
      unless,
    })),
  );

/** What meets the axes, in place of the centred and scaled rows. */
const projecting = (prepare: (rows: Matrix, known: Retraced) => Matrix): Changes => ({
  projected: (known) => prepare(known.rows, known),
  newProjected: (known) => prepare(known.newRows, known),
});

const STANDARDISE =
  "Subtract the training mean once, divide by the training scale, and then project.";

const preparing: Hypothesis[] = [
  ofScores(
    projecting((rows, { scale }) => over(rows, scale)),
    "scores-not-centred",
    "rows are projected without the mean being subtracted",
    "Subtract the training mean first.",
    { scoresCentered: false },
  ),
  ofScores(
    projecting((rows, { mean, scale }) => over(less(rows, mean), scale)),
    "centred-unasked",
    "rows are centred, although the subject declares `scoresCentered: false`",
    "Project the training rows and the new ones alike.",
    { scoresCentered: true },
  ),
  ofScores(
    projecting((rows, { scale }) => over(less(rows, meansOf(rows)), scale)),
    "new-data-own-mean",
    "new rows are centred on their own mean, not on the training mean",
    "Store the mean when fitting, and subtract that one when projecting.",
  ),
  ofScores(
    projecting((rows, { mean }) => less(rows, mean)),
    "option-ignored",
    "the option `scale` is ignored: rows are centred, but not scaled",
    STANDARDISE,
  ),
  ofScores(
    projecting((rows) => rows),
    "scores-not-centred",
    "rows are projected as they are, neither centred nor scaled",
    STANDARDISE,
  ),
  ...[true, false].flatMap((ownMean) =>
    [1, 0].map((lost) =>
      ofScores(
        projecting((rows, { mean, options }) => {
          const own = less(rows, meansOf(rows));
          const deviations = lengthsOf(own).map(
            (length) => (options.scale && length / Math.sqrt(rows.rows - lost)) || 1,
          );
          return over(ownMean ? own : less(rows, mean), deviations);
        }),
        ownMean ? "new-data-own-mean" : "wrong-scale",
        ownMean
          ? "new rows are centred on their own mean, not on the training mean"
          : "new rows are scaled by their own standard deviations",
        STANDARDISE,
      ),
    ),
  ),
  ofScores(
    projecting((rows, { mean, scale }) => over(less(less(rows, mean), mean), scale)),
    "wrong-mean",
    "the mean is subtracted twice",
    STANDARDISE,
  ),
  ofScores(
    projecting((rows, { mean, scale }) => over(plus(rows, mean), scale)),
    "wrong-mean",
    "the mean is added, not subtracted",
    STANDARDISE,
  ),
  ofScores(
    projecting((rows, { mean, scale }) => less(over(rows, scale), mean)),
    "wrong-scale",
    "rows are scaled first, and the unscaled mean is subtracted after",
    STANDARDISE,
  ),
  ofScores(
    projecting((rows, { mean, scale }) => times(less(rows, mean), scale)),
    "wrong-scale",
    "rows are multiplied by the scale, not divided by it",
    STANDARDISE,
  ),
  ofScores(
    projecting((rows, { mean, scale }) => over(over(less(rows, mean), scale), scale)),
    "wrong-scale",
    "rows are divided by the scale twice",
    STANDARDISE,
  ),
];

export const WHITEN =
  "With `whiten`, divide each column by the root of its variance; without it, by nothing.";

type OfAxis = (λ: number, σ: number) => number;

/** With `whiten`, or without it, each column of scores is divided by this. */
export const dividing = (whitened: boolean, by: OfAxis): Changes => ({
  whitening: ({ options, variances, singularValues }) =>
    variances.map((λ, i) => {
      if (Boolean(options.whiten) === whitened) return by(λ, singularValues[i]);
      return options.whiten ? Math.sqrt(λ) : 1;
    }),
});

const whitening: Hypothesis[] = [
  ofScores(
    dividing(true, () => 1),
    "option-ignored",
    "the option `whiten` is ignored: each column keeps its variance",
    WHITEN,
  ),
  ofScores(
    dividing(true, (λ) => λ),
    "wrong-whitening",
    "each column is divided by its variance, as if whitened twice",
    WHITEN,
  ),
  ofScores(
    dividing(true, (λ) => 1 / Math.sqrt(λ)),
    "wrong-whitening",
    "whitening multiplies by the standard deviation, and does not divide",
    WHITEN,
  ),
  ofScores(
    dividing(true, (λ) => Math.sqrt(Math.sqrt(λ))),
    "wrong-whitening",
    "whitening divides by the root of the standard deviation",
    WHITEN,
  ),
  ofScores(
    dividing(true, (_, σ) => σ),
    "wrong-whitening",
    "whitening divides by the singular value, so each column has length 1 and not variance 1",
    WHITEN,
  ),
  ofScores(
    {
      whitening: ({ options, variances }) =>
        variances.map(() => (options.whiten ? Math.sqrt(variances[0]) : 1)),
    },
    "wrong-whitening",
    "every column is whitened by the variance of the first",
    WHITEN,
  ),
  ofScores(
    {
      whitening: ({ options, variances }) =>
        variances.map((λ) => (options.whiten ? Math.sqrt(λ) : 1)).reverse(),
    },
    "wrong-whitening",
    "the columns are whitened by the variances in reverse order",
    WHITEN,
  ),
  ofScores(
    dividing(false, Math.sqrt),
    "whitened-unasked",
    "each column is whitened unasked",
    WHITEN,
  ),
  ofScores(
    dividing(false, (_, σ) => σ),
    "whitened-unasked",
    "each column is divided by its singular value, as in U where UΣ is due",
    "Multiply each column by its singular value.",
  ),
  ofScores(
    dividing(false, (_, σ) => 1 / σ),
    "wrong-power",
    "each column is multiplied by its singular value once too often",
    WHITEN,
  ),
  ofScores(
    dividing(false, (λ) => 1 / Math.sqrt(λ)),
    "wrong-power",
    "each column is multiplied by its standard deviation, as if projected on loadings",
    "Project on axes of length 1.",
  ),
];

const signs = about(
  SCORES,
  wrongFigures(
    (due, returned) => turnedTo(due, returned),
    (shown) => ({
      id: "sign-mismatch",
      cause: `The signs of some columns of ${partsIn(shown)} disagree with those of their axes.`,
      remedy:
        "Where an axis is flipped, flip its scores too; or compute scores from the final axes.",
    }),
  ),
);

const inverse = (cause: string, changes: Changes): Hypothesis =>
  about(
    ["reconstruction"],
    wrongStep(changes, {
      id: "inverse-skips-step",
      cause,
      remedy:
        "Undo each step in reverse: whitening, then the projection, then the scale, then the mean.",
    }),
  );

const rebuilt = (cause: string, reconstruction: (known: Retraced) => Matrix): Hypothesis =>
  inverse(cause, { reconstruction });

const inverses: Hypothesis[] = [
  rebuilt(
    "A step is missing from the inverse: the mean is not added back.",
    ({ projection, scale }) => times(projection, scale),
  ),
  rebuilt(
    "A step is missing from the inverse: the scaling is not undone.",
    ({ projection, mean }) => plus(projection, mean),
  ),
  inverse("A step is missing from the inverse: the whitening is not undone.", {
    projection: ({ newScores, Θ }) => newScores.times(Θ.T),
  }),
  rebuilt(
    "Two steps are missing from the inverse: neither scale nor mean is put back.",
    ({ projection }) => projection,
  ),
  rebuilt(
    "The inverse adds the mean back before it undoes the scaling.",
    ({ projection, mean, scale }) => times(plus(projection, mean), scale),
  ),
  rebuilt("The inverse subtracts the mean, and does not add it.", ({ projection, mean, scale }) =>
    less(times(projection, scale), mean),
  ),
  rebuilt("The inverse adds the mean twice.", ({ projection, mean, scale }) =>
    plus(plus(times(projection, scale), mean), mean),
  ),
  rebuilt(
    "The inverse adds the mean of the new rows, not the training mean.",
    ({ projection, newRows, scale }) => plus(times(projection, scale), meansOf(newRows)),
  ),
  rebuilt(
    "The inverse divides by the scale again, and does not multiply.",
    ({ projection, mean, scale }) => plus(over(projection, scale), mean),
  ),
  rebuilt("The inverse multiplies by the scale twice.", ({ projection, mean, scale }) =>
    plus(times(times(projection, scale), scale), mean),
  ),
  rebuilt(
    "The reconstruction is the new rows themselves, as if no component were dropped.",
    ({ newRows }) => newRows,
  ),
  rebuilt(
    "The inverse adds back only the part of the mean that lies along the kept axes.",
    ({ projection, mean, scale, Θ }) =>
      times(
        plus(
          projection,
          rowsOf(
            over(Θ.with([mean]), scale)
              .times(Θ)
              .times(Θ.T),
          )[0],
        ),
        scale,
      ),
  ),
  inverse("The inverse whitens again, and does not undo the whitening.", {
    projection: ({ newScores, whitening, Θ }) => over(newScores, whitening).times(Θ.T),
  }),
  inverse("The inverse undoes the whitening with the variances, not with their roots.", {
    projection: ({ newScores, whitening, Θ }) =>
      times(times(newScores, whitening), whitening).times(Θ.T),
  }),
  inverse("The inverse leaves out the last component.", {
    projection: ({ newScores, whitening, Θ }) => times(newScores, whitening.with(-1, 0)).times(Θ.T),
  }),
  inverse("The inverse uses some of the axes with the opposite sign.", {
    projection({ newScores, whitening, Θ, returned, mean, scale }) {
      const used = over(less(returned("reconstruction"), mean), scale).times(Θ);
      return turnedTo(times(newScores, whitening), used).times(Θ.T);
    },
  }),
];

export const projection: Hypothesis[] = [...preparing, ...whitening, signs, ...inverses];

/** These say less, and so are tried last. They need a few rows to mean anything. */
export const roughProjection: Hypothesis[] = [
  about(
    SCORES,
    wrongFigures(
      (due, returned) =>
        due.rows > 2
          ? times(
              due,
              factorsTo(due, returned).map((factor) => factor || 1),
            )
          : due,
      (shown) => ({
        id: "wrong-factor",
        cause: `Each column of ${partsIn(shown)} is right but for a factor of its own.`,
        remedy: WHITEN,
      }),
    ),
  ),
  about(
    [...SCORES, "reconstruction"],
    wrongFigures(
      (due, returned) => (due.rows > 2 ? plus(due, meansOf(returned.minus(due))) : due),
      (shown) => ({
        id: "wrong-mean",
        cause: `Every row of ${partsIn(shown)} is off by the same amount.`,
        remedy: "Use the one training mean in every step.",
      }),
    ),
  ),
];
