/** Puts a run's results and their causes into the form of a report. */
import { isOfNewRows } from "../../core/fields.js";
import { findingOf } from "../../spec/judge.js";
import type { Law } from "../../spec/statement.js";
import type { Cause, Failure, FamilyResult, LawResult, Report } from "../../core/report.js";
import type { FoundCause } from "./causes.js";
import { requestOf, smallerOf, type Results } from "./results.js";
import { comparisonsOf, fieldOf, observationOf } from "./observation.js";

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

const familyResult = (id: string, results: Results): FamilyResult => ({
  id,
  cases: results.summaries.filter(({ family }) => family === id).length,
  digits: results.digits.get(id) ?? null,
});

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
    observation: observationOf(claim),
    counterexample: request,
    ignoresNewData: !aboutNewData,
    comparisons: comparisonsOf(counterexample.evidence, claim),
    dependsOnEarlierCalls: stateful !== undefined,
    ...stateful,
    log: counterexample.evidence.answer.log,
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

/** @param laws and `families` are those to report on, in order */
export function findingsOf(
  results: Results,
  causes: FoundCause[],
  laws: readonly Law[],
  families: string[],
): Findings {
  const lawResults = laws.map((law) => lawResult(law, results));
  const failures = causes.flatMap((cause, index) =>
    failuresOf(cause, index).sort(
      (a, b) => Number(b.law === cause.law) - Number(a.law === cause.law),
    ),
  );
  const judged = lawResults.some(({ status }) => status !== "not run");
  return {
    verdict: failures.length > 0 ? "fails" : judged ? "conforms" : "incomplete",
    cases: results.summaries.length,
    failures,
    causes: causes.map(causeOf),
    laws: lawResults,
    families: families.map((id) => familyResult(id, results)),
  };
}
