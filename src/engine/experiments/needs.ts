/** Which traits of a failing input the failure needs. They are taken away one by one. */
import type { Problem } from "../../spec/problem.js";
import type { Occurrence, Recognise } from "../diagnosis/occurrence.js";
import type { Experiment } from "./experiment.js";
import { fresh, blueprintOf } from "./fresh.js";
import { plainerThan, size, TRAITS, type Trait } from "./traits.js";

/** Puts an input to the subject, and looks for one defect in the reply. */
export type Probe = (input: Parameters<Experiment["run"]>[0]) => Promise<ReturnType<Recognise>>;

/** @param met collects the failures that it finds */
export const probeOf =
  (experiment: Experiment, recognise: Recognise, met: Occurrence[] = []): Probe =>
  async (input) => {
    const found = recognise(await experiment.run(input));
    if (found) met.push(found);
    return found;
  };

/** Stands for whatever makes one input fail at one time and pass at another. */
export const erratic: Trait = { id: "erratic", has: () => true, without: () => [] };

/** The failure without the trait; false if it is gone, and undefined if that cannot be told. */
export async function probeWithout(
  trait: Trait,
  problem: Problem,
  probe: Probe,
): ReturnType<Probe> {
  let outcome: false | undefined;
  for (const request of plainerThan(problem, trait)) {
    const found = await probe(request);
    if (found) return found;
    outcome ??= found;
  }
  return outcome;
}

/** One cure may be luck, so it is tried on so many more failures. */
const PEERS = 2;

async function curesOthers(trait: Trait, peers: Occurrence[], probe: Probe): Promise<boolean> {
  for (const { problem } of peers.filter((each) => trait.has(each.problem)).slice(0, PEERS)) {
    if (await probeWithout(trait, problem, probe)) return false;
  }
  return true;
}

/** @param peers like failures, the most alike first */
export async function needsOf(
  failure: Occurrence,
  peers: Occurrence[],
  probe: Probe,
  { subject }: Experiment,
): Promise<Trait[]> {
  // A second wait for a hang would tell nothing new.
  if (!failure.root.evidence.answer.breakdown && (await probe(failure.problem)) === false) {
    return [erratic];
  }

  let [plainest, needs] = [failure, [] as Trait[]];
  for (const trait of TRAITS) {
    const { problem } = plainest;
    const found = trait.has(problem) ? await probeWithout(trait, problem, probe) : undefined;
    if (found) plainest = found;
    if (found !== false) continue;
    // Cutting a table down loses more than its size, unless a fresh one of that size fails too.
    const isNeeded =
      trait === size
        ? await probe(fresh(blueprintOf(problem), 0, subject))
        : await curesOthers(
            trait,
            peers.filter((peer) => needs.every((each) => each.has(peer.problem))),
            probe,
          );
    if (isNeeded) needs = [...needs, trait];
  }
  return needs;
}

const lawOf = ({ root }: Occurrence): string => root.breaches[0].law.id;

/** The failures that are most like one of them come first: of its family, and then the grossest. */
export const mostLike = (failure: Occurrence, all: Occurrence[]): Occurrence[] =>
  all
    .filter(
      (each) =>
        each !== failure &&
        each.stage === failure.stage &&
        lawOf(each) === lawOf(failure) &&
        !size.has(each.problem),
    )
    .sort(
      (a, b) =>
        Number(b.judged.family === failure.judged.family) -
          Number(a.judged.family === failure.judged.family) ||
        Math.sign(b.root.ratio - a.root.ratio || 0),
    );
