/**
 * Sorts the failures that no hypothesis predicts. Two are of one defect if they begin at the same
 * stage of a PCA, and need the same traits of their inputs.
 */
import { isClear, recogniser, type Occurrence } from "../diagnosis/occurrence.js";
import type { Predictions } from "../diagnosis/predictions.js";
import type { Experiment } from "../experiments/experiment.js";
import { erratic, mostLike, needsOf, probeOf } from "../experiments/needs.js";
import { size, TRAITS, type Trait } from "../experiments/traits.js";

/** Failures with one origin. */
export interface Origin {
  members: Occurrence[];
  /** Undefined where no experiment was made. */
  needs?: Trait[];
}

/** Once a group has been found to go on without a trait so often, it is not tried without it again. */
const ENOUGH = 3;

const includes = (traits: Trait[], some: Trait[]): boolean =>
  some.every((each) => traits.includes(each));

export const telling = (needs: Trait[] = []): Trait[] =>
  needs.filter(({ incidental }) => !incidental);

/** A defect that needs a trait goes on needing it, whatever else one of its inputs may also need. */
export function agree(needs: Trait[] | undefined, others: Trait[] | undefined): boolean {
  const [a, b] = [telling(needs), telling(others)];
  return a.length > 0 && b.length > 0 ? includes(a, b) || includes(b, a) : a.length === b.length;
}

class Cluster {
  readonly members: Occurrence[] = [];
  /** For each trait in each tier, how many members were tested with it. */
  readonly #tested = new Map<string, number>();

  constructor(
    readonly stage: string,
    public needs: Trait[],
  ) {}

  couldHave({ stage, problem }: Occurrence): boolean {
    return stage === this.stage && this.needs.every((trait) => trait.has(problem));
  }

  hasTested(kinds: string[]): boolean {
    return kinds.every((kind) => (this.#tested.get(kind) ?? 0) >= ENOUGH);
  }

  addTested(member: Occurrence, kinds: string[], needs: Trait[]): void {
    this.members.push(member);
    this.needs = this.needs.filter((trait) => needs.includes(trait));
    for (const kind of kinds) this.#tested.set(kind, (this.#tested.get(kind) ?? 0) + 1);
  }
}

const kindsOf = ({ problem, tier }: Occurrence): string[] =>
  ["", ...TRAITS.filter((trait) => trait.has(problem)).map(({ id }) => id)].map(
    (id) => `${id} in ${tier}`,
  );

/** Without a test, a failure goes to the group that needs most of what it has, or else to the largest. */
function likeliest(failure: Occurrence, clusters: Cluster[]): Cluster | undefined {
  const fit = (cluster: Cluster): number =>
    cluster.couldHave(failure) ? cluster.needs.length : -1;
  return clusters
    .filter(({ stage }) => stage === failure.stage)
    .sort((a, b) => fit(b) - fit(a) || b.members.length - a.members.length)[0];
}

export async function groupsOf(
  failures: Occurrence[],
  predictions: Predictions,
  experiment?: Experiment,
): Promise<Origin[]> {
  const clusters: Cluster[] = [];
  const founded = (stage: string, needs: Trait[]): Cluster =>
    clusters[clusters.push(new Cluster(stage, needs)) - 1];

  async function test(failure: Occurrence, kinds: string[], within: Experiment): Promise<void> {
    const probe = probeOf(within, recogniser([failure], predictions));
    const needs = await needsOf(failure, mostLike(failure, failures), probe, within);
    const cluster = clusters.find(
      (each) => each.stage === failure.stage && agree(each.needs, needs),
    );
    (cluster ?? founded(failure.stage, needs)).addTested(failure, kinds, needs);
  }

  const plainestFirst = failures
    .map((failure) => ({ failure, kinds: kindsOf(failure) }))
    .sort(
      (a, b) =>
        Number(isClear(b.failure)) - Number(isClear(a.failure)) ||
        a.kinds.length - b.kinds.length ||
        Math.sign(b.failure.root.ratio - a.failure.root.ratio || 0),
    );

  // Those that could be of two groups wait until every group is known.
  const undecided: typeof plainestFirst = [];
  for (const { failure, kinds } of plainestFirst) {
    const isFirst = !clusters.some(({ stage }) => stage === failure.stage);
    const isKnown = clusters.some((each) => each.couldHave(failure) && each.hasTested(kinds));
    if (experiment?.affords(failure.problem) && (isFirst || (!isKnown && isClear(failure)))) {
      await test(failure, kinds, experiment);
    } else undecided.push({ failure, kinds });
  }
  for (const { failure, kinds } of undecided) {
    const isAmbiguous = clusters.filter((each) => each.couldHave(failure)).length > 1;
    if (experiment?.affords(failure.problem) && isAmbiguous && isClear(failure))
      await test(failure, kinds, experiment);
    else (likeliest(failure, clusters) ?? founded(failure.stage, [])).members.push(failure);
  }

  // A group's needs may have shrunk to within another's, or imply them, as a constant column does a weak axis.
  const kept: Cluster[] = [];
  const isBare = ({ needs }: Cluster): number => Number(telling(needs).length === 0);
  for (const cluster of clusters.sort(
    (a, b) => isBare(a) - isBare(b) || b.members.length - a.members.length,
  )) {
    const isImplied = (other: Cluster): boolean =>
      telling(other.needs).some((trait) => trait !== erratic) &&
      !cluster.needs.includes(size) &&
      cluster.members.every((member) => other.couldHave(member));
    const same = kept.find(
      (other) => other.stage === cluster.stage && agree(other.needs, cluster.needs),
    );
    const host = same ?? kept.find(isImplied);
    if (!host) kept.push(cluster);
    for (const member of cluster.members)
      host?.addTested(member, [], same ? cluster.needs : host.needs);
  }
  return kept.map(({ members, needs }) => ({ members, needs }));
}
