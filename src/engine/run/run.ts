/** The main loop: each case goes to the subject, and its answer to the laws. */
import type { Driver, Exchange } from "./driver.js";
import type { Family } from "../../spec/family.js";
import type { Case } from "./plan.js";

/** A family is given up when its breakdowns weigh this much, as each costs a wait or a restart. */
const GIVE_UP_AT = 6;
const WEIGHT = { hang: 6, crash: 2, tooSlow: 3 };

export interface Interruptions {
  /** Shapes of the large tables that timed out, such as "20×600". None is sent twice. */
  tooSlow: string[];
  /** Families that were cut short. */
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
  const tooSlow: string[] = [];
  const upcoming = cases(givenUp);
  let unjudged: [string, Exchange] | undefined;

  for (let next = upcoming.next(); !next.done && !deadlines.exhausted && !driver.stoppedBy;) {
    const { family, problem } = next.value;
    const shape = `${problem.n}×${problem.d}`;
    const pending =
      givenUp(family) || tooSlow.includes(shape)
        ? undefined
        : driver.unlessStopped(() => driver.ask(problem, family.large));
    if (unjudged) record(...unjudged);
    next = upcoming.next();

    const exchange = await pending;
    const breakdown = exchange?.answer.breakdown?.kind;
    const trouble = breakdown === "hang" && family.large ? "tooSlow" : breakdown;
    // A subject that is known to hang is not waited for twice.
    const weight = trouble && WEIGHT[trouble === "tooSlow" && deadlines.hasHung ? "hang" : trouble];
    if (weight) weights.set(family, (weights.get(family) ?? 0) + weight);
    if (trouble === "tooSlow") tooSlow.push(shape);
    unjudged = exchange && trouble !== "tooSlow" ? [family.id, exchange] : undefined;
  }
  if (unjudged) record(...unjudged);
  return { tooSlow, givenUp: [...weights.keys()].filter(givenUp).map(({ id }) => id) };
}
