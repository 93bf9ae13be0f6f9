import * as fc from "fast-check";
import type { JudgedCase } from "../findings/results.js";
import type { Harness } from "./harness.js";
import { Problems } from "./problems.js";

/** Lets fast-check try ever simpler requests. It goes on from each that `accept` takes. */
export async function shrink(
  failure: JudgedCase,
  harness: Harness,
  accept: (judged: JudgedCase | undefined) => boolean,
): Promise<void> {
  const { driver } = harness;
  const start = failure.evidence.problem;
  const problems = new Problems(fc.constant(start), driver.subject, () => driver.delay);
  const property = fc.asyncProperty(
    problems,
    async (problem) => problem !== start && !accept(await harness.run(problem, failure.family)),
  );
  await fc.check(property, { numRuns: 1, endOnFailure: false });
}
