/** From a run's many failures to a few causes. Failures are merged only on evidence. */
import type { Request } from "../../core/contract.js";
import type { Harm } from "../../core/report.js";
import { mostHarmfulFirst } from "../../core/tiers.js";
import { wordsOf, type Wording } from "../diagnosis/hypothesis.js";
import { isClear, occurrencesIn, type Occurrence } from "../diagnosis/occurrence.js";
import type { Predictions } from "../diagnosis/predictions.js";
import { symptomsOf } from "../diagnosis/symptom.js";
import type { Experiment } from "../experiments/experiment.js";
import { cellCount } from "../run/cells.js";
import { withoutFringes } from "./fringe.js";
import { groupsOf, type Origin } from "./groups.js";
import type { JudgedCase } from "./results.js";

export interface FoundCause extends Origin {
  /** Where it does its worst harm, in the mildest tier. */
  example: Occurrence;
  /** Failures that are counted with it, but are no evidence of what it is. */
  fringe?: Occurrence[];
  /** Failures on the inputs of its experiments. */
  met?: Occurrence[];
  diagnosis: Wording | null;
  onset?: { words: string; harm: Harm };
  /** Set where the example passes in a fresh process; `earlierCalls` make it fail again. */
  stateful?: { earlierCalls?: Request[] };
}

/** Too few components do more harm than too many. */
export const losesVariance = ({ root: { part, evidence }, problem }: Occurrence): boolean =>
  part === "count" && evidence.kept < problem.k;

/** After another defect's wrong figures, a harm may be far worse than this defect would do alone. */
export const isUnaided = ({ root }: Occurrence): boolean => root.upstream.length === 0;

/** Those that pass a test or, if none does, all. */
export const preferring = <T>(test: (each: T) => boolean, all: T[]): T[] =>
  all.some(test) ? all.filter(test) : all;

export const bestExampleFirst = (a: Occurrence, b: Occurrence): number =>
  mostHarmfulFirst(a, b) ||
  Number(losesVariance(b)) - Number(losesVariance(a)) ||
  Number(b.isAlone) - Number(a.isAlone) ||
  Number(isClear(b)) - Number(isClear(a)) ||
  cellCount(a.problem.request) - cellCount(b.problem.request);

const bestOf = (members: Occurrence[]): Occurrence =>
  preferring(isUnaided, members).reduce((a, b) => (bestExampleFirst(b, a) < 0 ? b : a));

/** One cause for each hypothesis. Two forms of one mistake have the same words, and are one cause. */
function predictedCauses(occurrences: Occurrence[], predictions: Predictions): FoundCause[] {
  const causes = new Map<string, FoundCause>();
  for (const prediction of new Set(occurrences.flatMap((each) => each.prediction ?? []))) {
    const members = occurrences.filter((each) => each.prediction === prediction);
    const shown = members.flatMap(({ symptoms }) =>
      symptoms.filter((each) => predictions.shows(each)),
    );
    const diagnosis = wordsOf(prediction.hypothesis, [...prediction.witnesses, ...shown]);
    const all = [...(causes.get(diagnosis.cause)?.members ?? []), ...members];
    // The example must bear the diagnosis out, and not merely fit it.
    const telling = preferring(({ root }) => predictions.shows(root), all);
    causes.set(diagnosis.cause, {
      members: all,
      example: bestOf(telling),
      diagnosis,
    });
  }
  return [...causes.values()];
}

/** @param experiment absent where there is only a stored result, and no subject to ask */
export async function findCauses(
  failing: JudgedCase[],
  predictions: Predictions,
  experiment?: Experiment,
): Promise<FoundCause[]> {
  const replies = failing.map(symptomsOf);
  await predictions.seekAmong(replies.flat());

  async function sorted(): Promise<[all: Occurrence[], unpredicted: Origin[]]> {
    const all = replies.flatMap((symptoms) => occurrencesIn(symptoms, predictions));
    const unpredicted = all.filter(({ prediction }) => !prediction);
    return [all, await groupsOf(unpredicted, predictions, experiment)];
  }
  let [occurrences, groups] = await sorted();

  // A hypothesis that was lost among the failures of another defect may stand out in its own group.
  const before = predictions.count;
  for (const { members } of groups.length > 1 ? groups : []) {
    const roots = members.map(({ root }) => root);
    await predictions.seekAmong(replies.flat(), roots);
  }
  if (predictions.count > before) [occurrences, groups] = await sorted();

  const unexplained = groups.map((group) => ({
    ...group,
    example: bestOf(group.members),
    diagnosis: null,
  }));
  const causes = [...predictedCauses(occurrences, predictions), ...unexplained];
  return withoutFringes(causes, predictions, experiment);
}
