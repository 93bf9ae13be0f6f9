/** Makes each cause's counterexample small, and sees whether it stands on its own. */
import type { Cell, Request } from "../../core/contract.js";
import { accountedFor } from "../diagnosis/hypothesis.js";
import type { Diagnosis } from "../../core/report.js";
import type { FoundCause } from "../findings/causes.js";
import type { Harness } from "./harness.js";
import { requestOf, type JudgedCase } from "../findings/results.js";
import { shrink } from "./shrink.js";

/** Chance alone can make an input pass and then fail, so each is seen this many times. */
const REPEATS = 3;

/** @param symptom a diagnosis that predicted the very numbers, and so is true as well */
const staleState = (symptom: Diagnosis | null): Diagnosis => ({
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

/** Whether a judged fails for the same reason as the cause's own, and not for another that is known. */
function failsLike(
  cause: FoundCause,
  all: FoundCause[],
  { laws }: Harness,
): (judged: JudgedCase) => boolean {
  const { law, hypothesis, counterexample } = cause;
  const breakdown = (judged: JudgedCase): string | undefined =>
    judged.evidence.answer.breakdown?.kind;
  const explainedBy = (other: FoundCause, judged: JudgedCase): boolean =>
    other.hypothesis !== undefined && accountedFor(other.hypothesis, judged, laws).includes(law);
  const rivals = all.filter((other) => other !== cause && !explainedBy(other, counterexample));
  return (judged) =>
    judged.broken.includes(law) &&
    breakdown(judged) === breakdown(counterexample) &&
    (!hypothesis || explainedBy(cause, judged)) &&
    !rivals.some((rival) => explainedBy(rival, judged));
}

/** Tries the small counterexample, and then the original one, in fresh processes. */
async function settle(cause: FoundCause, small: JudgedCase, harness: Harness): Promise<FoundCause> {
  const { law, hypothesis } = cause;
  const counterexamples = [...new Set([small, cause.counterexample])];

  /** Whether, in one fresh process after another, the counterexample keeps doing as expected. */
  async function always(
    fails: boolean,
    counterexample: JudgedCase,
    calls: Request[],
  ): Promise<boolean> {
    for (let time = 0; time < REPEATS; time++) {
      if ((await harness.repeat(counterexample, calls)).broken.includes(law) !== fails)
        return false;
    }
    return true;
  }

  for (const counterexample of counterexamples) {
    // After a breakdown the process was fresh already, and a second wait would tell nothing new.
    const wasFresh =
      counterexample.earlierCalls.length === 0 && counterexample.evidence.answer.breakdown;
    if (wasFresh || !(await always(false, counterexample, []))) return { ...cause, counterexample };
  }

  const symptom = hypothesis && !hypothesis.survives ? cause.diagnosis : null;
  for (const counterexample of counterexamples) {
    const { earlierCalls } = counterexample;
    const request = requestOf(counterexample);
    for (const calls of [
      [request],
      [otherOfSameShape(request)],
      earlierCalls.slice(-1),
      earlierCalls,
    ]) {
      if (calls.length === 0 || !(await always(true, counterexample, calls))) continue;
      return {
        ...cause,
        counterexample,
        diagnosis: staleState(symptom),
        stateful: { earlierCalls: calls },
      };
    }
  }
  return { ...cause, counterexample: small, diagnosis: symptom, stateful: {} };
}

export async function withSmallCounterexamples(
  causes: FoundCause[],
  harness: Harness,
  onProgress: (done: number) => void,
): Promise<FoundCause[]> {
  const settled: FoundCause[] = [];
  for (const [done, cause] of causes.entries()) {
    onProgress(done);
    const small = await shrink(cause.counterexample, failsLike(cause, causes, harness), harness);
    const repeated = await harness.driver.unlessStopped(() => settle(cause, small, harness));
    const next = repeated ?? { ...cause, counterexample: small };
    const same = next.stateful && settled.find(({ stateful }) => stateful?.earlierCalls);
    if (same) same.violations = [...same.violations, ...next.violations];
    else settled.push(next);
  }
  return settled;
}
