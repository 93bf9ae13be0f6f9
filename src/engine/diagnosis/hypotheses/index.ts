import type { Hypothesis } from "../hypothesis.js";
import { FIT, type Symptom } from "../symptom.js";
import { axes, roughAxes } from "./axes.js";
import { centring } from "./centring.js";
import { withConstants } from "./constants.js";
import { figures, roughFigures } from "./figures.js";
import { inverses } from "./inverse.js";
import { kernel } from "./kernel.js";
import { options } from "./options.js";
import { outputs } from "./outputs.js";
import { projection, roughProjection } from "./projection.js";
import { reading } from "./reading.js";
import { rounding } from "./rounding.js";
import { scaling } from "./scaling.js";
import { variances } from "./variances.js";

/** The law itself observes this. */
const mutation: Hypothesis = {
  weigh: ({ part }) => (part === "input-unchanged" ? "shown" : "refuted"),
  wording: {
    id: "input-mutated",
    cause: "The caller's input is mutated: it is overwritten in place.",
    remedy: "Copy the rows before centring, scaling or decomposing them.",
  },
};

/** A mistake in the data is looked for where it first shows. */
const ofData = ({ part }: Symptom): Hypothesis[] =>
  FIT.includes(part) ? [...options, ...centring, ...scaling, ...reading] : [];

/** Of two that predict the same replies the earlier is named, so the more telling come first. */
export const hypothesesFor = (symptom: Symptom): Hypothesis[] => [
  mutation,
  ...variances,
  ...axes,
  ...projection,
  ...inverses,
  ...outputs,
  ...ofData(symptom),
  ...kernel,
  ...figures,
  ...rounding,
  ...withConstants(symptom),
];

/** These only describe the error, with numbers that are read off each reply anew. */
export const descriptions: Hypothesis[] = [...roughAxes, ...roughProjection, ...roughFigures];
