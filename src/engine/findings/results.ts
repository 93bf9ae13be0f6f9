/** What a run has found so far: counts for every input, and a few whole inputs for each failure. */
import type { Request } from "../../core/contract.js";
import type { OptionName } from "../../core/features.js";
import type { Traits } from "../diagnosis/scope.js";
import { epsilonOf } from "../../spec/bounds.js";
import type { Evidence } from "../../spec/evidence.js";
import { featuresIn, RULES } from "../../spec/features.js";
import { harmOf } from "../../spec/harm.js";
import { isReadable, type Judgement } from "../../spec/judge.js";
import type { FamilyResult, Harm, Tally } from "../../core/report.js";
import { cellCount } from "../run/cells.js";
import { digestOf } from "../run/digest.js";
import { shownOn, type Shown } from "./observation.js";

/** Kept for each law and family, besides the smallest. */
const SAMPLES = 3;

const MOST_NAMES = 200;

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
  harms: Record<string, Harm>;
  digest: string;
  /** Whether its bounds are narrow enough for a pass to count. */
  sharp: boolean;
  /** Whether the reply got past the gates. With a missing cell there are none. */
  read?: boolean;
  /** The options whose effect was judged. */
  features: OptionName[];
  /** How many of the components asked for have a variance that is lost in the bound. */
  lost: number;
}

/** A failure on a table that is too large to keep. */
export interface Sighting extends Shown {
  family: string;
  broken: string[];
  n: number;
  d: number;
}

export interface Recording {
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

/** How many of the first k variances are more than the rounding of the data. */
function realVariances({ problem, trueλ }: Evidence, k: number): number {
  const [variances] = trueλ.first(k).toNumbers();
  return 1 + variances.findLastIndex((each) => each > LEAST_GRADED * problem.variance(0));
}

/** Correct digits of the largest and of the smallest non-zero variance. One that was dropped has none. */
export function correctDigits(evidence: Evidence): FamilyResult["digits"] {
  const { problem, λ, trueλ, kept, conventions } = evidence;
  const last = realVariances(evidence, problem.request.k ?? kept);
  if (!λ || last === 0) return null;
  const digitsOf = (i: number): number => {
    // Past the end of a list, `nth` is zero.
    const error = λ.nth(i).minus(trueλ.nth(i)).over(trueλ.nth(i)).size;
    const digits = -Math.log10(Math.max(error, epsilonOf(conventions.precision) / 4));
    return Math.max(0, Math.floor(10 * digits) / 10);
  };
  return { largest: digitsOf(1), smallest: digitsOf(last) };
}

/** Whether the variances can be read, if only because all that is wrong is that some are missing. */
function isGradable(judged: Judgement): boolean {
  const { problem, kept, bounds, answer } = judged.evidence;
  const stated = answer.fields.variances ?? answer.fields.singularValues;
  const isShort = kept < problem.k && stated?.length === kept && stated.every((x) => isFinite(+x));
  return (
    problem.kind === "linear" &&
    bounds.truncation === 0 &&
    (isReadable(judged) || (isShort && kept > 0))
  );
}

function lostComponents(evidence: Evidence): number {
  const { problem, bounds } = evidence;
  const [variances] = problem.λ.first(realVariances(evidence, problem.k)).toNumbers();
  // A kernel's truth cannot tell these from zero.
  const least = problem.kernel ? problem.kernel.doubt : 0;
  return variances.filter((each) => least < each && each <= bounds.variance).length;
}

/** The options that some law other than a gate looked at, or that broke a gate. */
function featuresJudged({ evidence, findings }: Judgement): OptionName[] {
  return featuresIn(evidence.options).filter((feature) => {
    const { shownIn } = RULES[feature];
    return findings.some(({ law, ratio }) =>
      law.gate ? ratio > 1 : (shownIn?.some((field) => law.needs?.includes(field)) ?? true),
    );
  });
}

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
    const { n, d, k, request, kind } = evidence.problem;
    const findings = judged.findings.filter(({ law, ratio }) => sharp || law.gate || ratio > 1);
    const failing = findings.filter(({ ratio }) => ratio > 1);
    const read = kind === "missing" ? undefined : !failing.some(({ law }) => law.gate);
    this.summaries.push({
      family,
      n,
      d,
      k,
      newRows: request.newData.length,
      options: request.options,
      broken,
      held: findings.filter(({ ratio }) => ratio <= 1).map(({ law }) => law.id),
      harms: Object.fromEntries(failing.map(({ law, claim }) => [law.id, harmOf(claim, evidence)])),
      digest: digestOf(request),
      sharp,
      read,
      features: kind === "missing" ? [] : featuresJudged({ ...judged, findings }),
      lost: sharp && read ? lostComponents(evidence) : 0,
    });
    if (broken.length > 0) this.failedCases++;
    for (const name of evidence.answer.names ?? []) {
      if (this.fieldsGiven.size < MOST_NAMES) this.fieldsGiven.add(name);
    }

    for (const { law, ratio } of findings) this.#count(law.id, family, ratio);
    if (keep) for (const law of broken) this.#keep(law, judged);
    else if (failing[0])
      this.sightings.push({ family, broken, n, d, ...shownOn(judged, broken[0]) });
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
