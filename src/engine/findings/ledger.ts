/** What a run has found so far: counts for every input, and a few whole inputs for each failure. */
import type { Request } from "../../core/contract.js";
import type { Traits } from "../diagnosis/scope.js";
import { divide, subtract, toNumber } from "../../spec/algebra.js";
import { epsilonOf } from "../../spec/bounds.js";
import type { Evidence } from "../../spec/evidence.js";
import { isReadable, type Judgement } from "../../spec/judge.js";
import type { Law } from "../../spec/law.js";
import type { FamilyResult, Tally } from "../../core/report.js";
import { cellCount } from "../run/cells.js";

/** Kept for each law and family, besides the smallest. */
const SAMPLES = 3;

/** Below this share of the largest, a variance is the rounding of the data and has no digits to grade. */
const LEAST_GRADED = 1e-20;

export interface Trial extends Judgement {
  family: string;
  earlierCalls: Request[];
}

/** One law broken on one family. */
export interface Breach {
  law: string;
  family: string;
  count: number;
  /** A few from all along the run. */
  some: Trial[];
  smallest: Trial;
}

/** What is remembered of every input. */
export interface Outline extends Traits {
  family: string;
  broken: string[];
  /** Laws that held; of the rest, nothing is known. */
  held: string[];
}

export const requestOf = ({ evidence }: Judgement): Request => evidence.problem.request;

export const smallerOf = <T extends Judgement>(a: T, b: T): T =>
  cellCount(requestOf(b)) < cellCount(requestOf(a)) ? b : a;

export const samplesOf = ({ some, smallest }: Breach): Trial[] => [...new Set([...some, smallest])];

/** Correct digits of the largest and of the smallest non-zero variance returned. */
export function correctDigits(evidence: Evidence): FamilyResult["digits"] {
  const { problem, stated, trueVariances, conventions } = evidence;
  const last = trueVariances.findLastIndex((λ) => toNumber(λ) > LEAST_GRADED * problem.variance(0));
  if (!stated || last < 0) return null;
  const digitsOf = (i: number): number => {
    const error = Math.abs(
      toNumber(divide(subtract(stated[i], trueVariances[i]), trueVariances[i])),
    );
    const digits = -Math.log10(Math.max(error, epsilonOf(conventions.precision) / 4));
    return Math.max(0, Math.floor(10 * digits) / 10);
  };
  return { largest: digitsOf(0), smallest: digitsOf(last) };
}

export class Ledger {
  /** By law, then by family. */
  readonly tallies = new Map<string, Record<string, Tally>>();
  readonly digits = new Map<string, NonNullable<FamilyResult["digits"]>>();
  readonly outlines: Outline[] = [];
  /** For each law, how often another's failure kept it from being run, and which did last. */
  readonly blocked = new Map<string, { blocked: number; by: string }>();
  readonly #breaches = new Map<string, Breach>();
  failedCases = 0;

  /** @param laws those to keep account of; the others were run only as gates */
  constructor(private readonly laws: readonly Law[]) {}

  get breaches(): Breach[] {
    return [...this.#breaches.values()];
  }

  record(trial: Trial): void {
    const { family, evidence, blocked } = trial;
    const findings = trial.findings.filter(({ law }) => this.laws.includes(law));
    const broken = findings.filter(({ ratio }) => ratio > 1).map(({ law }) => law.id);
    const { n, d, k, request, kind } = evidence.problem;
    const held = findings.filter(({ ratio }) => ratio <= 1).map(({ law }) => law.id);
    this.outlines.push({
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
    for (const law of broken) this.#keep(law, trial);
    for (const law of blocked) {
      this.blocked.set(law, {
        blocked: (this.blocked.get(law)?.blocked ?? 0) + 1,
        by: trial.broken[0],
      });
    }
    if (kind === "linear" && isReadable(trial)) this.#grade(family, evidence);
  }

  #count(law: string, family: string, ratio: number): void {
    const byFamily = this.tallies.get(law) ?? {};
    const tally = (byFamily[family] ??= { judged: 0, failed: 0, worst: 0 });
    this.tallies.set(law, byFamily);
    tally.judged++;
    if (ratio <= 1) tally.worst = Math.max(tally.worst, ratio);
    else tally.failed++;
  }

  #keep(law: string, trial: Trial): void {
    const { family } = trial;
    const key = `${law} ${family}`;
    const breach = this.#breaches.get(key) ?? { law, family, count: 0, some: [], smallest: trial };
    this.#breaches.set(key, breach);
    // The first few, and then each in turn gives way to the 4th, the 8th, the 16th, …
    const doublings = Math.log2(++breach.count);
    if (breach.count <= SAMPLES) breach.some.push(trial);
    else if (Number.isInteger(doublings)) breach.some[doublings % SAMPLES] = trial;
    breach.smallest = smallerOf(breach.smallest, trial);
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
