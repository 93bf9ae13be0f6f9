/** One defect at work on one input: the symptom where it begins, and those that come of that one. */
import { worstOf } from "../../core/harms.js";
import type { Harm, Tier } from "../../core/report.js";
import type { Problem } from "../../spec/problem.js";
import { tierOf } from "../../spec/tier.js";
import type { JudgedCase } from "../findings/results.js";
import type { Predictions } from "./predictions.js";
import type { Prediction } from "./trial.js";
import { standing } from "./standing.js";
import { FIT, symptomsOf, type Symptom } from "./symptom.js";

export interface Occurrence {
  judged: JudgedCase;
  problem: Problem;
  root: Symptom;
  /** The root first. */
  symptoms: Symptom[];
  /** Those of them to which no other defect adds. */
  sole: Symptom[];
  prediction?: Prediction;
  /** Where in a PCA it begins. Two occurrences can be of one defect only if this is the same. */
  stage: string;
  harm: Harm;
  tier: Tier;
  /** No other defect shows on this input. */
  isAlone: boolean;
}

/** An error that is near its bound comes and goes with any change, and so tells nothing. */
export const isClear = ({ root }: Occurrence): boolean => root.ratio > 30;

export const lawsIn = ({ symptoms }: Occurrence): string[] =>
  symptoms.flatMap(({ breaches }) => breaches.map(({ law }) => law.id));

/** Refusals are alike if they differ only in the numbers that they quote. */
function stageOf({ part, evidence: { answer } }: Symptom): string {
  if (FIT.includes(part)) return "fit";
  if (part !== "answers") return part;
  return (
    answer.breakdown?.kind ??
    (answer.error ?? "").replace(/[^\p{L}]+(?:e[^\p{L}]+)*/gu, " ").slice(0, 80)
  );
}

/** One component too many may be a null axis that nobody asked for, and what is wrong with it starts there. */
function surplusBehind(symptom: Symptom, symptoms: Symptom[]): Symptom | undefined {
  const { problem, kept, bounds } = symptom.evidence;
  const isOfForm = ["orthonormality", "well-formed"].includes(symptom.breaches[0].law.id);
  const hasSurplus = kept > problem.k && !bounds.isClear(problem.variance(kept - 1));
  return isOfForm && hasSurplus ? symptoms.find(({ part }) => part === "count") : undefined;
}

export function occurrencesIn(symptoms: Symptom[], predictions: Predictions): Occurrence[] {
  const roots = new Map<Symptom, Symptom>();
  for (const symptom of symptoms) {
    const prediction = predictions.of(symptom);
    const origin = prediction
      ? symptoms.find((each) => predictions.of(each) === prediction)
      : standing(symptom) === "own"
        ? surplusBehind(symptom, symptoms)
        : roots.get(symptom.upstream[0]);
    roots.set(symptom, origin || symptom);
  }
  for (const [symptom, root] of roots) roots.set(symptom, roots.get(root) ?? root);
  const distinct = [...new Set(roots.values())];
  return distinct.map((root) => {
    const own = [root, ...symptoms.filter((each) => each !== root && roots.get(each) === root)];
    const prediction = predictions.of(root);
    // What a known mistake does not predict may be another defect's doing.
    const isSure = (each: Symptom): boolean =>
      own.includes(each) &&
      (!prediction || standing(each) !== "doubtful" || predictions.of(each) === prediction);
    const sole = own.filter((each) => each === root || [each, ...each.upstream].every(isSure));
    const { judged, evidence } = root;
    return {
      judged,
      problem: evidence.problem,
      root,
      symptoms: own,
      sole,
      prediction,
      stage: stageOf(root),
      harm: worstOf(sole.map(({ harm }) => harm)) as Harm,
      tier: tierOf(evidence.problem),
      isAlone: symptoms.every(isSure),
    };
  });
}

/** Looks for one defect on another input: undefined where something else keeps it from being seen. */
export type Recognise = (judged: JudgedCase | undefined) => Occurrence | false | undefined;

/** Tells whether an input fails in the way in which these do. */
export function recogniser(known: Occurrence[], predictions: Predictions): Recognise {
  const [by, stages] = [
    new Set(known.map((each) => each.prediction)),
    new Set(known.map((each) => each.stage)),
  ];
  const {
    part,
    breaches: [{ law }],
  } = known[0].root;
  return (judged) => {
    if (!judged) return undefined;
    const symptoms = symptomsOf(judged);
    const found = occurrencesIn(symptoms, predictions);
    const alike = found.find(
      ({ prediction, stage }) => by.has(prediction) && (prediction || stages.has(stage)),
    );
    // Where the same part is wrong for another reason, this defect may well be there too.
    const isMasked = (each: Symptom): boolean =>
      each.part === part &&
      (predictions.of(each) ? by.has(undefined) : ["doubtful", "unknown"].includes(standing(each)));
    const isHidden =
      !judged.isReadable || judged.blocked.includes(law.id) || symptoms.some(isMasked);
    return alike ?? (isHidden ? undefined : false);
  };
}
