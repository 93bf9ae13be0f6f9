/**
 * A defect does not look the same on every input. Where a variance vanishes or a number overflows,
 * its prediction breaks down, or a later part is the first to leave its bound. That is no second cause.
 */
import { mostSeriousFirst } from "../../core/tiers.js";
import { isClear, lawsIn, occurrencesIn, type Occurrence } from "../diagnosis/occurrence.js";
import type { Predictions } from "../diagnosis/predictions.js";
import { evenly, isMisleading, isOrdinary } from "../diagnosis/seeds.js";
import { reaches, sourcesOf, symptomsOf } from "../diagnosis/symptom.js";
import type { Experiment } from "../experiments/experiment.js";
import { fresh, blueprintOf } from "../experiments/fresh.js";
import { missingCell, plainerThan, TRAITS, type Trait } from "../experiments/traits.js";
import type { FoundCause } from "./causes.js";
import { agree, telling } from "./groups.js";

const TRIED = 3;

export function absorb(host: FoundCause, { members, fringe = [] }: FoundCause): void {
  host.fringe = [...(host.fringe ?? []), ...members, ...fringe];
}

/** The other defects that show once an input is rid of what sets it apart. */
async function behind(
  { problem, root }: Occurrence,
  needs: Trait[],
  predictions: Predictions,
  experiment: Experiment,
): Promise<Occurrence[]> {
  const { n, d } = problem;
  const blueprint = {
    ...blueprintOf(problem),
    spread: 1,
    offset: 2,
    d: Math.max(d, 2),
    n: n + (n < d ? 0 : 2),
  };
  const inputs = [
    ...needs.filter((trait) => trait.has(problem)).flatMap((trait) => plainerThan(problem, trait)),
    fresh({ ...blueprint, k: Math.min(blueprint.k, n - 1) }, 0, experiment.subject),
  ];
  const found: Occurrence[] = [];
  for (const input of inputs) {
    const judged = await experiment.run(input);
    if (judged) found.push(...occurrencesIn(symptomsOf(judged), predictions));
  }
  return found.filter((other) => reaches(other.root.part, root.part));
}

/** Whether the other cause, with the same needs, spoils this one's part far more often than it fails first. */
function spillsOver({ members, needs }: FoundCause, other: FoundCause): boolean {
  const parts = new Set(members.map(({ root }) => root.part));
  const spoiling = other.members.filter(({ symptoms }) =>
    symptoms.some(({ part }) => parts.has(part)),
  );
  if (2 * members.length > spoiling.length) return false;
  if (other.diagnosis) {
    const shared = TRAITS.filter((trait) =>
      other.members.every(({ problem }) => trait.has(problem)),
    );
    return (
      shared.length > 0 &&
      shared.every((trait) => members.every(({ problem }) => trait.has(problem)))
    );
  }
  return agree(needs, other.needs);
}

/** A prediction holds on ordinary inputs, and says which laws fail. Failures that go against that are another defect's. */
function mayBeBreakdown({ members, needs }: FoundCause, predicted: Occurrence[]): boolean {
  // A missing cell reaches other code, and strains no arithmetic.
  if (needs?.includes(missingCell) && members.length >= TRIED) return false;
  const laws = new Set(predicted.flatMap(lawsIn));
  const telling = members.filter(
    (each) => isOrdinary(each.root) && !isMisleading(each.root) && isClear(each),
  );
  const strange = members.filter(({ root }) => !laws.has(root.breaches[0].law.id));
  return telling.length < TRIED && 2 * strange.length < members.length;
}

/** Batches that truncate widen the bounds, and a shut gate stops the laws, so an earlier mistake goes unseen. */
const isVeiled = ({ members }: FoundCause, { example }: FoundCause): boolean =>
  members.every(
    ({ root }) =>
      (root.evidence.bounds.truncation > 0 || (root.part === "count" && !root.judged.isReadable)) &&
      sourcesOf(root.part).includes(example.root.part),
  );

/** Two hypotheses that both predict many of the same replies are two views of one mistake. */
function areConfusable(a: FoundCause, b: FoundCause): boolean {
  const showsMany = ({ example: { prediction } }: FoundCause, { members }: FoundCause): boolean => {
    const some = evenly(members, 40);
    return (
      5 * some.filter(({ root }) => prediction?.hypothesis.weigh(root) === "shown").length >
      some.length
    );
  };
  const isAlike =
    a.diagnosis !== null &&
    a.diagnosis.id === b.diagnosis?.id &&
    a.example.stage === b.example.stage;
  return isAlike && (showsMany(a, b) || showsMany(b, a));
}

/** The predicted cause that most of a few of this one's inputs show, once they are made ordinary. */
async function hiddenBehind(
  cause: FoundCause,
  hosts: FoundCause[],
  predictions: Predictions,
  experiment?: Experiment,
): Promise<FoundCause | undefined> {
  const suspects = hosts.filter((host) => host.diagnosis && mayBeBreakdown(cause, host.members));
  if (!experiment || suspects.length === 0) return undefined;
  const seen: Occurrence[][] = [];
  for (const member of evenly(cause.members, TRIED))
    seen.push(await behind(member, telling(cause.needs), predictions, experiment));

  return suspects.find(({ members }) => {
    const own = new Set(members.map(({ prediction }) => prediction));
    const showing = seen.filter((found) => found.some(({ prediction }) => own.has(prediction)));
    return 2 * showing.length > seen.length;
  });
}

/** Those that may take a cause in: it has no diagnosis, is no more serious, and seldom shows beside them. */
function possibleHosts(cause: FoundCause, others: FoundCause[]): FoundCause[] {
  const inputs = new Set(cause.members.map(({ judged }) => judged));
  const mayHost = ({ example, members }: FoundCause): boolean =>
    mostSeriousFirst(cause.example, example) >= 0 &&
    2 * members.filter(({ judged }) => inputs.has(judged)).length < inputs.size;
  return cause.diagnosis ? [] : others.filter(mayHost);
}

/** Merges each fringe with its cause, unless that would hide something more serious. */
export async function withoutFringes(
  causes: FoundCause[],
  predictions: Predictions,
  experiment?: Experiment,
): Promise<FoundCause[]> {
  const largestFirst = causes.toSorted(
    (a, b) => Number(!a.diagnosis) - Number(!b.diagnosis) || b.members.length - a.members.length,
  );
  const kept: FoundCause[] = [];
  for (const cause of largestFirst) {
    const hosts = possibleHosts(cause, kept);
    const host =
      kept.find((other) => areConfusable(cause, other)) ??
      hosts.find((other) => spillsOver(cause, other) || isVeiled(cause, other)) ??
      (await hiddenBehind(cause, hosts, predictions, experiment));
    if (host) absorb(host, cause);
    else kept.push(cause);
  }
  return kept;
}
