/** GitHub's Markdown, for a job summary or a pull request. */
import { markdownTable } from "markdown-table";
import { PLAIN, spaced, type Block } from "../text/layout.js";
import { oneLine, type Fact } from "../../core/phrases.js";
import { entries, type Entry } from "./entries.js";
import { evidenceLines, logLines, spaceIn, summaryOf } from "./lines.js";
import type { LawResult, Report } from "../../core/report.js";
import * as say from "./wording.js";

/** A backslash makes any punctuation literal. These could open markup, a formula or a link. */
const escapeMarkdown = (text: string): string =>
  text.replace(/[\\`*_[\]<>&|~$#@]|:(?=\/\/|[\w+-]+:)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi, "\\$&");

/** A fence longer than any inside it cannot be closed from within. */
function fenced(lines: Block, language = "text"): Block {
  const runs = lines.join("\n").match(/`+/g) ?? [];
  const fence = "`".repeat(runs.reduce((most, run) => Math.max(most, run.length + 1), 3));
  return lines.length > 0 ? [fence + language, ...lines, fence] : [];
}

const advice = (sentence: string): string =>
  say.withNames(sentence, escapeMarkdown, (name) => `\`${name}\``).join("");

const factList = (facts: Fact[], render = escapeMarkdown): Block =>
  facts.map(([label, text]) => `- **${escapeMarkdown(label)}:** ${render(text)}`);

const section = (title: string, lines: Block): Block =>
  lines.length > 0 ? [`### ${advice(title)}`, "", ...lines] : [];

const table = (head: string[], rows: string[][], align: string[]): Block =>
  rows.length > 0
    ? [markdownTable([head, ...rows.map((row) => row.map(escapeMarkdown))], { align })]
    : [];

const causeSection = (entry: Entry, position: number): Block =>
  section(
    `${entry.expected ? "Expected cause" : "Cause"} ${position + 1}: ${entry.title}`,
    spaced([
      [(entry.quotesSubject ? escapeMarkdown : advice)(summaryOf(entry))],
      fenced(spaced([evidenceLines(entry, PLAIN), logLines(entry.log, PLAIN)])),
      entry.remedy ? [`**Remedy:** ${advice(entry.remedy)}`] : [],
      factList(entry.facts),
      fenced(entry.reproducer),
      fenced(entry.replay ? [entry.replay] : [], "sh"),
    ]),
  );

const lawRow = ({ id, statement, status, judged, failed }: LawResult): string[] => [
  oneLine(id),
  status === "fails" ? "✗ fails" : "✓ holds",
  `${failed} of ${judged}`,
  oneLine(statement),
];

const MARKS = { conforms: "✅", fails: "❌", "fails as expected": "⚠️", incomplete: "❓" };

export function markdownReport(report: Report): string {
  const laws = report.laws.filter(({ status }) => status !== "not run").map(lawRow);
  const digits = say
    .gradedFamilies(report)
    .map(({ family, largest, smallest }) => [family, ...[largest, smallest].map(say.wholeDigits)]);
  const facts = factList(say.facts(report));
  const notes = report.notes.map((note) => `- ${escapeMarkdown(oneLine(note))}`);
  return spaced([
    [`## ${MARKS[say.standing(report)]} ${escapeMarkdown(say.headline(report))}`],
    fenced(say.reasonLines(report)),
    ...entries(report, spaceIn(PLAIN)).map(causeSection),
    report.causes.length > 0 ? section("What was judged", facts) : facts,
    section(say.GONE_TITLE, factList(say.goneFailures(report))),
    section("Notes", notes),
    section("Laws", table(["law", "result", "failed", "statement"], laws, ["l", "l", "r", "l"])),
    section(say.GAPS_TITLE, factList(say.gaps(report), advice)),
    section(say.DIGITS_TITLE, table(["family", "largest", "smallest"], digits, ["l", "r", "r"])),
  ]).join("\n");
}
