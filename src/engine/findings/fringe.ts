/**
 * A defect does not look the same on every input. Where a variance vanishes or a number overflows,
 * its prediction breaks down, or a later part is the first to leave its bound. That is no second cause.
 */
import { mostSeriousFirst } from "../../core/tiers.js";
import { occurrencesIn, type Occurrence } from "../diagnosis/occurrence.js";
import type { Predictions } from "../diagnosis/predictions.js";
import { evenly, isMisleading, isOrdinary } from "../diagnosis/seeds.js";
import { sourcesOf, symptomsOf } from "../diagnosis/symptom.js";
import type { Experiment } from "../experiments/experiment.js";
import { fresh, blueprintOf } from "../experiments/fresh.js";
import { plainerThan, TRAITS, type Trait } from "../experiments/traits.js";
import { isClear, type FoundCause } from "./causes.js";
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
  return found.filter((other) => [root.part, ...sourcesOf(root.part)].includes(other.root.part));
}

/** Whether the other cause, with the same needs, spoils this one's part far more often than it fails first. */
function spillsOver({ members, needs }: FoundCause, other: FoundCause): boolean {
  const parts = new Set(members.map(({ root }) => root.part));
  const spoiling = other.members.filter(({ symptoms }) =>
    symptoms.some(({ part }) => parts.has(part)),
  );
  if (2 * members.length > spoiling.length) return false;
  // A wrong fit can change the count under a target before it leaves any bound.
  if ([...parts].every((part) => part === "count")) return true;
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
function mayBeBreakdown({ members }: FoundCause, predicted: Occurrence[]): boolean {
  const laws = new Set(
    predicted.flatMap(({ symptoms }) =>
      symptoms.flatMap(({ breaches }) => breaches.map(({ law }) => law.id)),
    ),
  );
  const telling = members.filter(
    ({ root }) => isOrdinary(root) && !isMisleading(root) && isClear({ root }),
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
    // Two causes that show side by side on the same inputs have been told apart already.
    const own = new Set(cause.members.map(({ judged }) => judged));
    const twin = kept.find((other) => areConfusable(cause, other));
    if (twin) {
      absorb(twin, cause);
      continue;
    }
    const hosts = kept.filter(
      (other) =>
        !cause.diagnosis &&
        mostSeriousFirst(cause.example, other.example) >= 0 &&
        2 * other.members.filter(({ judged }) => own.has(judged)).length < own.size,
    );
    const seen: Occurrence[][] = [];
    for (const member of hosts.some(
      ({ diagnosis, members }) => diagnosis && mayBeBreakdown(cause, members),
    )
      ? evenly(cause.members, TRIED)
      : []) {
      if (experiment)
        seen.push(await behind(member, telling(cause.needs), predictions, experiment));
    }
    const isBehind = ({ members }: FoundCause): boolean => {
      if (!mayBeBreakdown(cause, members)) return false;
      const by = new Set(members.flatMap(({ prediction }) => prediction ?? []));
      return (
        2 *
          seen.filter((each) => each.some(({ prediction }) => prediction && by.has(prediction)))
            .length >
        seen.length
      );
    };
    const host = hosts.find(
      (other) => isBehind(other) || spillsOver(cause, other) || isVeiled(cause, other),
    );
    if (host) absorb(host, cause);
    else kept.push(cause);
  }
  return kept;
}
