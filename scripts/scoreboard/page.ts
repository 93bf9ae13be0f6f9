/** The scoreboard in Markdown. Libraries and defects come with the most serious first. */
import { markdownTable } from "markdown-table";
import { worstOf } from "../../src/core/harms.js";
import type { Report, Tier } from "../../src/core/report.js";
import { mostSeriousFirst, TIERS, type Seriousness } from "../../src/core/tiers.js";
import { harmOn } from "../../src/io/report/seriousness.js";
import type { Defect } from "./defect.js";
import { builtInDefects, programOf, type Survey } from "./survey.js";

interface Ranked {
  defect: Defect;
  number: number;
  worst: Seriousness;
  /** What its reproducer printed. */
  output: string;
}

/** As GitHub makes it of a heading. */
export const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

const HARMS = { wrong: "**wrong**", refuses: "**no answer**", imprecise: "loses digits" };

function cellOf({ causes, tiers, subject }: Report, tier: Tier): string {
  const harm = worstOf(causes.map(({ harms }) => harms[tier]));
  if (harm) return HARMS[harm];
  if (tiers[tier] !== "conforms") return tiers[tier];
  return subject?.tolerance ? `within ${subject.tolerance.toExponential()}` : "right";
}

function tableOf(surveys: Survey[], ranked: Ranked[]): string {
  const numbersIn = ({ found }: Survey): number[] =>
    ranked.filter(({ defect }) => found.has(defect)).map(({ number }) => number);
  const first = (survey: Survey): number => numbersIn(survey)[0] ?? ranked.length + 1;
  const rows = surveys
    .toSorted((a, b) => first(a) - first(b))
    .map((survey) => [
      `\`${survey.name}\``,
      survey.report.subject?.version ?? "",
      ...TIERS.map((tier) => cellOf(survey.report, tier)),
      numbersIn(survey)
        .map((number) => `[${number}]`)
        .join(", "),
    ]);
  return markdownTable([["library", "version", ...TIERS, "defects"], ...rows]);
}

function section({ defect, number, worst, output }: Ranked): string {
  const { title, explanation, onset, upstream, subjects, language, truth } = defect;
  const needs = !builtInDefects.includes(defect) ? " heavy" : language === "js" ? "" : " peers";
  return `### ${number}. ${title}

${explanation}

- **At worst:** ${harmOn(worst.harm, [worst.tier]).toLowerCase()}, in ${subjects.map((name) => `\`${name}\``).join(", ")}
- **Onset:** ${onset}
${upstream ? `- **Reported:** <${upstream}>\n` : ""}
\`\`\`${language}${needs}
${programOf(defect)}
\`\`\`

\`\`\`text
${output}
\`\`\`

Expected: ${truth}.
`;
}

function rank(surveys: Survey[], outputs: Map<Defect, string>): Ranked[] {
  const seen = (defect: Defect): Seriousness[] =>
    surveys.flatMap(({ found }) => found.get(defect) ?? []);
  const mostSeen = (defect: Defect): number =>
    Math.max(...surveys.map(({ found }) => found.get(defect)?.length ?? 0));
  return [...outputs]
    .map(([defect, output]) => ({ defect, output, worst: seen(defect).sort(mostSeriousFirst)[0] }))
    .sort((a, b) => mostSeriousFirst(a.worst, b.worst) || mostSeen(b.defect) - mostSeen(a.defect))
    .map((each, i) => ({ ...each, number: i + 1 }));
}

/** @param outputs what each defect's reproducer printed */
export function scoreboard(surveys: Survey[], outputs: Map<Defect, string>): string {
  const ranked = rank(surveys, outputs);
  const approximate = surveys.filter(({ report }) => report.subject?.tolerance);
  const exact = surveys.filter((each) => !approximate.includes(each));
  const calls = surveys.flatMap(({ name, call }) => (call ? [[`\`${name}\``, call]] : []));
  const notes = surveys.flatMap(({ name, report }) =>
    report.notes
      .filter((note) => note.startsWith("Too slow"))
      .map((note) => `- \`${name}\`: ${note}\n`),
  );
  return `# Scoreboard

What a default \`pcacheck check\` finds in real libraries, in each [tier of inputs](checking.md#how-much-a-failure-matters).
A cell gives the worst that happened on any input of its tier. Many defects need one option or one
method, so read the defect before you judge the library.

## Exact solvers

These are held to rounding, which is about 12 digits of the largest variance, or 4 in float32.

${tableOf(exact, ranked)}

## Approximate solvers

These are held only to the tolerance shown, and are sent only tables whose variances lie well apart.
That is a far easier test, so an empty list of defects here does not rank a library above any exact solver.

${tableOf(approximate, ranked)}

${notes.join("")}
${ranked.map((each) => `[${each.number}]: #${anchorOf(`${each.number}. ${each.defect.title}`)}`).join("\n")}

## Defects

The most serious come first. Each is confirmed by a program that calls the library alone. A link is
given where a search found a report of the same fault.

${ranked.map(section).join("\n")}
## Method

[Built-in subjects](subjects.md#built-in-subjects) says how those are called. The others have adapters in
[scripts/scoreboard](../scripts/scoreboard):

${markdownTable([["library", "what is called"], ...calls])}

This page and its HTML twin are generated, with the Python and R of \`.ci/peers.yml\` on the PATH:

\`\`\`sh repo
npm run scoreboard
\`\`\`

The script installs the other libraries, with micromamba and apt. It runs every program above and copies
what it prints. It writes nothing unless the check finds each defect, and a defect accounts for each input that fails.
`;
}
