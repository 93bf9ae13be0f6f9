/** The failures that a maintainer knows of, so that CI fails only on new ones. */
import { novelties, type Observed } from "./excuses.js";
import { digestsIn, harmsByInput, spelled } from "./harms.js";
import { count } from "./phrases.js";
import { pairOf, type Failure, type Report } from "./report.js";

export const BASELINE_VERSION = 2;

export interface ExpectedFailure {
  law: string;
  family: string;
  reason: string;
  /** A letter for each of the family's `inputs`. An entry without them excuses every input. */
  harms?: string;
}

export interface Baseline {
  /** Version 1 is version 2 without `harms` and `inputs`. */
  schemaVersion: 1 | typeof BASELINE_VERSION;
  expected: ExpectedFailure[];
  /** For each family, the digests of the inputs that were judged. */
  inputs?: Record<string, string>;
}

export const EMPTY_BASELINE: Baseline = { schemaVersion: BASELINE_VERSION, expected: [] };

/** A shard, a replay or a run that stopped sees only some of a family's inputs. */
const isPartial = ({ replayed, shard, verdict, cutShort }: Report): boolean =>
  Boolean(replayed || (shard?.count ?? 1) > 1 || verdict === "incomplete" || cutShort);

const wasJudged = ({ laws }: Report, { law, family }: ExpectedFailure): boolean =>
  (laws.find(({ id }) => id === law)?.byFamily[family]?.judged ?? 0) > 0;

/** Whether the run shows that a failure is no more: the law was judged on the family, and held. */
const isGone = (report: Report, entry: ExpectedFailure): boolean =>
  !isPartial(report) &&
  wasJudged(report, entry) &&
  !report.failures.some((failure) => pairOf(failure) === pairOf(entry));

const observed = (harms?: string, inputs?: string): Observed => ({
  judged: new Set(digestsIn(inputs)),
  harms: harmsByInput(harms, inputs),
});

const inputsOf = ({ families }: Report, family: string): string | undefined =>
  families.find(({ id }) => id === family)?.inputs;

const recordedInputs = ({ inputs = {} }: Baseline, family: string): string | undefined =>
  Object.hasOwn(inputs, family) ? inputs[family] : undefined;

/** The failures of one cause, each with the baseline's reason or else with what is new about it. */
function marked(failures: Failure[], report: Report, baseline: Baseline): Failure[] {
  const entries = failures.map((failure) =>
    baseline.expected.find((entry) => pairOf(entry) === pairOf(failure)),
  );
  const known = entries.find(Boolean);
  const news = novelties(
    failures.map(({ family, harms }, i) => ({
      before:
        entries[i] && entries[i].harms === undefined
          ? null
          : observed(entries[i]?.harms, recordedInputs(baseline, family)),
      now: observed(harms, inputsOf(report, family)),
    })),
  );
  return failures.map((failure, i) => {
    // A law that is not listed can fail by rounding, at the edge of a cause that is.
    const entry = entries[i] ?? (failure.harm === "imprecise" ? known : undefined);
    const expected = news[i] ? undefined : entry?.reason;
    return { ...failure, expected, novelty: entries[i] && news[i] };
  });
}

/** Marks the failures that are expected and lists those that are gone. The verdict stands. */
export function applyBaseline(report: Report, baseline: Baseline): Report {
  const ofCause = (_: unknown, i: number): Failure[] =>
    report.failures.filter(({ cause }) => cause === i);
  const blind = baseline.expected.filter(
    (entry) => !entry.harms && report.failures.some((each) => pairOf(each) === pairOf(entry)),
  );
  const note = `The baseline records no inputs for ${count(blind.length, "failure")}, and so would excuse them on any. --update-baseline records them.`;
  return {
    ...report,
    notes: blind.length > 0 ? [...new Set([...report.notes, note])] : report.notes,
    failures: report.causes.map(ofCause).flatMap((each) => marked(each, report, baseline)),
    gone: baseline.expected
      .filter((entry) => isGone(report, entry))
      .map(({ law, family, reason }) => ({ law, family, reason })),
  };
}

/** Records this run's failures, and drops those that are gone. Every reason stays as it is. */
export function updateBaseline(report: Report, baseline: Baseline): Baseline {
  const found = report.failures.map(({ law, family, diagnosis }) => ({
    law,
    family,
    reason: diagnosis ?? "Not yet explained.",
  }));
  const kept = baseline.expected.filter((entry) => !isGone(report, entry));
  const byPair = new Map([...found, ...kept].map((entry) => [pairOf(entry), entry]));
  const entries = [...byPair].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, entry]) => entry);

  // Only a run of every law on all of a family's inputs can tell that the others are out of date.
  const replaces = !isPartial(report) && !report.coverage?.limitedBy.includes("laws");
  function inputsAfter(family: string): string {
    const now = digestsIn(inputsOf(report, family));
    const before = replaces && now.length > 0 ? [] : digestsIn(recordedInputs(baseline, family));
    return [...new Set([...before, ...now])].sort().join(" ");
  }
  // Another shard may yet find a failure in a family that has none here.
  const others = report.shard
    ? [...Object.keys(baseline.inputs ?? {}), ...report.families.map(({ id }) => id)]
    : [];
  const families = [...new Set([...entries.map(({ family }) => family), ...others])].sort();
  const inputs = new Map(families.map((family) => [family, inputsAfter(family)]));

  function recorded(entry: ExpectedFailure): ExpectedFailure {
    const { family } = entry;
    const failure = report.failures.find((each) => pairOf(each) === pairOf(entry));
    if (failure?.harms === undefined && entry.harms === undefined) return entry;
    const [before, now] = [
      harmsByInput(entry.harms, recordedInputs(baseline, family)),
      observed(failure?.harms, inputsOf(report, family)),
    ];
    if (failure && !isPartial(report)) now.judged.forEach((input) => before.delete(input));
    const harms = digestsIn(inputs.get(family)).map((x) => now.harms.get(x) ?? before.get(x));
    return { ...entry, harms: spelled(harms) };
  }
  return {
    schemaVersion: BASELINE_VERSION,
    expected: entries.map(recorded),
    inputs: Object.fromEntries([...inputs].filter(([, digests]) => digests)),
  };
}
