/** What a run has found so far: counts for every input, and a few whole inputs for each failure. */
import type { Request } from "../../core/contract.js";
import type { Traits } from "../diagnosis/scope.js";
import { epsilonOf } from "../../spec/bounds.js";
import type { Evidence } from "../../spec/evidence.js";
import { isReadable, type Judgement } from "../../spec/judge.js";
import type { Law } from "../../spec/statement.js";
import type { FamilyResult, Tally } from "../../core/report.js";
import { cellCount } from "../run/cells.js";

/** Kept for each law and family, besides the smallest. */
const SAMPLES = 3;

/** Below this share of the largest, a variance is the rounding of the data and has no digits to grade. */
const LEAST_GRADED = 1e-20;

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

/** What is remembered of every input. */
export interface CaseSummary extends Traits {
  family: string;
  broken: string[];
  /** Laws that held; of the rest, nothing is known. */
  held: string[];
}

export const requestOf = ({ evidence }: Judgement): Request => evidence.problem.request;

export const smallerOf = <T extends Judgement>(a: T, b: T): T =>
  cellCount(requestOf(b)) < cellCount(requestOf(a)) ? b : a;

export const samplesOf = ({ some, smallest }: Violation): JudgedCase[] => [
  ...new Set([...some, smallest]),
];

/** Correct digits of the largest and of the smallest non-zero variance returned. */
export function correctDigits(evidence: Evidence): FamilyResult["digits"] {
  const { problem, λ, trueλ, kept, conventions } = evidence;
  const graded = trueλ.first(kept).toNumbers()[0];
  const last = 1 + graded.findLastIndex((each) => each > LEAST_GRADED * problem.variance(0));
  if (!λ || last === 0) return null;
  const digitsOf = (i: number): number => {
    const error = λ.nth(i).minus(trueλ.nth(i)).over(trueλ.nth(i)).size;
    const digits = -Math.log10(Math.max(error, epsilonOf(conventions.precision) / 4));
    return Math.max(0, Math.floor(10 * digits) / 10);
  };
  return { largest: digitsOf(1), smallest: digitsOf(last) };
}

export class Results {
  /** By law, then by family. */
  readonly tallies = new Map<string, Record<string, Tally>>();
  readonly digits = new Map<string, NonNullable<FamilyResult["digits"]>>();
  readonly summaries: CaseSummary[] = [];
  /** For each law, how often another's failure kept it from being run, and which did last. */
  readonly blocked = new Map<string, { blocked: number; by: string }>();
  readonly #violations = new Map<string, Violation>();
  failedCases = 0;

  /** @param laws those to keep account of; the others were run only as gates */
  constructor(private readonly laws: readonly Law[]) {}

  get violations(): Violation[] {
    return [...this.#violations.values()];
  }

  record(judged: JudgedCase): void {
    const { family, evidence, blocked } = judged;
    const findings = judged.findings.filter(({ law }) => this.laws.includes(law));
    const broken = findings.filter(({ ratio }) => ratio > 1).map(({ law }) => law.id);
    const { n, d, k, request, kind } = evidence.problem;
    const held = findings.filter(({ ratio }) => ratio <= 1).map(({ law }) => law.id);
    this.summaries.push({
      family,
      n,
      d,
      k,
      newRows: request.newData.length,
      options: request.options,
      broken,
      held,
    });
    if (broken.length > 0) this.failedCases++;

    for (const { law, ratio } of findings) this.#count(law.id, family, ratio);
    for (const law of broken) this.#keep(law, judged);
    for (const law of blocked) {
      this.blocked.set(law, {
        blocked: (this.blocked.get(law)?.blocked ?? 0) + 1,
        by: judged.broken[0],
      });
    }
    if (kind === "linear" && isReadable(judged)) this.#grade(family, evidence);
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
