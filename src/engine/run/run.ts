/** The main loop: each case goes to the subject, and its answer to the laws. */
import type { Family } from "../../spec/family.js";
import type { Problem } from "../../spec/problem.js";
import { isHuge } from "./cells.js";
import type { Driver, Exchange } from "./driver.js";
import type { Case } from "./plan.js";
import { climbTo } from "./stall.js";

/** A family is given up when its breakdowns weigh this much, as each costs a wait or a restart. */
const GIVE_UP_AT = 6;
const WEIGHT = { hang: 6, crash: 2 };

type Shape = Pick<Problem, "n" | "d">;

export interface Interruptions {
  /** Large tables that timed out, or were not sent because one no larger had. */
  tooSlow: Shape[];
  /** Families that hangs or crashes cut short. */
  givenUp: string[];
}

/**
 * While the subject works on one case, the answer before it is judged and the next is drawn.
 * @param cases is told which families to draw no more from
 */
export async function runCases(
  cases: (givenUp: (family: Family) => boolean) => Iterator<Case>,
  driver: Driver,
  record: (family: string, exchange: Exchange) => void,
): Promise<Interruptions> {
  const { deadlines } = driver;
  const weights = new Map<Family, number>();
  const givenUp = (family: Family): boolean => (weights.get(family) ?? 0) >= GIVE_UP_AT;
  const weigh = (family: Family, weight: number): unknown =>
    weights.set(family, (weights.get(family) ?? 0) + weight);
  const tooSlow: Shape[] = [];

  /** Undefined where the subject is too slow for a table. */
  async function askLarge(family: Family, problem: Problem): Promise<Exchange | undefined> {
    const { n, d, request } = problem;
    if (!tooSlow.some((slow) => slow.n <= n && slow.d <= d)) {
      const exchange = await driver.ask(problem, "large");
      if (exchange.answer.breakdown?.kind !== "hang") return exchange;
      // A subject that is known to hang is not waited for twice.
      if (deadlines.hasHung) weigh(family, WEIGHT.hang);
      const again =
        deadlines.hasHung || isHuge(request) ? undefined : await climbTo(problem, driver);
      if (again) return again;
    }
    tooSlow.push({ n, d });
    return undefined;
  }

  const upcoming = cases(givenUp);
  let unjudged: [string, Exchange] | undefined;
  function catchUp(): void {
    if (unjudged) record(...unjudged);
    unjudged = undefined;
  }

  for (let next = upcoming.next(); !next.done && !deadlines.exhausted && !driver.stoppedBy;) {
    const { family, problem } = next.value;
    const ask = (): Promise<Exchange | undefined> =>
      family.large ? askLarge(family, problem) : driver.ask(problem);
    const pending = givenUp(family) ? undefined : driver.unlessStopped(ask);
    catchUp();
    // Two huge tables with their replies might not fit in memory.
    const isAlone = isHuge(problem.request);
    if (!isAlone) next = upcoming.next();

    const exchange = await pending;
    const breakdown = exchange?.answer.breakdown;
    if (breakdown) weigh(family, WEIGHT[breakdown.kind]);
    unjudged = exchange && [family.id, exchange];
    if (isAlone) {
      catchUp();
      next = upcoming.next();
    }
  }
  catchUp();
  return { tooSlow, givenUp: [...weights.keys()].filter(givenUp).map(({ id }) => id) };
}
