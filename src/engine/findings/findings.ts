/** Puts a ledger and its causes into the form of a report. */
import { findingOf } from "../../spec/judge.js";
import type { Law } from "../../spec/law.js";
import type { Cause, Failure, FamilyResult, LawResult, Report } from "../../core/report.js";
import type { FoundCause } from "./causes.js";
import { requestOf, smallerOf, type Ledger } from "./ledger.js";
import { comparisonsOf, observationOf } from "./observation.js";

export type Findings = Pick<
  Report,
  "verdict" | "cases" | "failures" | "causes" | "laws" | "families"
>;

function lawResult({ id, statement, hint }: Law, ledger: Ledger): LawResult {
  const byFamily = ledger.tallies.get(id) ?? {};
  const tallies = Object.values(byFamily);
  const judged = tallies.reduce((sum, tally) => sum + tally.judged, 0);
  const failed = tallies.reduce((sum, tally) => sum + tally.failed, 0);
  const worst = Math.max(0, ...tallies.map((tally) => tally.worst));
  const result = { id, statement, judged, failed, worst, byFamily };
  if (judged > 0) return { ...result, status: failed > 0 ? "fails" : "holds" };

  const { blocked, by } = ledger.blocked.get(id) ?? { blocked: 0, by: "" };
  const why = blocked > ledger.outlines.length / 2 ? `It rests on ${by}, which fails.` : hint;
  return { ...result, status: "not run", hint: why ?? "No input of this run calls for it." };
}

const familyResult = (id: string, ledger: Ledger): FamilyResult => ({
  id,
  cases: ledger.outlines.filter(({ family }) => family === id).length,
  digits: ledger.digits.get(id) ?? null,
});

function causeOf({ diagnosis, breaches, law, witness, stateful }: FoundCause): Cause {
  const measurement = findingOf(witness, law)?.measurement ?? { error: NaN, bound: NaN };
  const families = breaches.map(({ family }) => family);
  return {
    diagnosis,
    law,
    laws: [...new Set([law, ...breaches.map((breach) => breach.law)])],
    families: [
      ...new Set([...families.filter((family) => family === witness.family), ...families]),
    ],
    observation: observationOf(measurement),
    counterexample: requestOf(witness),
    comparisons: comparisonsOf(witness.evidence, measurement),
    dependsOnEarlierCalls: stateful !== undefined,
    ...stateful,
    log: witness.evidence.answer.log,
  };
}

/** Each failure gets the cause's own counterexample if that breaks its law, else the smallest that does. */
const failuresOf = ({ diagnosis, breaches, witness }: FoundCause, cause: number): Failure[] =>
  breaches.map(({ law, family, count }) => {
    const sameLaw = breaches.filter((breach) => breach.law === law).map(({ smallest }) => smallest);
    const example = witness.broken.includes(law) ? witness : sameLaw.reduce(smallerOf);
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
  ledger: Ledger,
  causes: FoundCause[],
  laws: readonly Law[],
  families: string[],
): Findings {
  const results = laws.map((law) => lawResult(law, ledger));
  const failures = causes.flatMap((cause, index) =>
    failuresOf(cause, index).sort(
      (a, b) => Number(b.law === cause.law) - Number(a.law === cause.law),
    ),
  );
  const judged = results.some(({ status }) => status !== "not run");
  return {
    verdict: failures.length > 0 ? "fails" : judged ? "conforms" : "incomplete",
    cases: ledger.outlines.length,
    failures,
    causes: causes.map(causeOf),
    laws: results,
    families: families.map((id) => familyResult(id, ledger)),
  };
}
