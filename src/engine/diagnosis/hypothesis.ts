/** A possible cause that predicts what a subject returns. */
import type { Description } from "../../core/contract.js";
import type { DiagnosisId } from "../../core/diagnoses.js";
import type { Diagnosis } from "../../core/report.js";
import type { Changes } from "./retrace/trace.js";
import { supportOfFigures, supportOfSteps, type Distortion, type Support } from "./support.js";
import type { Part, Symptom } from "./symptom.js";

export interface Wording extends Diagnosis {
  id: DiagnosisId;
  /** A declaration under which this would be no fault. It is offered only once it has been tried. */
  unless?: Partial<Description>;
}

export interface Hypothesis {
  weigh(symptom: Symptom): Support;
  /** What to say, given the symptoms that show it. */
  wording: Wording | ((shown: Symptom[]) => Wording);
  /** The steps that it replaces, if it is of that kind. Another mistake may be made on top of them. */
  changes?: Changes;
  /** It fits any one reply easily: a constant is read off the reply, or it predicts only a count. */
  pliable?: boolean;
  /** Far from its constant, an added one and a floor look alike. In data of about this spread they do not. */
  tellingSpread?: number;
}

export const wordsOf = ({ wording }: Hypothesis, shown: Symptom[]): Wording =>
  typeof wording === "function" ? wording(shown) : wording;

/** Some steps are taken wrongly. */
export const wrongStep = (changes: Changes, wording: Hypothesis["wording"]): Hypothesis => ({
  weigh: (symptom) => supportOfSteps(symptom, changes),
  changes,
  wording,
});

/** The steps are right, and then the figures are changed. */
export const wrongFigures = (distort: Distortion, wording: Hypothesis["wording"]): Hypothesis => ({
  weigh: (symptom) => supportOfFigures(symptom, distort),
  wording,
});

/** The same hypothesis, for just the symptoms that meet a test. */
export const where = (
  applies: (symptom: Symptom) => unknown,
  hypothesis: Hypothesis,
): Hypothesis => ({
  ...hypothesis,
  weigh: (symptom) => (applies(symptom) ? hypothesis.weigh(symptom) : "refuted"),
});

export const about = (parts: Part[], hypothesis: Hypothesis): Hypothesis =>
  where(({ part }) => parts.includes(part), hypothesis);

/** "`scores` and `newScores`" */
export const partsIn = (symptoms: Symptom[]): string =>
  new Intl.ListFormat("en").format([...new Set(symptoms.map(({ part }) => `\`${part}\``))]);
