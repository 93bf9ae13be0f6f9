/** Whether a counterexample stands on its own, or fails only after earlier calls. */
import type { Cell, Request } from "../../core/contract.js";
import type { Wording } from "../diagnosis/hypothesis.js";
import type { Occurrence } from "../diagnosis/occurrence.js";
import type { Harness } from "../run/harness.js";
import type { FoundCause } from "./causes.js";

/** Chance alone can make an input pass and then fail, so each is seen this many times. */
const REPEATS = 3;

/** @param symptom a diagnosis that predicted the very numbers, and so is true as well */
const staleState = (symptom: Wording | null): Wording => ({
  id: "stale-state",
  cause:
    `Stale state: the result depends on earlier calls, and the same input passes in a fresh process. ${symptom?.cause ?? ""}`.trim(),
  remedy:
    "Start each fit from nothing. Look for a cache, a buffer, a setting or a running sum that outlives a call.",
});

/** What a cache keyed on the shape, or on the first row, would take for the same request. */
function otherOfSameShape(request: Request): Request {
  const [first, ...rest] = request.data;
  const moved = (x: Cell, j: number): Cell => {
    const other = 3 * Number(x) + j + 1;
    return typeof x === "string" ? String(other) : Math.fround(other);
  };
  return { ...request, data: [first, ...rest.map((row) => row.map(moved))] };
}

/** Tries the small counterexample, and then the original one, in fresh processes. */
async function settle(
  cause: FoundCause,
  original: Occurrence,
  harness: Harness,
): Promise<FoundCause> {
  const examples = [...new Set([cause.example, original])];

  /** Whether, in one fresh process after another, the example keeps doing as expected. */
  async function always(
    fails: boolean,
    { judged, root }: Occurrence,
    calls: Request[],
  ): Promise<boolean> {
    for (let time = 0; time < REPEATS; time++) {
      const { broken } = await harness.repeat(judged, calls);
      if (root.breaches.some(({ law }) => broken.includes(law.id)) !== fails) return false;
    }
    return true;
  }

  for (const example of examples) {
    // After a breakdown the process was fresh already, and a second wait would tell nothing new.
    const { earlierCalls, evidence } = example.judged;
    const wasFresh = earlierCalls.length === 0 && evidence.answer.breakdown;
    if (wasFresh || !(await always(false, example, []))) return { ...cause, example };
  }

  for (const example of examples) {
    const [{ earlierCalls }, { request }] = [example.judged, example.problem];
    for (const calls of [
      [request],
      [otherOfSameShape(request)],
      earlierCalls.slice(-1),
      earlierCalls,
    ]) {
      if (calls.length === 0 || !(await always(true, example, calls))) continue;
      return {
        ...cause,
        example,
        diagnosis: staleState(cause.diagnosis),
        stateful: { earlierCalls: calls },
      };
    }
  }
  return { ...cause, stateful: {} };
}

export const withState = async (
  cause: FoundCause,
  original: Occurrence,
  harness: Harness,
): Promise<FoundCause> =>
  (await harness.driver.unlessStopped(() => settle(cause, original, harness))) ?? cause;
