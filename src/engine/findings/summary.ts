/** What a run remembers of every input, once the input itself is gone. */
import type { OptionName } from "../../core/features.js";
import type { Harm } from "../../core/report.js";
import { featuresIn, RULES } from "../../spec/features.js";
import { harmOf } from "../../spec/harm.js";
import type { Judgement } from "../../spec/judge.js";
import type { Traits } from "../diagnosis/scope.js";
import { digestOf } from "../run/digest.js";
import { lostComponents } from "./digits.js";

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
  const { evidence, findings, broken } = judged;
  const { n, d, k, request, kind } = evidence.problem;
  const failing = findings.filter(({ ratio }) => ratio > 1);
  const read = kind === "missing" ? undefined : !failing.some(({ law }) => law.gate);
  return {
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
    features: kind === "missing" ? [] : featuresJudged(judged),
    lost: sharp && read ? lostComponents(evidence) : 0,
  };
}
