/** Weights, a given mean or `center: false` are passed over, or misread. */
import type { OptionName } from "../../../core/features.js";
import { featuresIn } from "../../../spec/features.js";
import { where, type Hypothesis, type Wording } from "../hypothesis.js";
import { mapped, meansOf } from "../retrace/cells.js";
import { ownMean } from "../retrace/steps.js";
import type { Changes } from "../retrace/trace.js";
import { supportOfSteps } from "../support.js";
import { symptomsOf, type Symptom } from "../symptom.js";
import { otherData } from "./other-data.js";

/** It must fit the mean, the axes and the variances too, since a slip in only one step looks the same in that step. */
function under(option: OptionName, changes: Changes, wording: Wording): Hypothesis {
  function fitsAll(symptom: Symptom): boolean {
    const symptoms = symptomsOf(symptom.judged);
    return (["mean", "components", "variances"] as const)
      .filter((field) => symptom.evidence.has(field))
      .every((field) => {
        const own = symptoms.find(({ part }) => part === field) ?? symptom;
        return supportOfSteps({ ...own, upstream: [] }, changes, field) !== "refuted";
      });
  }
  return where(
    (symptom) => featuresIn(symptom.evidence.options).includes(option) && fitsAll(symptom),
    otherData(changes, wording),
  );
}

export const options: Hypothesis[] = [
  under(
    "center",
    { mean: ownMean },
    {
      id: "option-ignored",
      cause: "The option `center: false` is ignored: the data is centred all the same.",
      remedy: "Leave the mean in, both when fitting and when projecting.",
    },
  ),
  under(
    "mean",
    { mean: ownMean },
    {
      id: "option-ignored",
      cause: "The option `mean` is ignored: the data is centred on its own mean.",
      remedy: "Subtract the point that is given.",
    },
  ),
  under(
    "weights",
    { weights: () => undefined },
    {
      id: "option-ignored",
      cause: "The option `weights` is ignored: every row counts once.",
      remedy: "Centre on the weighted mean, and multiply each row by the root of its weight.",
    },
  ),
  under(
    "weights",
    { mean: ({ rows }) => meansOf(rows) },
    {
      id: "wrong-mean",
      cause: "The mean leaves the weights out.",
      remedy: "Centre on Σwx/Σw.",
    },
  ),
  under(
    "weights",
    {
      weigh:
        ({ weights = [] }) =>
        (rows) =>
          mapped(rows, (x, i) => x * weights[i]),
    },
    {
      id: "wrong-power",
      cause: "Each row counts with the square of its weight.",
      remedy: "Multiply each row by the root of its weight, since the rows are squared afterwards.",
    },
  ),
];
