/** Right scores, with a step missing or misplaced on the way back to the data's own units. */
import type { Matrix } from "../../../spec/notation/matrix.js";
import { about, wrongStep, type Hypothesis } from "../hypothesis.js";
import { less, meansOf, over, plus, cellsOf, times, turnedTo } from "../retrace/cells.js";
import type { Retraced } from "../retrace/steps.js";
import type { Changes } from "../retrace/trace.js";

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

export const inverses: Hypothesis[] = [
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
          cellsOf(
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
