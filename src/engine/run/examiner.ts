import type { Declared, Request } from "../../core/contract.js";
import { readAnswer, type Answer } from "../../spec/answer.js";
import type { Problem } from "../../spec/problem.js";
import type { Connection } from "../subject/connection.js";
import { cellCount } from "./cells.js";

/** A large table always gets the whole time-out, and may run past it without having hung. */
const MANY_CELLS = 2000;

/** A run ends after this many hangs, or when they have cost this long and more than one time-out. */
const MOST_HANGS = 12;
const MOST_SECONDS_LOST = 30;

const isLarge = (request: Request): boolean => cellCount(request) > MANY_CELLS;

const optionsOf = ({ options }: Request): string => Object.keys(options).sort().join();

/** A problem with the subject's answer. */
export interface Exchange {
  problem: Problem;
  answer: Answer;
  /** The last request that the same process was sent with each set of options, oldest first. */
  earlierCalls: Request[];
}

/**
 * Puts problems to a subject without waiting long for one that hangs. The first hang costs the
 * whole time-out and settles the verdict. After that, five times the slowest reply is long enough.
 */
export class Examiner {
  #hangs = 0;
  #secondsLost = 0;
  #slowest = 0;
  #recent: Request[] = [];
  /** The next request waits for a process to start, which says nothing of how slow a reply is. */
  #restarting = false;

  constructor(
    private readonly connection: Connection,
    readonly timeout: number,
  ) {}

  get subject(): Declared {
    return this.connection.description;
  }

  /** Seconds allowed for a request. */
  patience(request: Request, large: boolean = isLarge(request)): number {
    if (!this.hasHung || large) return this.timeout;
    return Math.min(this.timeout, Math.max(1, Math.ceil(5 * this.#slowest)));
  }

  get hasHung(): boolean {
    return this.#hangs > 0;
  }

  get exhausted(): boolean {
    return (
      this.#hangs >= MOST_HANGS || this.#secondsLost > Math.max(MOST_SECONDS_LOST, this.timeout)
    );
  }

  /** The request is on its way when this returns, so the caller can work while the subject does. */
  async ask(problem: Problem, large: boolean = isLarge(problem.request)): Promise<Exchange> {
    const { request } = problem;
    const [earlierCalls, patience, start] = [
      this.#recent,
      this.patience(request, large),
      performance.now(),
    ];
    const outcome = await this.connection.fit(request, patience);

    const differs = (call: Request): boolean => optionsOf(call) !== optionsOf(request);
    this.#recent = outcome.kind === "reply" ? [...earlierCalls.filter(differs), request] : [];
    if (!large && outcome.kind === "hang") {
      this.#hangs++;
      this.#secondsLost += patience;
    } else if (!large && !this.#restarting) {
      this.#slowest = Math.max(this.#slowest, (performance.now() - start) / 1000);
    }
    this.#restarting = outcome.kind !== "reply";
    if (outcome.kind === "hang" && patience < this.timeout) {
      outcome.message += ` (An earlier request hung for the whole ${this.timeout} s, so this one got less.)`;
    }
    return { problem, answer: readAnswer(outcome, problem.real), earlierCalls };
  }

  /** Asks in a fresh process, where there can be one, after just these other requests. */
  async askAfresh(problem: Problem, earlierCalls: Request[] = []): Promise<Exchange> {
    await this.connection.restart();
    for (const request of earlierCalls) await this.connection.fit(request, this.patience(request));
    this.#recent = earlierCalls;
    this.#restarting = true;
    return this.ask(problem);
  }
}
