import type { Declared, Request } from "../../core/contract.js";
import { SubjectError } from "../../core/errors.js";
import type { Outcome } from "../../core/outcome.js";
import { readAnswer, type Answer } from "../../spec/answer.js";
import { pathOf } from "../../spec/features.js";
import type { Problem } from "../../spec/problem.js";
import { isLarge } from "../../spec/tier.js";
import type { Connection } from "../subject/connection.js";
import { TIMED_OUT, within } from "../subject/patience.js";
import { isHuge } from "./cells.js";
import { Deadlines } from "./deadlines.js";

/** A process that overruns the time-out this often in a row is not warming up; it is slow. */
const MOST_LATE_REPLIES = 3;

/** The cost of a restart, and of each second spent waiting for a hang, in small requests. */
const [CRASH, HANG] = [20, 60];

/** How long to wait. A large table always gets the whole time-out, and may run past it without having hung. */
type Wait = "usual" | "large" | "longest";

/** A problem with the subject's answer. */
export interface Exchange {
  problem: Problem;
  answer: Answer;
  /** The last request that the same process was sent with each set of options, oldest first. */
  earlierCalls: Request[];
}

/** Puts problems to a subject, and starts it again after a hang or a crash. */
export class Driver {
  readonly deadlines: Deadlines;
  /** Why no more can be asked: an interruption, a broken protocol, or a subject that is too slow. */
  stoppedBy?: SubjectError;
  /** What crashes and hangs have cost so far, in small requests. Once stopped, it is infinite. */
  delay = 0;
  /** By their options, oldest first. */
  readonly #recent = new Map<string, Request>();
  #detected?: Declared;
  #needsRestart = false;
  #lateReplies = 0;

  constructor(
    private readonly connection: Connection,
    timeout: number,
  ) {
    this.deadlines = new Deadlines(timeout);
  }

  get subject(): Declared {
    return this.#detected ?? this.connection.description;
  }

  /** The fields that its adapter found in the library, whether or not a reply has shown them. */
  get found(): string[] {
    return this.connection.found ?? [];
  }

  /** Takes in a convention that changes the truth, once it has been detected. */
  adopt(convention: Pick<Declared, "uncentredScale">): void {
    this.#detected = { ...this.subject, ...convention };
  }

  /** Seconds allowed for a request. */
  patience(request: Request, wait: Wait = "usual"): number {
    if (isHuge(request)) return this.deadlines.forHuge;
    if (wait === "longest") return this.deadlines.longest;
    return this.deadlines.secondsFor(request, wait === "large" || isLarge(request));
  }

  /** The result of `work`, or undefined once the run has to stop, so that its findings are kept. */
  async unlessStopped<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return this.stoppedBy ? undefined : await work();
    } catch (error) {
      if (!(error instanceof SubjectError)) throw error;
      [this.stoppedBy, this.delay] = [error, Infinity];
      return undefined;
    }
  }

  /** A running subject has the request when this returns, so the caller can work while it does. */
  async ask(problem: Problem, wait: Wait = "usual"): Promise<Exchange> {
    const earlierCalls = [...this.#recent.values()];
    const outcome = await this.#send(problem.request, wait);
    return { problem, answer: readAnswer(outcome, problem.real), earlierCalls };
  }

  /** Asks in a fresh process, where there can be one, after just these other requests. */
  async askAfresh(problem: Problem, earlierCalls: Request[] = []): Promise<Exchange> {
    this.#needsRestart = true;
    this.#recent.clear();
    for (const request of earlierCalls) await this.#send(request);
    return this.ask(problem);
  }

  async #send(request: Request, wait: Wait = "usual"): Promise<Outcome> {
    if (this.#needsRestart) await this.connection.restart();
    const { timeout } = this.deadlines;
    const large = wait !== "usual" || isLarge(request);
    const [allowed, start] = [this.patience(request, wait), performance.now()];
    const pending = this.connection.fit(request, allowed);
    const overran = allowed > timeout && (await within(timeout, pending)) === TIMED_OUT;
    const outcome = await pending;
    const seconds = (performance.now() - start) / 1000;

    const wasWarm = this.#recent.delete(pathOf(request));
    const isLate = !large && overran && wasWarm;
    this.#needsRestart = outcome.kind !== "reply";
    if (this.#needsRestart) this.#recent.clear();
    else if (!isHuge(request)) this.#recent.set(pathOf(request), request);
    this.#lateReplies = isLate && !this.#needsRestart ? this.#lateReplies + 1 : 0;
    if (this.#lateReplies >= MOST_LATE_REPLIES) {
      throw new SubjectError(
        `the subject takes over ${timeout} s for one request after another. Allow longer with --timeout`,
      );
    }

    if (outcome.kind !== "reply") this.delay += outcome.kind === "hang" ? HANG * allowed : CRASH;
    const hung = outcome.kind === "hang";
    if (!large || (hung && wait === "longest")) {
      this.deadlines.learn(request, outcome, hung ? allowed : seconds);
    }
    if (outcome.kind === "hang" && allowed < timeout) {
      outcome.message += ` (An earlier request hung for ${timeout} s or more, so this one got less.)`;
    }
    return outcome;
  }
}
