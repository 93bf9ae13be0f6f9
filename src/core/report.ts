/** The result of `check` or `verify`: plain JSON, the same on every run with the same seed. */
import type { Cell, Declared, Divisor, Request, UncentredScale, Weighting } from "./contract.js";
import type { Feature } from "./features.js";

export const REPORT_VERSION = 1;

export type Verdict = "conforms" | "fails" | "incomplete";

/**
 * `wrong`: fewer than three correct digits, a non-finite value or a wrong shape. `refuses`: an
 * error, a crash or a hang. `imprecise`: outside the bound, with three correct digits or more.
 */
export type Harm = "wrong" | "refuses" | "imprecise";

/** How ordinary an input is. src/spec/tier.ts defines each. */
export type Tier = "everyday" | "large" | "degenerate" | "extreme";

/** Stands for the true entries of an axis without variance, which any direction may serve as. */
export const ANY = "any";

/** A quantity as the subject returned it beside its true value, in the subject's conventions. */
export interface Comparison {
  /** A reply field such as "variances", or a derived quantity such as "ΘᵀΘ". */
  quantity: string;
  /** Rows of cells; a vector is one row, and a non-finite value is a string such as "NaN". */
  returned: Cell[][];
  expected: Cell[][];
  /** The row and column of the cell that shows the fault best. */
  at?: [number, number];
}

/** One law broken on one family of inputs. */
export interface Failure {
  law: string;
  family: string;
  /** How many inputs broke it. */
  count: number;
  /** The worst on any of them. */
  harm?: Harm;
  /** For each of the family's `inputs`, the first letter of its harm, or a dot. */
  harms?: string;
  /** Those of the inputs that broke it, and of its causes. */
  tiers?: Tier[];
  /** The index in `Report.causes` of its most serious cause. */
  cause: number;
  /** The indices of any others. */
  otherCauses?: number[];
  diagnosis: string | null;
  /** A request that breaks this law. Absent for `verify`, and for a table of `--deep`. */
  counterexample?: Request;
  /** The baseline's reason, when this failure is expected. */
  expected?: string;
  /** What is new about it, where the baseline lists it and yet does not excuse it. */
  novelty?: string;
}

export interface Diagnosis {
  id: string;
  /** The cause, in a sentence. */
  cause: string;
  remedy: string;
}

/** Failures that have one origin, shown on the plainest input found. */
export interface Cause {
  diagnosis: Diagnosis | null;
  /** The worst that it does. */
  harm: Harm;
  /** The mildest tier in which it does that harm. The counterexample is of this tier, and shows it. */
  tier: Tier;
  /** The worst that it does in each tier where it was seen. */
  harms: Partial<Record<Tier, Harm>>;
  /** Where it starts, such as "from 501 rows", if that was measured and confirmed. */
  onset: string | null;
  /** What it does just past that point. */
  harmAtOnset?: Harm;
  /** The law that the counterexample shows best; it is also the first of `laws`. */
  law: string;
  laws: string[];
  families: string[];
  /** What is wrong, in a few words. It claims no cause. */
  title: string;
  /** What is wrong on the counterexample, in a sentence. */
  observation: string;
  /** Absent for `verify`, and for a table of `--deep`. */
  counterexample?: Request;
  /** The failure has nothing to do with the counterexample's `newData`, which need not be shown. */
  ignoresNewData?: boolean;
  comparisons: Comparison[];
  /** The counterexample passes in a fresh process: the failure depends on earlier calls. */
  dependsOnEarlierCalls: boolean;
  /** Requests to send first to make it recur, where it depends on earlier calls. */
  earlierCalls?: Request[];
  /** The tail of the subject's log. */
  log: string;
  /** For a built-in, `py:` or `r:` subject: a few lines that show it by calling the library alone. */
  reproducer?: string;
  /** The command that runs the saved counterexample again. Only the `check` command saves one. */
  replay?: string;
}

export interface Tally {
  judged: number;
  failed: number;
  /** The largest error over bound among the inputs that passed. */
  worst: number;
}

export interface LawResult extends Tally {
  id: string;
  statement: string;
  status: "holds" | "fails" | "not run";
  /** For a law that was not run: why, and how to enable it. */
  hint?: string;
  byFamily: Record<string, Tally>;
}

export interface FamilyResult {
  id: string;
  cases: number;
  /** The fewest correct digits seen in the largest and in the smallest non-zero variance. */
  digits: { largest: number; smallest: number } | null;
  /** The digests of its inputs, with spaces between them. A baseline knows inputs by these. */
  inputs?: string;
}

/** Something that was not judged, or only under a bound too wide to mean anything. */
export interface Gap {
  kind: "law" | "feature" | "family" | "size" | "input" | "component" | "field";
  what: string;
  why: string;
}

export interface Coverage {
  /** For each feature of the protocol, how many inputs judged it. */
  features: Record<Feature, number>;
  /** The most rows, and the most columns, of any input that was judged. */
  largest: { rows: number; columns: number };
  /** Why the run was less than a whole default check. */
  limitedBy: ("runs" | "laws" | "families" | "time-outs")[];
  gaps: Gap[];
}

export interface Report {
  schemaVersion: typeof REPORT_VERSION;
  verdict: Verdict;
  /** Why the verdict is "incomplete", and what to do about it. Failures found by then are kept. */
  reason?: string;
  /** Why failures kept the run from judging all that it should. No baseline excuses that. */
  cutShort?: string;
  /** With the `tolerance` and `limits` that the verdict holds under. Null if it never started. */
  subject: Declared | null;
  /** Absent for `verify`. */
  seed?: number;
  shard?: { index: number; count: number };
  /** Only saved requests were judged, not the families' own inputs. */
  replayed?: true;
  /** Inputs judged. */
  cases: number;
  /** As declared or detected; null where no reply shows it. */
  conventions: {
    divisor: Divisor | null;
    scaleDivisor: "n-1" | "n" | null;
    /** These two are absent where no reply shows them. */
    uncentredScale?: UncentredScale;
    weighting?: Weighting;
  };
  /** Sentences that are no failure: inputs too slow to judge, conventions recognised. */
  notes: string[];
  failures: Failure[];
  /** The most serious first. */
  causes: Cause[];
  tiers: Record<Tier, "conforms" | "fails" | "not judged">;
  /** The tiers in which a failure counts, where not all do. */
  required?: Tier[];
  laws: LawResult[];
  families: FamilyResult[];
  /** Absent for `verify`, and if the subject never started. */
  coverage?: Coverage;
  /** Failures that the baseline expects and that did not occur. Absent without a baseline. */
  gone?: { law: string; family: string; reason: string }[];
}

/** What a baseline knows a failure by. */
export const pairOf = ({ law, family }: { law: string; family: string }): string =>
  `${law} on ${family}`;

export const failuresOf = ({ failures }: Report, cause: number): Failure[] =>
  failures.filter((each) => each.cause === cause || each.otherCauses?.includes(cause));

export const isRequired = ({ required }: Report, tiers: Tier[] = []): boolean =>
  required?.some((tier) => tiers.includes(tier)) ?? true;

/** The failures in the required tiers that no baseline expects. */
export const newFailures = (report: Report): Failure[] =>
  report.failures.filter(
    ({ expected, tiers }) => expected === undefined && isRequired(report, tiers),
  );

/** Whether CI should pass: the subject conforms, or fails only where that is allowed. */
export const passes = (report: Report): boolean =>
  report.verdict !== "incomplete" && !report.cutShort && newFailures(report).length === 0;
