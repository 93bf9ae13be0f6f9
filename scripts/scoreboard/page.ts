import { markdownTable } from "markdown-table";
import type { Report } from "../../src/core/report.js";
import { qualifiedVerdict } from "../../src/io/report/wording.js";
import type { Defect } from "./defect.js";
import { defects, programOf, type Survey } from "./survey.js";

const numberOf = (defect: Defect): number => defects.indexOf(defect) + 1;

const anchorOf = (defect: Defect): string =>
  `${numberOf(defect)} ${defect.title}`
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

function digitsOf({ families }: Report, family: string, variance: "largest" | "smallest"): string {
  const digits = families.find(({ id }) => id === family)?.digits;
  return digits ? String(Math.floor(digits[variance])) : "–";
}

const row = ({ name, report, found }: Survey): string[] => [
  `\`${name}\``,
  report.subject?.version ?? "",
  report.verdict === "conforms"
    ? qualifiedVerdict(report)
    : report.verdict + (report.subject?.tolerance ? ` at ${report.subject.tolerance}` : ""),
  report.cases.toLocaleString("en"),
  digitsOf(report, "plain", "largest"),
  digitsOf(report, "offset", "largest"),
  digitsOf(report, "ill-conditioned", "smallest"),
  [...found.keys()].map((defect) => `[${numberOf(defect)}]`).join(", "),
];

function section(defect: Defect, output: string, surveys: Survey[]): string {
  const counts = surveys
    .filter(({ found }) => found.has(defect))
    .map(({ name, found }) => `\`${name}\` ${found.get(defect)?.toLocaleString("en")}`);
  return `### ${numberOf(defect)}. ${defect.title}

${defect.explanation}

\`\`\`${defect.language}${defect.language === "js" ? "" : " peers"}
${programOf(defect)}
\`\`\`

\`\`\`text
${output}
\`\`\`

Expected: ${defect.truth}. Inputs that show it: ${counts.join(", ")}.
`;
}

/** @param outputs what each defect's reproducer printed */
export function page(surveys: Survey[], outputs: Map<Defect, string>): string {
  const head = ["subject", "version", "verdict", "inputs", "plain", "offset", "small", "defects"];
  const notes = surveys.flatMap(({ name, report }) =>
    report.notes.map((note) => `- \`${name}\`: ${note}\n`),
  );
  return `# Scoreboard

What a default \`pcacheck check\` finds in real libraries. [Built-in subjects](subjects.md) says how each
is called, and under which limits its verdict holds. One wrong answer is enough to fail, so read the
defect before judging the library: several need unusual data.

${markdownTable([head, ...surveys.map(row)], { align: [..."lllrrrrl"] })}

A figure in the verdict is the declared \`tolerance\`. Three columns give the fewest correct digits seen:
in the largest variance of ordinary data (**plain**) and of data far from zero (**offset**), and in the
smallest variance of ill-conditioned data (**small**). A dash stands where there are no variances, or only those of a kernel.

${notes.join("")}
${defects.map((defect) => `[${numberOf(defect)}]: #${anchorOf(defect)}`).join("\n")}

This page is generated, with Python and R on the PATH:

\`\`\`sh repo
npm run scoreboard
\`\`\`

The script runs every reproducer below and copies what it prints. It writes nothing unless each
defect is found by the check, and each input that fails is accounted for by a defect.

## Defects

${[...outputs].map(([defect, output]) => section(defect, output, surveys)).join("\n")}`;
}
