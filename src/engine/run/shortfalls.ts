/** Why a run judged less than it set out to, in words. */
import { listOf, shapeOf } from "../../core/phrases.js";
import type { Coverage } from "../../core/report.js";
import type { Findings } from "../findings/findings.js";
import type { Results } from "../findings/results.js";
import type { Connection } from "../subject/connection.js";
import type { Deadlines } from "./deadlines.js";
import type { Interruptions } from "./run.js";
import type { Settings } from "./settings.js";

/** Failures can keep a run from judging the rest, and then nothing is known of that rest. */
export function whyCutShort(
  { failedCases, summaries }: Results,
  { givenUp }: Interruptions,
  { exhausted }: Deadlines,
): string | undefined {
  if (failedCases === 0) return undefined;
  if (exhausted) return "The subject kept hanging, so the run was stopped.";
  if (givenUp.length > 0) {
    return `After a hang or repeated crashes, no more was sent of ${listOf(givenUp, 6)}.`;
  }
  const isUnread =
    summaries.some(({ read }) => read === false) && !summaries.some(({ read }) => read);
  return isUnread ? "No reply could be read, so no other law was judged." : undefined;
}

export function notesOn({ tooSlow }: Interruptions, { timeout }: Settings): string[] {
  const shapes = listOf([...new Set(tooSlow.map(shapeOf))]);
  const advice = `Allow longer than ${timeout} s with --timeout.`;
  return shapes ? [`Too slow to judge: ${shapes}. ${advice}`] : [];
}

/** What an adapter found out by itself, and so what it may have missed. */
export function notesOnFound({
  found,
  isBuiltIn,
  description: { features, limits },
}: Connection): string[] {
  if (!found || isBuiltIn) return [];
  const options = features.filter((feature) => feature !== "files");
  const refused = [
    limits.wide === false && "wide data",
    limits.fullK === false && "k = min(n, d)",
    limits.minColumns && "a single column",
  ].filter((each) => typeof each === "string");
  return [
    `Found from the object: it returns ${found.join(", ")}, and takes ${options.join(", ") || "no options"}.`,
    ...(refused.length > 0
      ? [`It declines ${refused.join(" and ")} with an error of its own, so none was sent.`]
      : []),
    ...(limits.missing === false
      ? ["It says that it fills in missing cells, so none was sent."]
      : []),
  ];
}

/** Why no law was judged, although none failed. */
export function whyUnjudged(
  { cases, laws }: Findings,
  { gaps }: Coverage,
  notes: string[],
): string {
  const blunt = gaps
    .filter(({ kind }) => kind === "input")
    .map(({ what, why }) => `${what}: ${why}`);
  const hints = cases > 0 ? laws.flatMap(({ id, hint }) => (hint ? `${id}: ${hint}` : [])) : [];
  const lines = [...notes, ...(blunt.length > 0 ? blunt : hints)];
  return lines.join("\n") || "The subject's limits leave no input to judge in this run.";
}
