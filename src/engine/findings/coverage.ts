/** What a run judged, and what it did not. */
import leven from "leven";
import type { Declared } from "../../core/contract.js";
import { fillsFile, OPTION_NAMES, type Feature } from "../../core/features.js";
import { FIELDS, FORMATS, LEADING, type Field } from "../../core/fields.js";
import { count, listOf, oneLine, shapeOf } from "../../core/phrases.js";
import type { Coverage, Gap } from "../../core/report.js";
import { RULES } from "../../spec/features.js";
import type { Interruptions } from "../run/run.js";
import type { Settings, Suite } from "../run/settings.js";
import type { Findings } from "./findings.js";
import type { Results } from "./results.js";

export interface FinishedRun {
  subject: Declared;
  readsFiles: boolean;
  suite: Suite;
  settings: Settings;
  results: Results;
  findings: Findings;
  interruptions: Interruptions;
}

const gap = (kind: Gap["kind"], what: string, why: string): Gap => ({ kind, what, why });

const leftOut = <T extends { id: string }>(all: readonly T[], chosen: readonly T[]): string[] =>
  all.filter((each) => !chosen.includes(each)).map(({ id }) => id);

function lawGaps({ findings, suite, settings }: FinishedRun): Gap[] {
  // A law that only stands in for others leaves no gap of its own.
  const standIns = suite.laws.filter(({ lacks }) => lacks).map(({ id }) => id);
  const notRun = findings.laws.filter(
    ({ id, status }) => status === "not run" && !standIns.includes(id),
  );
  const unchosen = leftOut(
    suite.laws.filter(({ gate }) => !gate),
    settings.laws,
  );
  return [
    ...notRun.map(({ id, hint = "" }) => gap("law", id, hint)),
    ...unchosen.map((id) => gap("law", id, "Not among the laws chosen.")),
  ];
}

function featureCounts({ results, readsFiles }: FinishedRun): Coverage["features"] {
  const { summaries } = results;
  const counts = OPTION_NAMES.map((name) => [
    name,
    summaries.filter(({ features }) => features.includes(name)).length,
  ]);
  const files = readsFiles ? summaries.filter(({ n, d }) => fillsFile(n, d)).length : 0;
  return { ...Object.fromEntries(counts), files };
}

function featureGaps({ subject }: FinishedRun, counts: Coverage["features"]): Gap[] {
  function why(feature: Feature): string {
    if (!subject.features.includes(feature)) return "Not among the subject's `features`.";
    const fields = feature === "files" ? undefined : RULES[feature].shownIn;
    const where = fields ? ` It shows only in ${fields.map((f) => `\`${f}\``).join(" or ")}.` : "";
    return `Declared, but no input of this run judged it.${where}`;
  }
  const features: Feature[] = [...OPTION_NAMES, ...subject.features.filter((f) => f === "files")];
  return features.filter((f) => counts[f] === 0).map((f) => gap("feature", f, why(f)));
}

function familyGaps({ subject, suite, settings, results, interruptions }: FinishedRun): Gap[] {
  const isShort = settings.runs !== undefined || settings.shard || results.failedCases > 0;
  const isLimited = Object.keys(subject.limits).length > 0 || subject.kernelOnly;
  function why(family: string): string | undefined {
    const own = results.summaries.filter((summary) => summary.family === family);
    if (interruptions.givenUp.includes(family)) return "Given up after a hang or repeated crashes.";
    if (own.some(({ sharp }) => sharp)) return undefined;
    if (own.length > 0) return "At this accuracy, their bounds are too wide to mean anything.";
    return isLimited && !isShort
      ? "The subject's description admits none of these inputs."
      : "None of these inputs was judged in this run.";
  }
  return [
    ...settings.families.flatMap(({ id }) => (why(id) ? gap("family", id, why(id) ?? "") : [])),
    ...leftOut(suite.families, settings.families).map((id) =>
      gap("family", id, "Not among the families chosen."),
    ),
  ];
}

function sizeGaps(
  { settings, interruptions, subject }: FinishedRun,
  { rows, columns }: Coverage["largest"],
): Gap[] {
  const { maxRows, maxColumns } = subject.limits;
  const couldGoDeep =
    !settings.deep && !maxRows && !maxColumns && typeof subject.precision === "string";
  const larger = `tables of over ${count(rows, "row")} or ${count(columns, "column")}`;
  return [
    ...[...new Set(interruptions.tooSlow.map(shapeOf))].map((shape) =>
      gap("size", shape, "No reply in time."),
    ),
    gap(
      "size",
      larger,
      couldGoDeep && !subject.kernelOnly ? "--deep sends larger ones." : "None was judged.",
    ),
  ];
}

function bluntGaps({ results: { summaries } }: FinishedRun): Gap[] {
  const inputs = summaries.filter(({ sharp }) => !sharp).length;
  const components = summaries.reduce((sum, { lost }) => sum + lost, 0);
  return [
    inputs > 0 &&
      gap(
        "input",
        count(inputs, "input"),
        "The bound is over a tenth of the largest variance, so a pass does not count.",
      ),
    components > 0 &&
      gap(
        "component",
        count(components, "small component"),
        "Their variances are below the bound, so even zero would pass.",
      ),
  ].filter((each) => each !== false);
}

const plain = (name: string): string => name.toLowerCase().replace(/[\s._-]/g, "");

/** Whether a name in a reply was most likely meant for this field. */
const resembles = (name: string, field: Field): boolean =>
  [field, ...(FORMATS[field].aliases ?? [])].some(
    (known) =>
      leven(plain(name), plain(known)) <= (known.length > 7 ? 2 : known.length > 3 ? 1 : 0),
  );

function fieldGaps({ results: { fieldsGiven } }: FinishedRun): Gap[] {
  const missing = FIELDS.filter((field) => !fieldsGiven.has(field));
  const unknown = [...fieldsGiven].filter((name) => !(FIELDS as string[]).includes(name));
  return unknown.flatMap((name) => {
    const meant = missing.filter((field) => resembles(name, field)).map((field) => `\`${field}\``);
    const why = `The reply has this field, but the protocol has not. Is ${listOf(meant.slice(0, 1))} meant?`;
    return meant.length > 0 ? gap("field", oneLine(name, 40), why) : [];
  });
}

function axisGaps({ results: { fieldsGiven }, subject }: FinishedRun): Gap[] {
  const isShown =
    subject.kernelOnly || ["components", "loadings"].some((name) => fieldsGiven.has(name));
  if (isShown || !LEADING.some((field) => fieldsGiven.has(field))) return [];
  const why = fieldsGiven.has("scores")
    ? "The axes were judged only through the scores."
    : "The axes were not judged. Return `components`, `loadings` or `scores`.";
  return [gap("field", "components", why)];
}

function limitsOf({ suite, settings, interruptions }: FinishedRun): Coverage["limitedBy"] {
  const { runs = Infinity, laws, families } = settings;
  const limits: [Coverage["limitedBy"][number], boolean][] = [
    ["runs", runs < families.reduce((sum, { cases }) => sum + cases, 0)],
    ["laws", leftOut(suite.laws, laws).length > 0],
    ["families", leftOut(suite.families, families).length > 0],
    ["time-outs", interruptions.tooSlow.length + interruptions.givenUp.length > 0],
  ];
  return limits.filter(([, applies]) => applies).map(([name]) => name);
}

export function coverageOf(run: FinishedRun): Coverage {
  const { summaries } = run.results;
  const most = (side: "n" | "d"): number =>
    summaries.reduce((x, each) => Math.max(x, each[side]), 0);
  const [features, largest] = [featureCounts(run), { rows: most("n"), columns: most("d") }];
  // A replay is about its own inputs, and claims nothing of others.
  const unsent = run.settings.replay
    ? []
    : [...featureGaps(run, features), ...familyGaps(run), ...sizeGaps(run, largest)];
  return {
    features,
    largest,
    limitedBy: limitsOf(run),
    gaps: [...fieldGaps(run), ...axisGaps(run), ...lawGaps(run), ...unsent, ...bluntGaps(run)],
  };
}
