/** All that experiments add to a cause: a plain counterexample, its onset, what it needs, and why. */
import { mostHarmfulFirst } from "../../core/tiers.js";
import { tierOf, tiersOf } from "../../spec/tier.js";
import { descriptions } from "../diagnosis/hypotheses/index.js";
import { wordsOf, type Wording } from "../diagnosis/hypothesis.js";
import { recogniser, type Occurrence, type Recognise } from "../diagnosis/occurrence.js";
import type { Predictions } from "../diagnosis/predictions.js";
import { evenly, pathOf } from "../diagnosis/seeds.js";
import { standing } from "../diagnosis/standing.js";
import { declarationFor } from "../experiments/declarations.js";
import { Experiment } from "../experiments/experiment.js";
import { mechanismOf } from "../experiments/mechanisms.js";
import { erratic, mostLike, needsOf, probeOf, probeWithout } from "../experiments/needs.js";
import { OnsetSearch } from "../experiments/onset.js";
import { shapeNeeded } from "../experiments/shapes.js";
import type { Trait } from "../experiments/traits.js";
import type { Harness } from "../run/harness.js";
import { shrink } from "../run/shrink.js";
import { bestExampleFirst, isClear, losesVariance, type FoundCause } from "./causes.js";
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

/** Whether another failure is as good an example of a cause: as harmful, as ordinary, and not another's. */
function exampleTest(
  cause: FoundCause,
  { predictions, causes }: Means,
): (other: Occurrence, present: Occurrence) => boolean {
  const rivals = causes.filter((each) => each !== cause).flatMap(({ needs = [] }) => needs);
  return (other, present) =>
    mostHarmfulFirst(other, present) <= 0 &&
    tiersOf(other.problem).every((tier) => tiersOf(present.problem).includes(tier)) &&
    (losesVariance(other) || !losesVariance(present)) &&
    (other.isAlone || !present.isAlone) &&
    (isClear(other) || !isClear(present)) &&
    (predictions.shows(other.root) || !predictions.shows(present.root)) &&
    (cause.needs ?? []).every((trait) => trait.has(other.problem)) &&
    rivals.every((trait) => !trait.has(other.problem) || trait.has(present.problem));
}

async function plainest(
  start: Occurrence,
  isAsGood: ReturnType<typeof exampleTest>,
  recognise: Recognise,
  harness: Harness,
): Promise<Occurrence> {
  let example = start;
  await shrink(start.judged, harness, (judged) => {
    const found = recognise(judged);
    if (found && isAsGood(found, example)) example = found;
    return example === found;
  });
  return example;
}

/** A description that nearly every clear failure bears out. */
function descriptionOf(members: Occurrence[]): Wording | undefined {
  const roots = evenly(members, 30).map(({ root }) => root);
  const found = descriptions.find((hypothesis) => {
    const supports = roots.map((root) => hypothesis.weigh(root));
    const howMany = (support: string): number => supports.filter((each) => each === support).length;
    return 2 * howMany("shown") > roots.length && 4 * howMany("refuted") <= roots.length;
  });
  return (
    found &&
    wordsOf(
      found,
      roots.filter((root) => found.weigh(root) === "shown"),
    )
  );
}

/** Where a wrong mean or scale accounts for all else, the search can stop there. */
function wrongPreparation(example: Occurrence, members: Occurrence[]): Wording | undefined {
  const { root, symptoms } = example;
  const isExplained = ({ isAlone, symptoms: [first, ...rest] }: Occurrence): boolean =>
    isAlone && first.part === root.part && rest.every((each) => standing(each) !== "doubtful");
  const isShown = symptoms.some((each) => standing(each) === "follows");
  if (
    !["mean", "scale"].includes(root.part) ||
    !isShown ||
    ![example, ...members].every(isExplained)
  )
    return undefined;
  return {
    id: root.part === "mean" ? "wrong-mean" : "wrong-scale",
    cause: `The ${root.part} is wrong, and the other figures are right for that ${root.part}.`,
    remedy: `Look only at how \`${root.part}\` is computed.`,
  };
}

/** Whether an input with the same options passed, although the hypothesis predicts a failure there too. */
function sparesSome({ prediction, root, problem }: Occurrence, passing: JudgedCase[]): boolean {
  return passing
    .filter(
      ({ evidence }) =>
        pathOf(evidence.problem) === pathOf(problem) &&
        tierOf(evidence.problem) === "everyday" &&
        evidence.bounds.truncation === 0,
    )
    .some(
      (judged) =>
        prediction?.hypothesis.weigh({
          ...root,
          judged,
          evidence: judged.evidence,
          upstream: [],
          ratio: 1,
        }) === "refuted",
    );
}

const ONLY_WHEN = {
  id: "only-when",
  remedy: "Look at the code that only such an input reaches.",
} as const;

async function inquire(cause: FoundCause, means: Means): Promise<FoundCause> {
  const { harness, predictions, keepsInput } = means;
  const experiment = new Experiment(harness, EFFORT);
  const recognise = recogniser([cause.example, ...cause.members], predictions);
  const probe = probeOf(experiment, recognise);
  const isAsGood = exampleTest(cause, means);

  // A defect that needs a large table is cut down by the search for its onset.
  const search = new OnsetSearch(probe, experiment);
  const inSize = await search.inSize(cause.example);
  const [start] = [
    cause.example,
    ...search.found.filter((each) => isAsGood(each, cause.example)),
  ].sort(bestExampleFirst);
  // A harm that was seen on an extreme input may reach everyday ones, once that is made ordinary.
  const extreme = cause.members.filter(
    (each) =>
      start.tier === "degenerate" &&
      each.tier === "extreme" &&
      each.harm === start.harm &&
      !tiersOf(each.problem).includes("degenerate") &&
      predictions.shows(each.root) === predictions.shows(start.root),
  );
  const ends: Occurrence[] = [];
  for (const each of keepsInput ? [] : [start, ...extreme.sort(bestExampleFirst).slice(0, 1)])
    ends.push(await plainest(each, isAsGood, recognise, harness));
  const [shrunk = cause.example] = ends.sort(bestExampleFirst);

  const checked = await withState({ ...cause, example: shrunk }, cause.example, harness);
  if (checked.stateful || cause.needs?.includes(erratic)) return checked;
  const { example } = checked;

  const members = cause.members.some(isClear) ? cause.members.filter(isClear) : cause.members;
  const failures = [example, ...cause.members].map(({ problem }) => problem);
  const onset = inSize?.words(failures) ? inSize : await search.inScale(example);
  const words = onset?.words(failures);

  const suspected =
    cause.needs ?? (await needsOf(example, mostLike(example, members), probe, experiment));
  const needs = suspected.filter((trait) => members.every(({ problem }) => trait.has(problem)));
  const cures: Trait[] = [];
  for (const trait of needs) {
    if (
      trait.cure &&
      trait.has(example.problem) &&
      (await probeWithout(trait, example.problem, probe)) === false
    )
      cures.push(trait);
  }
  const shape = await shapeNeeded(example, failures, probe, experiment);

  const kin = means.causes
    .filter((other) => other !== cause && !other.diagnosis && other.example.stage === example.stage)
    .map((other) => telling(other.needs));
  const found =
    cause.diagnosis ??
    (await mechanismOf({ example, members, needs, onset, kin, probe, experiment })) ??
    descriptionOf(members) ??
    wrongPreparation(example, members);

  // A condition that the diagnosis names already is not said twice.
  const isOfOneKernel = needs.some(({ id }) => id === "rbf" || id === "polynomial");
  const unsaid = cures.filter(
    ({ id, named }) => !named?.test(found?.cause ?? "") && !(id === "kernel" && isOfOneKernel),
  );
  const conditions = [
    shape && `It happens only when ${shape}.`,
    unsaid.length > 0 && `The same input passes ${unsaid.map(({ cure }) => cure).join(", or ")}.`,
  ].filter(Boolean);
  if (conditions.length === 0 && !words && sparesSome(example, means.passing))
    conditions.push("It does not happen on every input.");
  const stated =
    found ?? (conditions.length > 0 ? { ...ONLY_WHEN, cause: titleOf(example.sole) } : undefined);

  const replies = {
    subject: experiment.subject,
    laws: harness.laws,
    failures: [example, ...evenly(cause.members, stated?.unless ? 200 : Infinity)],
    others: means.passing,
  };
  const diagnosis = stated && {
    id: stated.id,
    cause: [stated.cause, ...conditions].join(" "),
    remedy: [stated.remedy, declarationFor(stated, replies) ?? []].flat().join(" "),
  };
  return {
    ...cause,
    example,
    diagnosis: diagnosis ?? null,
    onset: onset && words ? { words, harm: onset.harm } : undefined,
  };
}

/** Causes that nothing tells apart in the end are one. */
function areOne(a: FoundCause, b: FoundCause): boolean {
  if (a.stateful || b.stateful) return Boolean(a.stateful && b.stateful);
  if (a.example.prediction || b.example.prediction || a.example.stage !== b.example.stage)
    return false;
  // These name only what sets a defect off, so they must agree on that too.
  const isVague = [undefined, "only-when", "absolute-threshold", "zero-variance"].includes(
    a.diagnosis?.id,
  );
  const isAlike =
    a.diagnosis?.cause === b.diagnosis?.cause &&
    (a.diagnosis !== null || !a.onset || !b.onset || a.onset.words === b.onset.words);
  return isVague ? isAlike : a.diagnosis?.id === b.diagnosis?.id;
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
  const merged: FoundCause[] = [];
  for (const cause of found.sort(
    (a, b) => Number(!a.diagnosis) - Number(!b.diagnosis) || bestExampleFirst(a.example, b.example),
  )) {
    const same = merged.find((each) => areOne(each, cause));
    if (!same) merged.push(cause);
    else
      Object.assign(same, {
        onset: same.onset?.words === cause.onset?.words ? same.onset : undefined,
        fringe: [same.fringe ?? [], cause.members, cause.fringe ?? []].flat(),
      });
  }
  return merged;
}
