/** Requests of our own choosing, within an allowance of effort. */
import type { Declared, Request } from "../../core/contract.js";
import type { Problem } from "../../spec/problem.js";
import type { JudgedCase } from "../findings/results.js";
import { admitted } from "../run/admissible.js";
import { effortOf } from "../run/cells.js";
import type { Harness } from "../run/harness.js";
import { outOfRange } from "../run/range.js";

export class Experiment {
  /** @param effort in small requests. It is counted, not timed, so that runs repeat. */
  constructor(
    readonly harness: Harness,
    private effort: number,
  ) {}

  get subject(): Declared {
    return this.harness.driver.subject;
  }

  /** Whether there is effort left for a few requests like this one. */
  affords({ request }: Problem): boolean {
    return 8 * effortOf(request) <= this.effort;
  }

  /** Undefined if the subject may not be sent it, or the allowance does not cover it. */
  async run(input: Problem | Request | undefined): Promise<JudgedCase | undefined> {
    if (!input) return undefined;
    const request = "request" in input ? input.request : input;
    if (effortOf(request) > this.effort) return undefined;
    const problem = "request" in input ? input : admitted(input, this.subject);
    if (!problem || outOfRange(request, this.subject, problem)) return undefined;

    const { driver } = this.harness;
    const delay = driver.delay;
    const judged = await this.harness.experiment(problem);
    this.effort -= effortOf(request) + (driver.delay - delay);
    return judged;
  }
}
