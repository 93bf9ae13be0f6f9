/** All that experiments add to a cause: a plain counterexample, its onset, what it needs, and why. */
import { mostHarmfulFirst } from "../../core/tiers.js";
import type { Problem } from "../../spec/problem.js";
import { descriptionOf, wrongPreparation } from "../diagnosis/description.js";
import type { Wording } from "../diagnosis/hypothesis.js";
import { isClear, recogniser, type Occurrence } from "../diagnosis/occurrence.js";
import type { Predictions } from "../diagnosis/predictions.js";
import { evenly } from "../diagnosis/seeds.js";
import { conditionsOf } from "../experiments/conditions.js";
import { declarationFor } from "../experiments/declarations.js";
import { Experiment } from "../experiments/experiment.js";
import { mechanismOf, type Inquiry } from "../experiments/mechanisms.js";
import { erratic, mostLike, needsOf, probeOf } from "../experiments/needs.js";
import { OnsetSearch } from "../experiments/onset.js";
import type { Harness } from "../run/harness.js";
import { bestExampleFirst, isUnaided, preferring, type FoundCause } from "./causes.js";
import { absorb } from "./fringe.js";
import { plainestExample } from "./example.js";
import { telling } from "./groups.js";
import { titleOf } from "./observation.js";
import type { JudgedCase } from "./results.js";
import { withState } from "./state.js";

/** For all the experiments on one cause, in small requests. */
const EFFORT = 6000;

export interface Means {
  harness: Harness;
  predictions: Predictions;
  /** Every cause of the run. */
  causes: FoundCause[];
  /** Some inputs that broke no law. */
  passing: JudgedCase[];
  /** The input of a replay is shown as it is. */
  keepsInput: boolean;
}

/** A declaration that changes the truth costs a proof for each reply that it is tried on. */
const MOST_REPROVEN = 200;

const ONLY_WHEN = {
  id: "only-when",
  remedy: "Look at the code that only such an input reaches.",
} as const;

/** The inputs that an onset or a condition must hold for. */
const problemsOf = (example: Occurrence, { members }: FoundCause): Problem[] =>
  [example, ...preferring(isUnaided, members)].map(({ problem }) => problem);

async function diagnosisOf(
  cause: FoundCause,
  inquiry: Inquiry,
  { harness, passing }: Means,
): Promise<Wording | null> {
  const { example, members, experiment } = inquiry;
  const found =
    cause.diagnosis ??
    (await mechanismOf(inquiry)) ??
    descriptionOf(members) ??
    wrongPreparation(example, members);
  const problems = problemsOf(example, cause);
  const conditions = await conditionsOf(inquiry, problems, passing, found?.cause);
  if (!found && conditions.length === 0) return null;

  const stated: Wording = found ?? { ...ONLY_WHEN, cause: titleOf(example.sole) };
  const failures = [example, ...evenly(cause.members, stated.unless ? MOST_REPROVEN : Infinity)];
  const declaration = declarationFor(stated, {
    subject: experiment.subject,
    laws: harness.laws,
    failures,
    others: passing,
  });
  return {
    id: stated.id,
    cause: [stated.cause, ...conditions].join(" "),
    remedy: declaration ? `${stated.remedy} ${declaration}` : stated.remedy,
  };
}

async function inquire(cause: FoundCause, means: Means): Promise<FoundCause> {
  const { harness, predictions, causes, keepsInput } = means;
  const experiment = new Experiment(harness, EFFORT);
  const recognise = recogniser([cause.example, ...cause.members], predictions);
  const met: Occurrence[] = [];
  const probe = probeOf(experiment, recognise, met);
  const plainest = async (example: Occurrence): Promise<Occurrence> =>
    keepsInput ? example : plainestExample({ ...cause, example }, met, recognise, means);

  // A defect that needs a large table is cut down by the search for its onset.
  const search = new OnsetSearch(probe, experiment);
  const inSize = await search.inSize(cause.example);
  const shrunk = await plainest(cause.example);

  // No experiment means anything on a subject that may answer otherwise the next time.
  const checked = await withState({ ...cause, example: shrunk }, cause.example, harness);
  if (checked.stateful || cause.needs?.includes(erratic)) return checked;
  const { example } = checked;

  const problems = problemsOf(example, cause);
  const onset = inSize?.words(problems) ? inSize : await search.inScale(example);
  const words = onset?.words(problems);

  const members = preferring(isClear, cause.members);
  const suspected =
    cause.needs ?? (await needsOf(example, mostLike(example, members), probe, experiment));
  const needs = suspected.filter((trait) => members.every(({ problem }) => trait.has(problem)));
  const kin = causes
    .filter((other) => other !== cause && !other.diagnosis && other.example.stage === example.stage)
    .map((other) => telling(other.needs));

  const diagnosis = await diagnosisOf(
    cause,
    { example, members, needs, onset, kin, probe, experiment },
    means,
  );
  // An experiment may have found the defect on a more ordinary input than the run did.
  const isOutdone = met.some((each) => mostHarmfulFirst(each, example) < 0);
  return {
    ...cause,
    example: isOutdone ? await plainest(example) : example,
    met: keepsInput ? [] : met,
    diagnosis,
    onset: onset && words ? { words, harm: onset.harm } : undefined,
  };
}

/** It names at most what sets the defect off. */
const isVague = ({ diagnosis }: FoundCause): boolean =>
  [undefined, "only-when", "absolute-threshold", "zero-variance"].includes(diagnosis?.id);

/** Nothing is known of what sets it off, so that may be what sets off another. */
const isBare = ({ diagnosis, onset, needs }: FoundCause): boolean =>
  !diagnosis && !onset && telling(needs).length === 0;

const lookOf = ({ example }: FoundCause): string =>
  `${titleOf(example.sole)} ${example.root.breaches[0].law.id}`;

/** Causes that nothing tells apart in the end are one. */
function areOne(a: FoundCause, b: FoundCause): boolean {
  if (a.stateful || b.stateful) return Boolean(a.stateful && b.stateful);
  if (a.example.prediction || b.example.prediction || a.example.stage !== b.example.stage)
    return false;
  if (!isVague(a) || !isVague(b)) return a.diagnosis?.id === b.diagnosis?.id;
  if ((isBare(a) || isBare(b)) && lookOf(a) === lookOf(b)) return true;
  if (a.diagnosis?.cause !== b.diagnosis?.cause) return false;
  return a.diagnosis !== null || !a.onset || !b.onset || a.onset.words === b.onset.words;
}

/** @param onCause is told how many have been done */
export async function inquireIntoEach(
  means: Means,
  onCause: (done: number) => void,
): Promise<FoundCause[]> {
  const found: FoundCause[] = [];
  for (const [done, cause] of means.causes.entries()) {
    onCause(done);
    found.push(await inquire(cause, means));
  }

  // Of those that are merged, the first is shown.
  const undiagnosed = ({ diagnosis }: FoundCause): number => Number(!diagnosis);
  found.sort(
    (a, b) =>
      mostHarmfulFirst(a.example, b.example) ||
      undiagnosed(a) - undiagnosed(b) ||
      bestExampleFirst(a.example, b.example),
  );
  const merged: FoundCause[] = [];
  for (const cause of found) {
    const same = merged.find((each) => areOne(each, cause));
    if (!same) {
      merged.push(cause);
      continue;
    }
    absorb(same, cause);
    if (same.onset?.words !== cause.onset?.words) same.onset = undefined;
  }
  return merged;
}
