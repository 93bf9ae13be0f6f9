/** On which inputs a cause is at work. Each sentence reports an experiment. */
import { pathOf } from "../../spec/features.js";
import type { Problem } from "../../spec/problem.js";
import { tierOf } from "../../spec/tier.js";
import type { Occurrence } from "../diagnosis/occurrence.js";
import { attempt } from "../diagnosis/support.js";
import type { JudgedCase } from "../findings/results.js";
import type { Inquiry } from "./mechanisms.js";
import { probeWithout } from "./needs.js";
import { shapeNeeded } from "./shapes.js";

/** What the example passes without. A trait that the diagnosis names already is not said twice. */
async function curesOf(
  { example: { problem }, needs, probe }: Inquiry,
  said: string,
): Promise<string[]> {
  const isOfOneKernel = needs.some(({ id }) => id === "rbf" || id === "polynomial");
  const cures: string[] = [];
  for (const trait of needs.filter((each) => each.has(problem))) {
    const { id, cure, named } = trait;
    if (!cure || named?.test(said) || (id === "kernel" && isOfOneKernel)) continue;
    if ((await probeWithout(trait, problem, probe)) === false) cures.push(cure);
  }
  return cures;
}

/** Whether a like input passed, although the hypothesis predicts a failure there too. */
function sparesSome({ prediction, root, problem }: Occurrence, passing: JudgedCase[]): boolean {
  const isLike = ({ evidence }: JudgedCase): boolean =>
    pathOf(evidence.problem.request) === pathOf(problem.request) &&
    tierOf(evidence.problem) === "everyday" &&
    evidence.bounds.truncation === 0;
  const goesAgainst = (judged: JudgedCase): boolean =>
    prediction?.hypothesis.weigh({
      ...root,
      judged,
      evidence: judged.evidence,
      upstream: [],
      ratio: 1,
    }) === "refuted";
  return passing.filter(isLike).some((judged) => attempt(() => goesAgainst(judged), false));
}

/** @param said the diagnosis, if there is one */
export async function conditionsOf(
  inquiry: Inquiry,
  failures: Problem[],
  passing: JudgedCase[],
  said = "",
): Promise<string[]> {
  const { example, probe, experiment, onset } = inquiry;
  const cures = await curesOf(inquiry, said);
  const shape = await shapeNeeded(example, failures, probe, experiment);
  const conditions = [
    ...(shape ? [`It happens only when ${shape}.`] : []),
    ...(cures.length > 0 ? [`The same input passes ${cures.join(", or ")}.`] : []),
  ];
  const isUnplaced = conditions.length === 0 && !onset?.words(failures);
  return isUnplaced && sparesSome(example, passing)
    ? ["It does not happen on every input."]
    : conditions;
}
