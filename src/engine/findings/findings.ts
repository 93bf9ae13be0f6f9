/** Puts a run's results and their causes into the form of a report. */
import { isOfNewRows } from "../../core/fields.js";
import { spelled, worstOf } from "../../core/harms.js";
import { listOf, shapeOf } from "../../core/phrases.js";
import type { Cause, Failure, FamilyResult, LawResult, Report, Tier } from "../../core/report.js";
import { mostHarmfulFirst, mostSeriousFirst, TIERS, type Seriousness } from "../../core/tiers.js";
import type { Law } from "../../spec/statement.js";
import type { Occurrence } from "../diagnosis/occurrence.js";
import { isField } from "../diagnosis/symptom.js";
import { cellCount } from "../run/cells.js";
import type { FoundCause } from "./causes.js";
import { mostHarmful, shownOn, titleOf } from "./observation.js";
import type { Results } from "./results.js";
import type { CaseSummary } from "./summary.js";

export type Findings = Pick<
  Report,
  "verdict" | "cases" | "failures" | "causes" | "tiers" | "laws" | "families"
>;

function lawResult(law: Law, results: Results): LawResult {
  const { id, statement, about = ["linear"] } = law;
  const byFamily = results.tallies.get(id) ?? {};
  const tallies = Object.values(byFamily);
  const judged = tallies.reduce((sum, tally) => sum + tally.judged, 0);
  const failed = tallies.reduce((sum, tally) => sum + tally.failed, 0);
  const worst = Math.max(0, ...tallies.map((tally) => tally.worst));
  const result = { id, statement, judged, failed, worst, byFamily };
  if (judged > 0) return { ...result, status: failed > 0 ? "fails" : "holds" };

  const { blocked, by } = results.blocked.get(id) ?? { blocked: 0, by: "" };
  // Where only kernels were sent, no field would enable a law of linear PCA.
  const hasLinear = results.summaries.some(({ kind }) => kind === "linear");
  const hint =
    hasLinear || about.join() !== "linear" ? law.hint : "It is about PCA without a kernel.";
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

const lawsIn = ({ symptoms }: Occurrence): string[] =>
  symptoms.flatMap(({ breaches }) => breaches.map(({ law }) => law.id));

const harmsIn = (seen: Seriousness[]): Cause["harms"] =>
  Object.fromEntries(
    TIERS.map((tier) => [
      tier,
      worstOf(seen.filter((each) => each.tier === tier).map(({ harm }) => harm)),
    ]).filter(([, harm]) => harm),
  );

/** A cause, with each law and family that it breaks. */
interface Reported {
  cause: Cause;
  inputs: { family: string; laws: string[]; request?: Cause["counterexample"] }[];
}

/** Failures on huge tables are neither diagnosed nor shrunk. Those that lead with one law are shown as one. */
function sighted({ sightings }: Results): Reported[] {
  return [...new Set(sightings.map(({ law }) => law))].map((law) => {
    const alike = sightings.filter((each) => each.law === law).sort(mostHarmfulFirst);
    const [{ title, observation, comparisons, log, harm, tier }] = alike;
    const shapes = alike.map(shapeOf);
    const others = shapes.length > 1 ? ` It fails on ${listOf(shapes.slice(1))} too.` : "";
    const cause = {
      diagnosis: null,
      title,
      harm,
      tier,
      harms: harmsIn(alike),
      onset: null,
      law,
      laws: [...new Set([law, ...alike.flatMap(({ broken }) => broken)])],
      families: [...new Set(alike.map(({ family }) => family))],
      observation: `On a table of ${shapes[0]}: ${observation}${others}`,
      comparisons,
      dependsOnEarlierCalls: false,
      log,
    };
    return { cause, inputs: alike.map(({ family, broken }) => ({ family, laws: broken })) };
  });
}

function reported({
  diagnosis,
  members,
  fringe = [],
  example,
  onset,
  stateful,
}: FoundCause): Reported {
  const all = [...members, ...fringe];
  const inputs = all.map((each) => ({
    family: each.judged.family,
    laws: lawsIn(each),
    request: each.problem.request,
  }));
  const shown = shownOn(example.sole);
  const { request } = example.problem;
  // Where no field is to blame, new rows matter if shrinking could not take them down to one.
  const { part } = mostHarmful(example.sole);
  const aboutNewData = isField(part) ? isOfNewRows(part) : request.newData.length > 1;
  const families = inputs.map(({ family }) => family);
  const cause = {
    diagnosis: diagnosis && { id: diagnosis.id, cause: diagnosis.cause, remedy: diagnosis.remedy },
    title: titleOf(example.sole),
    harm: example.harm,
    tier: example.tier,
    harms: harmsIn([example, ...all]),
    onset: onset?.words ?? null,
    ...(onset && { harmAtOnset: onset.harm }),
    ...shown,
    laws: [...new Set([shown.law, ...inputs.flatMap(({ laws }) => laws)])],
    families: [
      ...new Set([...families.filter((family) => family === example.judged.family), ...families]),
    ],
    counterexample: request,
    ignoresNewData: !aboutNewData,
    dependsOnEarlierCalls: stateful !== undefined,
    ...stateful,
  };
  return {
    cause,
    inputs: [{ family: cause.families[0], laws: lawsIn(example), request }, ...inputs],
  };
}

/** One law on one family. It gets its cause's counterexample if that breaks the law, else the smallest that does. */
function failureOf(law: string, family: string, all: Reported[], results: Results): Failure {
  const causes = [...all.keys()].filter((i) =>
    all[i].inputs.some((each) => each.family === family && each.laws.includes(law)),
  );
  const [{ cause, inputs }, otherCauses] = [all[causes[0]], causes.slice(1)];
  const requests = inputs
    .filter(({ laws }) => laws.includes(law))
    .flatMap(({ request }) => request ?? []);
  const counterexample = requests.some((each) => each === cause.counterexample)
    ? cause.counterexample
    : requests.sort((a, b) => cellCount(a) - cellCount(b))[0];

  const summaries = summariesOf(family, results);
  const harms = summaries.map((each) => each.harms[law]);
  // Shrinking may have found the failure in a milder tier than the run did.
  const shownTiers = causes
    .filter((i) => all[i].cause.law === law && all[i].cause.families[0] === family)
    .map((i) => all[i].cause.tier);
  const tiers = [...summaries.filter((_, i) => harms[i]).map(({ tier }) => tier), ...shownTiers];
  return {
    law,
    family,
    count: harms.filter(Boolean).length,
    harm: worstOf(harms),
    harms: spelled(harms),
    tiers: TIERS.filter((tier) => tiers.includes(tier)),
    cause: causes[0],
    ...(otherCauses.length > 0 && { otherCauses }),
    diagnosis: cause.diagnosis?.cause ?? null,
    counterexample,
  };
}

function tiersOf({ summaries }: Results, causes: Cause[], onlyGates: boolean): Report["tiers"] {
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
    tiers: tiersOf(results, causes, onlyGates),
    laws: [...failedGates, ...chosen],
    families: families.map((id) => familyResult(id, results)),
  };
}
