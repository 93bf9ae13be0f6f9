import { axisHypotheses, repeatedAxis } from "./axes.js";
import { stoppedEarly } from "./early-stop.js";
import { factorHypotheses } from "./factors.js";
import type { Hypothesis } from "./hypothesis.js";
import { otherProblemHypotheses } from "./other-problem.js";
import { plainHypotheses } from "./plain-sight.js";
import { projectionHypotheses } from "./projection.js";
import { narrowType, onePass, roundedOutput } from "./rounding.js";
import { thresholdHypotheses, zeroVarianceHypotheses } from "./special-data.js";

/**
 * In the order in which they are tried. A threshold comes early, because below it a subject may do
 * exactly what another hypothesis predicts; causes that only fit a pattern come last.
 */
export const hypotheses: readonly Hypothesis[] = [
  ...plainHypotheses,
  ...factorHypotheses,
  ...projectionHypotheses,
  roundedOutput,
  ...thresholdHypotheses,
  ...otherProblemHypotheses,
  ...axisHypotheses,
  onePass,
  stoppedEarly,
  narrowType,
  repeatedAxis,
  ...zeroVarianceHypotheses,
];
