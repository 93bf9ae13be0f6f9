/** A law as a test runner sees it, for JUnit and vitest. */
import { PLAIN, spaced } from "../text/layout.js";
import { count, listOf, oneLine } from "../../core/phrases.js";
import { entries } from "./entries.js";
import { entryLines, spaceIn } from "./lines.js";
import { failuresOf, newFailures, type LawResult, type Report } from "../../core/report.js";

export type LawOutcome =
  | { kind: "holds" }
  | { kind: "not run" | "expected"; message: string }
  | { kind: "fails"; message: string; details: string };

export function lawOutcome(report: Report, law: LawResult): LawOutcome {
  if (law.status === "holds") return { kind: "holds" };
  if (law.status === "not run") return { kind: "not run", message: oneLine(law.hint ?? "") };

  const failures = newFailures(report).filter((failure) => failure.law === law.id);
  if (failures.length === 0) {
    const reasons = report.failures.flatMap((failure) =>
      failure.law === law.id ? (failure.expected ?? "Only outside the required tiers.") : [],
    );
    return { kind: "expected", message: `Fails as expected: ${listOf([...new Set(reasons)])}` };
  }

  const failed = failures.reduce((sum, failure) => sum + failure.count, 0);
  const families = listOf([...new Set(failures.map(({ family }) => family))], 5);
  const causes = entries(report, spaceIn(PLAIN))
    .filter((entry) =>
      failuresOf(report, entry.cause).some((failure) => failures.includes(failure)),
    )
    .map((entry) => [entry.title, ...entryLines(entry, PLAIN)]);
  return {
    kind: "fails",
    message: `${oneLine(law.id)} fails on ${count(failed, "input")} (${families})`,
    details: spaced(causes).join("\n"),
  };
}
