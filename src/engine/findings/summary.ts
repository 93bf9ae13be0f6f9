/** What a run remembers of every input, once the input itself is gone. */
import type { OptionName } from "../../core/features.js";
import type { Harm, Tier } from "../../core/report.js";
import { worstOf } from "../../core/harms.js";
import { featuresIn, RULES } from "../../spec/features.js";
import { harmOf } from "../../spec/harm.js";
import type { Judgement } from "../../spec/judge.js";
import type { Problem } from "../../spec/problem.js";
import { tierOf } from "../../spec/tier.js";
import { digestOf } from "../run/digest.js";
import { lostComponents } from "./digits.js";

export interface CaseSummary {
  family: string;
  kind: Problem["kind"];
  n: number;
  d: number;
  tier: Tier;
  /** Whether a law was judged that is more than a gate. */
  isTelling: boolean;
  /** For each law that it broke. */
  harms: Record<string, Harm | undefined>;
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

/** The options that some law other than a gate looked at, or that broke a gate. */
function featuresJudged({ evidence, findings }: Judgement): OptionName[] {
  return featuresIn(evidence.options).filter((feature) => {
    const { shownIn } = RULES[feature];
    return findings.some(({ law, ratio }) =>
      law.gate ? ratio > 1 : (shownIn?.some((field) => law.needs?.includes(field)) ?? true),
    );
  });
}

export function summaryOf(judged: Judgement, family: string, sharp: boolean): CaseSummary {
  const { evidence, findings, isReadable } = judged;
  const { n, d, request, kind } = evidence.problem;
  const harms = findings
    .filter(({ ratio }) => ratio > 1)
    .map(({ law, failing }) => [law.id, worstOf(failing.map((claim) => harmOf(claim, evidence)))]);
  const read = kind === "missing" ? undefined : isReadable;
  return {
    family,
    kind,
    n,
    d,
    tier: tierOf(evidence.problem),
    isTelling: findings.some(({ law }) => !law.gate),
    harms: Object.fromEntries(harms),
    digest: digestOf(request),
    sharp,
    read,
    features: kind === "missing" ? [] : featuresJudged(judged),
    lost: sharp && read ? lostComponents(evidence) : 0,
  };
}
