/** Requests with their truth, as a fast-check arbitrary. Every counterexample is shrunk by it. */
import * as fc from "fast-check";
import type { Declared } from "../../core/contract.js";
import { constraintsOf, type Family } from "../../spec/family.js";
import type { Problem } from "../../spec/problem.js";
import { admitted } from "./admissible.js";
import { effortOf, withNumbers } from "./cells.js";
import { AMOUNTS, cross, drawOf, featureSets } from "./crossing.js";
import { outOfRange } from "./range.js";
import { simplerThan, STAGES } from "./simpler.js";

/** The effort allowed for one failure, in small requests. It is counted, not timed, so that runs repeat. */
const BUDGET = 400;

/** How far the shrinking of one failure has come. */
interface Shrinking {
  /** The stage that gave the last simpler request, and may well give another. */
  stage: number;
  history: { tried: Set<string>; budget: number };
}

export class Problems extends fc.Arbitrary<Problem | undefined> {
  /** @param delay what the subject's crashes and hangs have cost so far, which counts as effort */
  constructor(
    private readonly drawn: fc.Arbitrary<Problem | undefined>,
    private readonly subject: Declared,
    private readonly delay: () => number = () => 0,
  ) {
    super();
  }

  generate(random: fc.Random, bias: number | undefined): fc.Value<Problem | undefined> {
    return new fc.Value(this.drawn.generate(random, bias).value, undefined);
  }

  canShrinkWithoutContext(_value: unknown): _value is Problem {
    return false;
  }

  shrink(problem: Problem, context: unknown): fc.Stream<fc.Value<Problem | undefined>> {
    const start = { stage: 0, history: { tried: new Set(), budget: BUDGET + this.delay() } };
    return fc.stream(this.#simpler(problem, (context ?? start) as Shrinking));
  }

  *#simpler(problem: Problem, { stage: first, history }: Shrinking): Generator<fc.Value<Problem>> {
    const request = withNumbers(problem.request);
    const isSimpler = simplerThan(request);

    for (const stage of STAGES.map((_, i) => (first + i) % STAGES.length)) {
      for (const candidate of STAGES[stage](request, problem.k)) {
        if (history.budget <= this.delay()) return;
        const key = JSON.stringify(candidate);
        if (history.tried.has(key) || !isSimpler(candidate)) continue;
        history.tried.add(key);
        history.budget -= effortOf(candidate);

        // Rounding to the subject's precision can undo a simplification.
        const simpler = admitted(candidate, this.subject);
        const isJudgeable = simpler && !outOfRange(simpler.request, this.subject, simpler);
        if (isJudgeable && isSimpler(withNumbers(simpler.request))) {
          yield new fc.Value(simpler, { stage, history });
        }
      }
    }
  }
}

/**
 * Problems from these families, for writing properties. A draw that the subject cannot be sent gives
 * undefined, for `fc.pre` to skip: a filter would never end if none could.
 */
export function problemsOf(
  families: readonly Family[],
  subject: Declared,
  delay?: () => number,
): fc.Arbitrary<Problem | undefined> {
  const draws = fc.record({
    drawn: fc.oneof(...families.flatMap((family) => family.variants(constraintsOf(subject)))),
    amount: fc.constantFrom(...AMOUNTS),
    features: featureSets(subject),
    seed: fc.integer(),
  });
  return new Problems(
    draws.map(({ drawn, ...choices }) => cross(drawOf(drawn, choices, subject), subject)),
    subject,
    delay,
  );
}
