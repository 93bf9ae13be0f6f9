/** What a run has found so far: counts for every input, and the failing inputs themselves. */
import type { Request } from "../../core/contract.js";
import { severityOf, worstOf } from "../../core/harms.js";
import type { FamilyResult, Harm, Tally } from "../../core/report.js";
import type { Seriousness } from "../../core/tiers.js";
import type { Evidence } from "../../spec/evidence.js";
import type { Judgement } from "../../spec/judge.js";
import { symptomsOf } from "../diagnosis/symptom.js";
import { cellCount } from "../run/cells.js";
import { correctDigits, isGradable } from "./digits.js";
import { shownOn, titleOf, type Shown } from "./observation.js";
import { summaryOf, type CaseSummary } from "./summary.js";

/** Past this many, or this many cells, a failing input is kept only if it fails in a new way. */
const [MOST_FAILING, MOST_CELLS] = [5000, 5_000_000];

/** Of each family. */
const PASSING = 6;

const MOST_NAMES = 200;

export interface JudgedCase extends Judgement {
  family: string;
  earlierCalls: Request[];
}

/** A failure on a table that is too large to keep. */
export interface Sighting extends Shown, Seriousness {
  title: string;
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

export class Results {
  /** By law, then by family. */
  readonly tallies = new Map<string, Record<string, Tally>>();
  readonly digits = new Map<string, NonNullable<FamilyResult["digits"]>>();
  readonly summaries: CaseSummary[] = [];
  /** For each law, how often another's failure kept it from being run, and which did last. */
  readonly blocked = new Map<string, { blocked: number; by: string }>();
  readonly failing: JudgedCase[] = [];
  readonly passing: JudgedCase[] = [];
  readonly sightings: Sighting[] = [];
  /** The name of everything that any reply held. */
  readonly fieldsGiven = new Set<string>();
  failedCases = 0;
  worstEveryday?: { harm: Harm; observation: string };
  readonly #ways = new Set<string>();
  #cellsKept = 0;

  summariesOf(family: string): CaseSummary[] {
    return this.summaries.filter((each) => each.family === family);
  }

  record(judged: JudgedCase, { sharp = true, keep = true }: Recording = {}): void {
    const { family, evidence, broken, blocked } = judged;
    const { n, d } = evidence;
    const findings = judged.findings.filter(({ law, ratio }) => sharp || law.gate || ratio > 1);
    const summary = summaryOf({ ...judged, findings }, family, sharp);
    this.summaries.push(summary);
    if (broken.length > 0) this.failedCases++;
    const harm = worstOf(Object.values(summary.harms));
    if (
      harm &&
      summary.tier === "everyday" &&
      severityOf(harm) > severityOf(this.worstEveryday?.harm)
    ) {
      this.worstEveryday = { harm, observation: shownOn(symptomsOf(judged)).observation };
    }
    for (const name of evidence.answer.names ?? []) {
      if (this.fieldsGiven.size < MOST_NAMES) this.fieldsGiven.add(name);
    }

    for (const { law, ratio } of findings) this.#count(law.id, family, ratio);
    if (keep) this.#keep(judged, summary);
    else if (harm) {
      const symptoms = symptomsOf(judged);
      this.sightings.push({
        family,
        broken,
        n,
        d,
        title: titleOf(symptoms),
        harm,
        tier: summary.tier,
        ...shownOn(symptoms),
      });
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

  #keep(judged: JudgedCase, { family, tier, harms }: CaseSummary): void {
    if (judged.broken.length === 0) {
      const isNeeded = this.passing.filter((each) => each.family === family).length < PASSING;
      if (isNeeded && tier !== "large") this.passing.push(judged);
      return;
    }
    const isNew = this.#ways.size < this.#ways.add(JSON.stringify([family, tier, harms])).size;
    if (!isNew && (this.failing.length >= MOST_FAILING || this.#cellsKept >= MOST_CELLS)) return;
    this.failing.push({ ...judged, findings: judged.findings.filter(({ ratio }) => ratio > 1) });
    this.#cellsKept += cellCount(requestOf(judged));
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
