/** Causes and failures in the form of a report. */
import { isOfNewRows } from "../../core/fields.js";
import { spelled, worstOf } from "../../core/harms.js";
import { listOf, shapeOf } from "../../core/phrases.js";
import type { Cause, Failure } from "../../core/report.js";
import { mostHarmfulFirst, TIERS, type Seriousness } from "../../core/tiers.js";
import { lawsIn } from "../diagnosis/occurrence.js";
import { isField } from "../diagnosis/symptom.js";
import { cellCount } from "../run/cells.js";
import { isUnaided, preferring, type FoundCause } from "./causes.js";
import { mostHarmful, shownOn, titleOf } from "./observation.js";
import type { Results } from "./results.js";

const harmsIn = (seen: Seriousness[]): Cause["harms"] =>
  Object.fromEntries(
    TIERS.map((tier) => [
      tier,
      worstOf(seen.filter((each) => each.tier === tier).map(({ harm }) => harm)),
    ]).filter(([, harm]) => harm),
  );

/** A cause, with each law and family that it breaks. */
export interface Reported {
  cause: Cause;
  inputs: { family: string; laws: string[]; request?: Cause["counterexample"] }[];
}

/** Failures on huge tables are neither diagnosed nor shrunk. Those that lead with one law are shown as one. */
export function sighted({ sightings }: Results): Reported[] {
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

export function reported({
  diagnosis,
  members,
  fringe = [],
  met = [],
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
    harms: harmsIn(preferring(isUnaided, [example, ...all, ...met])),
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
export function failureOf(law: string, family: string, all: Reported[], results: Results): Failure {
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

  const summaries = results.summariesOf(family);
  const harms = summaries.map((each) => each.harms[law]);
  // An experiment may have found the failure in a tier where the run did not.
  const shownTiers = causes.flatMap((i) => Object.keys(all[i].cause.harms));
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
