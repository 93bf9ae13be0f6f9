/** Puts a run's results and their causes into the form of a report. */
import { isOfNewRows } from "../../core/fields.js";
import { spelled, worstOf } from "../../core/harms.js";
import { listOf, shapeOf } from "../../core/phrases.js";
import { findingOf } from "../../spec/judge.js";
import type { Law } from "../../spec/statement.js";
import {
  pairOf,
  type Cause,
  type Failure,
  type FamilyResult,
  type LawResult,
  type Report,
} from "../../core/report.js";
import type { FoundCause } from "./causes.js";
import { requestOf, smallerOf, type Results } from "./results.js";
import type { CaseSummary } from "./summary.js";
import { fieldOf, shownOn } from "./observation.js";

export type Findings = Pick<
  Report,
  "verdict" | "cases" | "failures" | "causes" | "laws" | "families"
>;

function lawResult({ id, statement, hint }: Law, results: Results): LawResult {
  const byFamily = results.tallies.get(id) ?? {};
  const tallies = Object.values(byFamily);
  const judged = tallies.reduce((sum, tally) => sum + tally.judged, 0);
  const failed = tallies.reduce((sum, tally) => sum + tally.failed, 0);
  const worst = Math.max(0, ...tallies.map((tally) => tally.worst));
  const result = { id, statement, judged, failed, worst, byFamily };
  if (judged > 0) return { ...result, status: failed > 0 ? "fails" : "holds" };

  const { blocked, by } = results.blocked.get(id) ?? { blocked: 0, by: "" };
  const why = blocked > results.summaries.length / 2 ? `It rests on ${by}, which fails.` : hint;
  return { ...result, status: "not run", hint: why ?? "No input of this run calls for it." };
}

const summariesOf = (id: string, { summaries }: Results): CaseSummary[] =>
  summaries.filter(({ family }) => family === id);

function familyResult(id: string, results: Results): FamilyResult {
  const digests = summariesOf(id, results).map(({ digest }) => digest);
  const digits = results.digits.get(id) ?? null;
  return { id, cases: digests.length, digits, inputs: digests.join(" ") };
}

function withHarms(failure: Failure, results: Results): Failure {
  const harms = summariesOf(failure.family, results).map(({ harms }) => harms[failure.law]);
  return { ...failure, harm: worstOf(harms), harms: spelled(harms) };
}

/** Failures on huge tables are neither diagnosed nor shrunk. Those that lead with one law are shown as one. */
function sighted({ sightings }: Results): Cause[] {
  const leads = new Set(sightings.map(({ broken }) => broken[0]));
  return [...leads].map((law) => {
    const alike = sightings.filter(({ broken }) => broken[0] === law);
    const [{ observation, comparisons, log }] = alike;
    const shapes = alike.map(shapeOf);
    const others = shapes.length > 1 ? ` It fails on ${listOf(shapes.slice(1))} too.` : "";
    return {
      diagnosis: null,
      law,
      laws: [...new Set(alike.flatMap(({ broken }) => broken))],
      families: [...new Set(alike.map(({ family }) => family))],
      observation: `On a table of ${shapes[0]}: ${observation}${others}`,
      comparisons,
      dependsOnEarlierCalls: false,
      log,
    };
  });
}

function causeOf({ diagnosis, violations, law, counterexample, stateful }: FoundCause): Cause {
  const finding = findingOf(counterexample, law);
  const claim = finding?.claim ?? { error: NaN, bound: NaN };
  const request = requestOf(counterexample);
  // Where no field is to blame, new rows matter if shrinking could not take them down to one.
  const field = fieldOf(claim, counterexample.evidence);
  const fields = field ? [field] : finding?.law.needs;
  const aboutNewData = fields?.some(isOfNewRows) ?? request.newData.length > 1;
  const families = violations.map(({ family }) => family);
  return {
    diagnosis,
    law,
    laws: [...new Set([law, ...violations.map((violation) => violation.law)])],
    families: [
      ...new Set([...families.filter((family) => family === counterexample.family), ...families]),
    ],
    ...shownOn(counterexample, law),
    counterexample: request,
    ignoresNewData: !aboutNewData,
    dependsOnEarlierCalls: stateful !== undefined,
    ...stateful,
  };
}

/** Each failure gets the cause's own counterexample if that breaks its law, else the smallest that does. */
const failuresOf = (
  { diagnosis, violations, counterexample }: FoundCause,
  cause: number,
): Failure[] =>
  violations.map(({ law, family, count }) => {
    const sameLaw = violations
      .filter((violation) => violation.law === law)
      .map(({ smallest }) => smallest);
    const example = counterexample.broken.includes(law)
      ? counterexample
      : sameLaw.reduce(smallerOf);
    return {
      law,
      family,
      count,
      cause,
      diagnosis: diagnosis?.cause ?? null,
      counterexample: requestOf(example),
    };
  });

/**
 * @param laws and `families` are those to report on, in order
 * @param gates are reported where they fail, even if they are not among the laws
 */
export function findingsOf(
  results: Results,
  found: FoundCause[],
  laws: readonly Law[],
  families: string[],
  gates: readonly Law[] = [],
): Findings {
  const chosen = laws.map((law) => lawResult(law, results));
  const failedGates = gates
    .filter((gate) => !laws.includes(gate))
    .map((gate) => lawResult(gate, results))
    .filter(({ status }) => status === "fails");

  const failures = found.flatMap((cause, index) =>
    failuresOf(cause, index).sort(
      (a, b) => Number(b.law === cause.law) - Number(a.law === cause.law),
    ),
  );
  const causes = found.map(causeOf);
  for (const cause of sighted(results)) {
    const pairs = cause.laws.flatMap((law) => cause.families.map((family) => ({ law, family })));
    for (const pair of pairs) {
      const count = results.tallies.get(pair.law)?.[pair.family]?.failed ?? 0;
      if (count === 0 || failures.some((failure) => pairOf(failure) === pairOf(pair))) continue;
      failures.push({ ...pair, count, cause: causes.length, diagnosis: null });
    }
    causes.push(cause);
  }

  // A reply that has only the right shape has not been judged, unless no more was asked.
  const telling = chosen.filter((_, i) => !laws[i].gate || laws.every(({ gate }) => gate));
  const judged = telling.some(({ status }) => status !== "not run");
  return {
    verdict: failures.length > 0 ? "fails" : judged ? "conforms" : "incomplete",
    cases: results.summaries.length,
    failures: failures.map((failure) => withHarms(failure, results)),
    causes,
    laws: [...failedGates, ...chosen],
    families: families.map((id) => familyResult(id, results)),
  };
}
