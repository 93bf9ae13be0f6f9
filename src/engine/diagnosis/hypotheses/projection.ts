/** Right axes, with a step missing or misplaced on the way to the scores. */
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
  times,
  turnedTo,
} from "../retrace/cells.js";
import type { Retraced } from "../retrace/steps.js";
import type { Changes } from "../retrace/trace.js";

const SCORES = ["scores", "fitScores", "newScores"];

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

export const projection: Hypothesis[] = [...preparing, ...whitening, signs];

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
