/** Right axes and variances, put together wrongly into loadings, T² or the probabilistic model. */
import { about, wrongFigures, wrongStep, type Hypothesis, type Wording } from "../hypothesis.js";
import { lengthsOf, mapped, over, product, times } from "../retrace/cells.js";
import type { Retraced } from "../retrace/steps.js";

const LN_TWO_PI = 1.8378770664093453;

type OfAxes = (known: Retraced) => number[];

const loadingsAre = (what: string, id: Wording["id"], lengths: OfAxes): Hypothesis =>
  about(
    ["loadings"],
    wrongStep(
      { loadings: (known) => times(known.Θ, lengths(known)).T },
      {
        id,
        cause: `The loadings are ${what}.`,
        remedy: "Multiply each axis by the root of its variance.",
      },
    ),
  );

const squaresOver = (what: string, divisors: OfAxes): Hypothesis =>
  about(
    ["tSquared"],
    wrongStep(
      {
        tSquared: (known) =>
          lengthsOf(over(product(known.X, known.Θ), divisors(known).map(Math.sqrt)).T).map(
            (t) => t * t,
          ),
      },
      {
        id: "wrong-power",
        cause: `In T², each squared score is divided by ${what}.`,
        remedy: "Divide each by the variance of its axis.",
      },
    ),
  );

export const outputs: Hypothesis[] = [
  loadingsAre("the axes times their variances", "wrong-power", ({ variances }) => variances),
  loadingsAre(
    "the axes times their singular values",
    "wrong-factor",
    ({ singularValues }) => singularValues,
  ),
  loadingsAre("just the axes, of length 1", "wrong-factor", ({ variances }) =>
    variances.map(() => 1),
  ),
  squaresOver("a standard deviation", ({ variances }) => variances.map(Math.sqrt)),
  squaresOver("nothing", ({ variances }) => variances.map(() => 1)),
  about(
    ["logLikelihood"],
    wrongFigures((due, _, { d }) => mapped(due, (x) => x + (d * LN_TWO_PI) / 2), {
      id: "added-constant",
      cause: "The log-likelihood lacks the term −(d/2)·ln 2π.",
      remedy: "Add it, so that the density integrates to 1.",
    }),
  ),
  about(
    ["noiseVariance"],
    wrongFigures((due, _, { evidence }) => mapped(due, (x) => x * evidence.model.directions), {
      id: "wrong-factor",
      cause: "The noise variance is the sum of the dropped variances, not their mean.",
      remedy: "Divide it by d − k.",
    }),
  ),
];
