/** How long to wait for a reply: long enough for any warm-up, yet not for ever. */
import type { Request } from "../../core/contract.js";
import type { Outcome } from "../../core/outcome.js";
import { pathOf } from "../../spec/features.js";

/** The longest wait, in time-outs. */
const WARM_UP = 6;

/** The wait for a table of millions of cells, in time-outs. */
const HUGE = 12;

/** A request may take this many times as long as the slowest reply so far. */
const MARGIN = 5;

/** A run ends after this many hangs, or when they have cost this long and more than one time-out. */
const MOST_HANGS = 12;
const MOST_SECONDS_LOST = 30;

/**
 * The first request with each set of options gets the longest wait, and so shows what a warm-up
 * costs. Any later one gets five times the slowest reply, which covers that cost after a restart,
 * and at least the time-out. The first hang settles the verdict; after it, the least is a second.
 */
export class Deadlines {
  readonly #answered = new Set<string>();
  #slowest = 0;
  #hangs = 0;
  #secondsLost = 0;

  constructor(readonly timeout: number) {}

  /** Messages quote a wait, so 6 × 0.1 must come out as 0.6. */
  get longest(): number {
    return Number((WARM_UP * this.timeout).toPrecision(12));
  }

  get forHuge(): number {
    return (HUGE / WARM_UP) * this.longest;
  }

  secondsFor(request: Request, large: boolean): number {
    const { timeout, hasHung } = this;
    const step = Math.min(1, timeout);
    const isFirst = !hasHung && !this.#answered.has(pathOf(request));
    const wanted = isFirst ? Infinity : step * Math.ceil((MARGIN * this.#slowest) / step);
    const least = hasHung && !large ? step : timeout;
    return Math.min(Number(Math.max(least, wanted).toPrecision(12)), this.longest);
  }

  /** Takes note of how a request for a small table ended, and after how long. */
  learn(request: Request, outcome: Outcome, seconds: number): void {
    if (outcome.kind === "hang") {
      this.#secondsLost += this.#hangs++ === 0 ? this.timeout : seconds;
      return;
    }
    this.#slowest = Math.max(this.#slowest, seconds);
    // A refusal may have come before the code that needs warming up.
    if (outcome.kind === "reply" && !outcome.reply.error) this.#answered.add(pathOf(request));
  }

  get hasHung(): boolean {
    return this.#hangs > 0;
  }

  /** Whether hangs have cost as much as a run may lose to them. */
  get exhausted(): boolean {
    return (
      this.#hangs >= MOST_HANGS || this.#secondsLost > Math.max(MOST_SECONDS_LOST, this.timeout)
    );
  }
}
