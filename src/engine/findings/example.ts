/** The most convincing input for a cause: small and plain, and yet as harmful and as ordinary as any. */
import { mostHarmfulFirst } from "../../core/tiers.js";
import { tiersOf } from "../../spec/tier.js";
import { isClear, type Occurrence, type Recognise } from "../diagnosis/occurrence.js";
import { shrink } from "../run/shrink.js";
import { bestExampleFirst, isUnaided, losesVariance, type FoundCause } from "./causes.js";
import type { Means } from "./inquiry.js";

/** Whether one failure shows the cause as well as the present example does, and has not slid into another cause. */
function isAsGood(
  other: Occurrence,
  present: Occurrence,
  cause: FoundCause,
  { predictions, causes }: Means,
): boolean {
  const keeps = (virtue: (each: Occurrence) => boolean): boolean =>
    virtue(other) || !virtue(present);
  const rivals = causes.filter((each) => each !== cause).flatMap(({ needs = [] }) => needs);
  return (
    mostHarmfulFirst(other, present) <= 0 &&
    tiersOf(other.problem).every((tier) => tiersOf(present.problem).includes(tier)) &&
    [losesVariance, isClear, isUnaided, ({ isAlone }: Occurrence) => isAlone].every(keeps) &&
    keeps(({ root }) => predictions.shows(root)) &&
    (cause.needs ?? []).every((trait) => trait.has(other.problem)) &&
    rivals.every((trait) => keeps(({ problem }) => !trait.has(problem)))
  );
}

/** @param met failures that experiments have met, besides those of the run */
export async function plainestExample(
  cause: FoundCause,
  met: Occurrence[],
  recognise: Recognise,
  means: Means,
): Promise<Occurrence> {
  const [best] = [
    cause.example,
    ...met.filter((each) => isAsGood(each, cause.example, cause, means)),
  ].sort(bestExampleFirst);

  // A degenerate input stays so, but an extreme one may become everyday once its units are ordinary.
  const mayEndMilder = ({ tier, harm, problem, root }: Occurrence): boolean =>
    best.tier === "degenerate" &&
    tier === "extreme" &&
    harm === best.harm &&
    !tiersOf(problem).includes("degenerate") &&
    means.predictions.shows(root) === means.predictions.shows(best.root);
  const examples = [
    best,
    ...cause.members.filter(isUnaided).filter(mayEndMilder).sort(bestExampleFirst).slice(0, 1),
  ];

  for (const i of examples.keys()) {
    await shrink(examples[i].judged, means.harness, (judged) => {
      const found = recognise(judged);
      if (found && isAsGood(found, examples[i], cause, means)) examples[i] = found;
      return examples[i] === found;
    });
  }
  return examples.sort(bestExampleFirst)[0];
}
