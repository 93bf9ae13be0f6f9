/** What a run has found so far: counts for every input, and a few whole inputs for each failure. */
import type { Request } from "../../core/contract.js";
import type { FamilyResult, Tally } from "../../core/report.js";
import type { Evidence } from "../../spec/evidence.js";
import type { Judgement } from "../../spec/judge.js";
import { cellCount } from "../run/cells.js";
import { correctDigits, isGradable } from "./digits.js";
import { shownOn, type Shown } from "./observation.js";
import { summaryOf, type CaseSummary } from "./summary.js";

/** Kept for each law and family, besides the smallest. */
const SAMPLES = 3;

const MOST_NAMES = 200;

export interface JudgedCase extends Judgement {
  family: string;
  earlierCalls: Request[];
}

/** One law broken on one family. */
export interface Violation {
  law: string;
  family: string;
  count: number;
  /** A few from all along the run. */
  some: JudgedCase[];
  smallest: JudgedCase;
}

/** A failure on a table that is too large to keep. */
export interface Sighting extends Shown {
  family: string;
  broken: string[];
  n: number;
  d: number;
}

export interface Recording {
  /** Whether a pass counts. */
  sharp?: boolean;
  /** Whether a failure may be kept, for diagnosis and shrinking. */
  keep?: boolean;
}

export const requestOf = ({ evidence }: Judgement): Request => evidence.problem.request;

export const smallerOf = <T extends Judgement>(a: T, b: T): T =>
  cellCount(requestOf(b)) < cellCount(requestOf(a)) ? b : a;

export const samplesOf = ({ some, smallest }: Violation): JudgedCase[] => [
  ...new Set([...some, smallest]),
];

export class Results {
  /** By law, then by family. */
  readonly tallies = new Map<string, Record<string, Tally>>();
  readonly digits = new Map<string, NonNullable<FamilyResult["digits"]>>();
  readonly summaries: CaseSummary[] = [];
  /** For each law, how often another's failure kept it from being run, and which did last. */
  readonly blocked = new Map<string, { blocked: number; by: string }>();
  readonly #violations = new Map<string, Violation>();
  readonly sightings: Sighting[] = [];
  /** The name of everything that any reply held. */
  readonly fieldsGiven = new Set<string>();
  failedCases = 0;

  get violations(): Violation[] {
    return [...this.#violations.values()];
  }

  record(judged: JudgedCase, { sharp = true, keep = true }: Recording = {}): void {
    const { family, evidence, broken, blocked } = judged;
    const { n, d } = evidence;
    const findings = judged.findings.filter(({ law, ratio }) => sharp || law.gate || ratio > 1);
    this.summaries.push(summaryOf({ ...judged, findings }, family, sharp));
    if (broken.length > 0) this.failedCases++;
    for (const name of evidence.answer.names ?? []) {
      if (this.fieldsGiven.size < MOST_NAMES) this.fieldsGiven.add(name);
    }

    for (const { law, ratio } of findings) this.#count(law.id, family, ratio);
    if (keep) for (const law of broken) this.#keep(law, judged);
    else if (broken.length > 0) {
      this.sightings.push({ family, broken, n, d, ...shownOn(judged, broken[0]) });
    }
    for (const law of blocked) {
      this.blocked.set(law, {
        blocked: (this.blocked.get(law)?.blocked ?? 0) + 1,
        by: judged.broken[0],
      });
    }
    if (isGradable(judged)) this.#grade(family, evidence);
  }

  #count(law: string, family: string, ratio: number): void {
    const byFamily = this.tallies.get(law) ?? {};
    const tally = (byFamily[family] ??= { judged: 0, failed: 0, worst: 0 });
    this.tallies.set(law, byFamily);
    tally.judged++;
    if (ratio <= 1) tally.worst = Math.max(tally.worst, ratio);
    else tally.failed++;
  }

  #keep(law: string, judged: JudgedCase): void {
    const { family } = judged;
    const key = `${law} ${family}`;
    const violation = this.#violations.get(key) ?? {
      law,
      family,
      count: 0,
      some: [],
      smallest: judged,
    };
    this.#violations.set(key, violation);
    // The first few, and then each in turn gives way to the 4th, the 8th, the 16th, …
    const doublings = Math.log2(++violation.count);
    if (violation.count <= SAMPLES) violation.some.push(judged);
    else if (Number.isInteger(doublings)) violation.some[doublings % SAMPLES] = judged;
    violation.smallest = smallerOf(violation.smallest, judged);
  }

  #grade(family: string, evidence: Evidence): void {
    const now = correctDigits(evidence);
    if (!now) return;
    const before = this.digits.get(family) ?? now;
    this.digits.set(family, {
      largest: Math.min(before.largest, now.largest),
      smallest: Math.min(before.smallest, now.smallest),
    });
  }
}
