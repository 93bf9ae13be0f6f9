/** Makes each cause's counterexample small, and sees whether it stands on its own. */
import type { Cell, Request } from "../../core/contract.js";
import { accountedFor } from "../diagnosis/hypothesis.js";
import type { Diagnosis } from "../../core/report.js";
import type { FoundCause } from "../findings/causes.js";
import type { Laboratory } from "./laboratory.js";
import { requestOf, type Trial } from "../findings/ledger.js";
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

/** Whether a trial fails for the same reason as the cause's own, and not for another that is known. */
function failsLike(
  cause: FoundCause,
  all: FoundCause[],
  { laws }: Laboratory,
): (trial: Trial) => boolean {
  const { law, hypothesis, witness } = cause;
  const breakdown = (trial: Trial): string | undefined => trial.evidence.answer.breakdown?.kind;
  const explainedBy = (other: FoundCause, trial: Trial): boolean =>
    other.hypothesis !== undefined && accountedFor(other.hypothesis, trial, laws).includes(law);
  const rivals = all.filter((other) => other !== cause && !explainedBy(other, witness));
  return (trial) =>
    trial.broken.includes(law) &&
    breakdown(trial) === breakdown(witness) &&
    (!hypothesis || explainedBy(cause, trial)) &&
    !rivals.some((rival) => explainedBy(rival, trial));
}

/** Tries the small witness, and then the original one, in fresh processes. */
async function settle(
  cause: FoundCause,
  small: Trial,
  laboratory: Laboratory,
): Promise<FoundCause> {
  const { law, hypothesis } = cause;
  const witnesses = [...new Set([small, cause.witness])];

  /** Whether, in one fresh process after another, the witness keeps doing as expected. */
  async function always(fails: boolean, witness: Trial, calls: Request[]): Promise<boolean> {
    for (let time = 0; time < REPEATS; time++) {
      if ((await laboratory.repeat(witness, calls)).broken.includes(law) !== fails) return false;
    }
    return true;
  }

  for (const witness of witnesses) {
    // After a breakdown the process was fresh already, and a second wait would tell nothing new.
    const wasFresh = witness.earlierCalls.length === 0 && witness.evidence.answer.breakdown;
    if (wasFresh || !(await always(false, witness, []))) return { ...cause, witness };
  }

  const symptom = hypothesis && !hypothesis.survives ? cause.diagnosis : null;
  for (const witness of witnesses) {
    const { earlierCalls } = witness;
    const request = requestOf(witness);
    for (const calls of [
      [request],
      [otherOfSameShape(request)],
      earlierCalls.slice(-1),
      earlierCalls,
    ]) {
      if (calls.length === 0 || !(await always(true, witness, calls))) continue;
      return {
        ...cause,
        witness,
        diagnosis: staleState(symptom),
        stateful: { earlierCalls: calls },
      };
    }
  }
  return { ...cause, witness: small, diagnosis: symptom, stateful: {} };
}

export async function withSmallWitnesses(
  causes: FoundCause[],
  laboratory: Laboratory,
  onProgress: (done: number) => void,
): Promise<FoundCause[]> {
  const settled: FoundCause[] = [];
  for (const [done, cause] of causes.entries()) {
    onProgress(done);
    const small = await shrink(cause.witness, failsLike(cause, causes, laboratory), laboratory);
    const repeated = await laboratory.examiner.unlessStopped(() =>
      settle(cause, small, laboratory),
    );
    const next = repeated ?? { ...cause, witness: small };
    const same = next.stateful && settled.find(({ stateful }) => stateful?.earlierCalls);
    if (same) same.breaches = [...same.breaches, ...next.breaches];
    else settled.push(next);
  }
  return settled;
}
