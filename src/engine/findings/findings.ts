/** Puts a run's results and their causes into the form of a report. */
import type { Cause, Failure, FamilyResult, LawResult, Report, Tier } from "../../core/report.js";
import { mostSeriousFirst, TIERS } from "../../core/tiers.js";
import type { Law } from "../../spec/statement.js";
import type { FoundCause } from "./causes.js";
import { failureOf, reported, sighted } from "./reported.js";
import type { Results } from "./results.js";

export type Findings = Pick<
  Report,
  "verdict" | "cases" | "failures" | "causes" | "tiers" | "laws" | "families"
>;

/** How to enable a law that was never run. */
function hintFor(
  { about = ["linear"], needs = [], lacks, hint }: Law,
  results: Results,
): string | undefined {
  if (about.join() !== "linear") return hint;
  // Where only kernels were sent, no field would enable a law of linear PCA.
  if (!results.summaries.some(({ kind }) => kind === "linear"))
    return "It is about PCA without a kernel.";
  const { fieldsGiven } = results;
  const wantsOnlyAxes =
    !lacks && needs.some((field) => field === "components" || fieldsGiven.has(field));
  return wantsOnlyAxes && !fieldsGiven.has("components") ? "Return `components`." : hint;
}

function lawResult(law: Law, results: Results): LawResult {
  const { id, statement } = law;
  const byFamily = results.tallies.get(id) ?? {};
  const tallies = Object.values(byFamily);
  const judged = tallies.reduce((sum, tally) => sum + tally.judged, 0);
  const failed = tallies.reduce((sum, tally) => sum + tally.failed, 0);
  const worst = Math.max(0, ...tallies.map((tally) => tally.worst));
  const result = { id, statement, judged, failed, worst, byFamily };
  if (judged > 0) return { ...result, status: failed > 0 ? "fails" : "holds" };

  const { blocked, by } = results.blocked.get(id) ?? { blocked: 0, by: "" };
  const hint = hintFor(law, results);
  const why = blocked > results.summaries.length / 2 ? `It rests on ${by}, which fails.` : hint;
  return { ...result, status: "not run", hint: why ?? "No input of this run calls for it." };
}

function familyResult(id: string, results: Results): FamilyResult {
  const digests = results.summariesOf(id).map(({ digest }) => digest);
  const digits = results.digits.get(id) ?? null;
  return { id, cases: digests.length, digits, inputs: digests.join(" ") };
}

function verdictsByTier(
  { summaries }: Results,
  causes: Cause[],
  onlyGates: boolean,
): Report["tiers"] {
  function status(tier: Tier): Report["tiers"][Tier] {
    const inputs = summaries.filter((each) => each.tier === tier);
    if (
      causes.some(({ harms }) => harms[tier]) ||
      inputs.some(({ harms }) => Object.keys(harms).length > 0)
    )
      return "fails";
    return inputs.some(({ isTelling }) => isTelling || onlyGates) ? "conforms" : "not judged";
  }
  return Object.fromEntries(TIERS.map((tier) => [tier, status(tier)])) as Report["tiers"];
}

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

  const all = [...found.map(reported), ...sighted(results)].sort(
    (a, b) => mostSeriousFirst(a.cause, b.cause) || b.inputs.length - a.inputs.length,
  );
  const causes = all.map(({ cause }) => cause);
  const leads = ({ law, cause }: Failure): number => Number(law === causes[cause].law);
  const failures = [...results.tallies]
    .flatMap(([law, byFamily]) =>
      Object.keys(byFamily)
        .filter((family) => byFamily[family].failed > 0)
        .map((family) => failureOf(law, family, all, results)),
    )
    .sort((a, b) => a.cause - b.cause || leads(b) - leads(a));

  // A reply that has only the right shape has not been judged, unless no more was asked.
  const onlyGates = laws.every(({ gate }) => gate);
  const judged = chosen.some(
    ({ status }, i) => status !== "not run" && (onlyGates || !laws[i].gate),
  );
  return {
    verdict: failures.length > 0 ? "fails" : judged ? "conforms" : "incomplete",
    cases: results.summaries.length,
    failures,
    causes,
    tiers: verdictsByTier(results, causes, onlyGates),
    laws: [...failedGates, ...chosen],
    families: families.map((id) => familyResult(id, results)),
  };
}
