/** The failures that a maintainer knows of, so that CI fails only on new ones. */
import { pairOf, type Report } from "./report.js";

export const BASELINE_VERSION = 1;

export interface ExpectedFailure {
  law: string;
  family: string;
  reason: string;
}

export interface Baseline {
  schemaVersion: typeof BASELINE_VERSION;
  expected: ExpectedFailure[];
}

export const EMPTY_BASELINE: Baseline = { schemaVersion: BASELINE_VERSION, expected: [] };

/**
 * Whether the run shows that a failure is no more: the law was judged on the family, and held.
 * A shard or a replay sees only some of a family's inputs, and the others may still fail.
 */
function isGone(report: Report, { law, family }: ExpectedFailure): boolean {
  const partial = report.replayed || (report.shard?.count ?? 1) > 1;
  if (partial || report.verdict === "incomplete") return false;
  const tally = report.laws.find(({ id }) => id === law)?.byFamily[family];
  return tally !== undefined && tally.judged > 0 && tally.failed === 0;
}

/** Marks the failures that are expected and lists those that are gone. The verdict stands. */
export function applyBaseline(report: Report, { expected }: Baseline): Report {
  const reasons = new Map(expected.map((entry) => [pairOf(entry), entry.reason]));
  return {
    ...report,
    failures: report.failures.map((failure) => ({
      ...failure,
      expected: reasons.get(pairOf(failure)),
    })),
    gone: expected.filter((entry) => isGone(report, entry)),
  };
}

/** Adds the new failures and drops those that are gone. Every other entry stays as it is. */
export function updateBaseline(report: Report, { expected }: Baseline): Baseline {
  const found = report.failures.map(({ law, family, diagnosis }) => ({
    law,
    family,
    reason: diagnosis ?? "Not yet explained.",
  }));
  const kept = expected.filter((entry) => !isGone(report, entry));
  const byPair = new Map([...found, ...kept].map((entry) => [pairOf(entry), entry]));
  const sorted = [...byPair].sort(([a], [b]) => (a < b ? -1 : 1));
  return { schemaVersion: BASELINE_VERSION, expected: sorted.map(([, entry]) => entry) };
}
