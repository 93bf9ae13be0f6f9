import { completeRows, type Request } from "../../core/contract.js";
import type { Conventions } from "../../spec/conventions.js";
import { Evidence } from "../../spec/evidence.js";
import { judge } from "../../spec/judge.js";
import type { Law } from "../../spec/law.js";
import { Problem } from "../../spec/problem.js";
import { admissible, kernelSuits } from "./admissible.js";
import { requestFor } from "./cells.js";
import type { Examiner, Exchange } from "./examiner.js";
import type { Trial } from "../findings/ledger.js";

/** What the experiments of a run may lose to hangs. */
const MOST_SECONDS_HUNG = 6;

/** A calibrated subject and the laws: all that it takes to try any request. */
export class Laboratory {
  #secondsHung = 0;

  constructor(
    readonly examiner: Examiner,
    readonly conventions: Conventions,
    readonly laws: readonly Law[],
  ) {}

  judge(family: string, { problem, answer, earlierCalls }: Exchange): Trial {
    const evidence = new Evidence(problem, answer, this.conventions);
    return { ...judge(evidence, this.laws), family, earlierCalls };
  }

  /** The request with its truth, if the subject may be sent it. */
  admit(request: Request): Problem | undefined {
    const { subject } = this.examiner;
    const sent = requestFor(subject.precision, request);
    const complete = completeRows(sent.data);
    const finite = [...complete, ...sent.newData].flat().every((x) => Number.isFinite(Number(x)));
    const problem =
      complete.length >= 2 && finite && kernelSuits(sent) ? new Problem(sent, subject) : undefined;
    return problem && admissible(problem, subject) ? problem : undefined;
  }

  /** Undefined if the subject may not be sent the request, or the run has been stopped. */
  run(request: Request, family: string): Promise<Trial | undefined> {
    return this.examiner.unlessStopped(async () => {
      const problem = this.admit(request);
      return problem && this.judge(family, await this.examiner.ask(problem));
    });
  }

  /** A request that tests a diagnosis. A few hangs are all that a diagnosis is worth. */
  async experiment(request: Request): Promise<Trial | undefined> {
    if (this.#secondsHung >= MOST_SECONDS_HUNG) return undefined;
    const trial = await this.run(request, "experiment");
    if (trial?.evidence.answer.breakdown?.kind === "hang") {
      this.#secondsHung += this.examiner.patience(request);
    }
    return trial;
  }

  /** The same request in a fresh process, after just these others. */
  async repeat({ family, evidence }: Trial, earlierCalls: Request[] = []): Promise<Trial> {
    return this.judge(family, await this.examiner.askAfresh(evidence.problem, earlierCalls));
  }
}
