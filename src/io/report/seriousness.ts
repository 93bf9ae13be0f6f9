/** How much a failure matters, in words. */
import { worstOf } from "../../core/harms.js";
import {
  failuresOf,
  isRequired,
  type Cause,
  type Harm,
  type Report,
  type Tier,
} from "../../core/report.js";
import { TIERS } from "../../core/tiers.js";
import { qualification } from "./qualification.js";

const HARMS: Record<Harm, string> = {
  wrong: "wrong",
  refuses: "no answer",
  imprecise: "imprecise",
};

/** "on everyday and large data" */
export const onData = (tiers: Tier[]): string =>
  `on ${new Intl.ListFormat("en-GB").format(tiers)} data`;

/** "wrong on everyday data" */
export const harmOn = (harm: Harm, tiers: Tier[]): string => `${HARMS[harm]} ${onData(tiers)}`;

/** What some causes do in the tiers that are more ordinary than this one. */
function inMilderTiers(causes: Cause[], than: Tier): string[] {
  const milder = TIERS.slice(0, TIERS.indexOf(than));
  const harmIn = (tier: Tier): Harm | undefined => worstOf(causes.map(({ harms }) => harms[tier]));
  const harms = new Set(milder.flatMap((tier) => harmIn(tier) ?? []));
  return [...harms].map((harm) =>
    harmOn(
      harm,
      milder.filter((tier) => harmIn(tier) === harm),
    ),
  );
}

/** "Wrong on extreme data; imprecise on everyday data. It starts from …" */
export function seriousnessOf(cause: Cause): string {
  const { harm, tier, onset } = cause;
  const words = [harmOn(harm, [tier]), ...inMilderTiers([cause], tier)].join("; ");
  return `${words[0].toUpperCase()}${words.slice(1)}.${onset ? ` It starts ${onset.replace(/^from/, "at")}.` : ""}`;
}

/** Whether a baseline or `--require` lets every failure of a cause pass. */
export function isExcused(report: Report, index: number): boolean {
  const failures = failuresOf(report, index);
  const tiers = TIERS.filter((tier) => report.causes[index].harms[tier]);
  return (
    !isRequired(report, tiers) ||
    (failures.length > 0 && failures.every(({ expected }) => expected !== undefined))
  );
}

/** The most serious thing that is not excused, after the tiers that are right if everyday data is. */
export function gravest(report: Report): string {
  const { tiers, causes } = report;
  const counted = causes.filter((_, i) => !isExcused(report, i));
  const [first] = counted.length > 0 ? counted : causes;
  const { harm, tier, onset, harmAtOnset } = first;
  const right = TIERS.filter((each) => tiers[each] === "conforms");
  const isSharp = onset && harmAtOnset === harm;
  const worst =
    isSharp && tier === "extreme"
      ? `${HARMS[harm]} ${onset}`
      : harmOn(harm, [tier]) + (isSharp ? `, ${onset}` : "");
  return [
    ...(right.includes("everyday") ? [`right ${onData(right)}${qualification(report)}`] : []),
    worst,
    ...inMilderTiers(causes, tier),
  ].join("; ");
}
