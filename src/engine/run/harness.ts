import type { Request } from "../../core/contract.js";
import type { Conventions } from "../../spec/conventions.js";
import { Evidence } from "../../spec/evidence.js";
import { judge } from "../../spec/judge.js";
import type { Law } from "../../spec/statement.js";
import type { Problem } from "../../spec/problem.js";
import type { Driver, Exchange } from "./driver.js";
import type { JudgedCase } from "../findings/results.js";

/** What the experiments of a run may lose to hangs. */
const MOST_SECONDS_HUNG = 6;

/** A calibrated subject and the laws: all that it takes to try any request. */
export class Harness {
  #secondsHung = 0;

  constructor(
    readonly driver: Driver,
    readonly conventions: Conventions,
    readonly laws: readonly Law[],
  ) {}

  judge(family: string, { problem, answer, earlierCalls }: Exchange): JudgedCase {
    const evidence = new Evidence(problem, answer, this.conventions);
    return { ...judge(evidence, this.laws), family, earlierCalls };
  }

  /** Undefined if there is no problem to send, or the run has been stopped. */
  run(problem: Problem | undefined, family: string): Promise<JudgedCase | undefined> {
    const { driver } = this;
    return driver.unlessStopped(
      async () => problem && this.judge(family, await driver.ask(problem)),
    );
  }

  /** A request that looks for a cause. A few hangs are all that a diagnosis is worth. */
  async experiment(problem: Problem): Promise<JudgedCase | undefined> {
    if (this.#secondsHung >= MOST_SECONDS_HUNG) return undefined;
    const judged = await this.run(problem, "experiment");
    if (judged?.evidence.answer.breakdown?.kind === "hang") {
      this.#secondsHung += this.driver.patience(problem.request);
    }
    return judged;
  }

  /** The same request in a fresh process, after just these others. */
  async repeat(
    { family, evidence }: JudgedCase,
    earlierCalls: Request[] = [],
  ): Promise<JudgedCase> {
    return this.judge(family, await this.driver.askAfresh(evidence.problem, earlierCalls));
  }
}
