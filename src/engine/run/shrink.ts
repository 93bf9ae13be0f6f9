import * as fc from "fast-check";
import type { JudgedCase } from "../findings/results.js";
import type { Harness } from "./harness.js";
import { Problems } from "./problems.js";

/** The simplest request that fast-check finds to fail in the same way. */
export async function shrink(
  failure: JudgedCase,
  failsAlike: (judged: JudgedCase) => boolean,
  harness: Harness,
): Promise<JudgedCase> {
  const { driver } = harness;
  const start = failure.evidence.problem;
  const problems = new Problems(fc.constant(start), driver.subject, () => driver.delay);

  let simplest = failure;
  const property = fc.asyncProperty(problems, async (problem) => {
    if (problem === start) return false;
    const judged = await harness.run(problem, failure.family);
    if (!judged || !failsAlike(judged)) return true;
    simplest = judged;
    return false;
  });
  await fc.check(property, { numRuns: 1, endOnFailure: false });
  return simplest;
}
