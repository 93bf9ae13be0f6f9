/** Which of two failures matters more. */
import { severityOf } from "./harms.js";
import type { Harm, Tier } from "./report.js";

/** The most ordinary first. */
export const TIERS: readonly Tier[] = ["everyday", "large", "degenerate", "extreme"];

export interface Seriousness {
  harm: Harm;
  tier: Tier;
}

/** Lost digits come after every wrong answer and refusal. Then the tier decides, and then the harm. */
export const mostSeriousFirst = (a: Seriousness, b: Seriousness): number =>
  Number(a.harm === "imprecise") - Number(b.harm === "imprecise") ||
  TIERS.indexOf(a.tier) - TIERS.indexOf(b.tier) ||
  severityOf(b.harm) - severityOf(a.harm);

/** Of what one cause does: the worst harm comes first, and then the mildest tier. */
export const mostHarmfulFirst = (a: Seriousness, b: Seriousness): number =>
  severityOf(b.harm) - severityOf(a.harm) || mostSeriousFirst(a, b);
