import {
  beside,
  factLines,
  indented,
  PLAIN,
  section,
  spaced,
  wrapped,
  type Block,
  type Style,
} from "../text/layout.js";
import { oneLine, type Fact } from "../../core/phrases.js";
import { entries, type Entry } from "./entries.js";
import { entryLines, spaceIn, summaryOf } from "./lines.js";
import type { Report } from "../../core/report.js";
import * as say from "./wording.js";

/** A report longer than this may scroll its verdict away, so it ends with the verdict too. */
const SCREEN_LINES = 24;

function verdictLines(report: Report, { width, colors }: Style): Block {
  const [mark, color] = (
    {
      conforms: ["✓", colors.green],
      fails: ["✗", colors.red],
      "fails as expected": ["✓", colors.yellow],
      incomplete: ["?", colors.yellow],
    } as const
  )[say.standing(report)];
  const lines = beside([[mark], wrapped(say.headline(report), width - 2)], 1);
  return lines.map((line) => colors.bold(color(line)));
}

function causeLines(entry: Entry, position: number, inFull: boolean, style: Style): Block {
  const { bold } = style.colors;
  const inner = { ...style, width: style.width - 3 };
  // Lesser causes are shown without their numbers, which `--replay` and the other formats give.
  const briefly = [
    ...wrapped(summaryOf(entry), inner.width),
    ...factLines(entry.brief, inner, entry.replay),
  ];
  const body = [
    ...wrapped(entry.title, inner.width).map(bold),
    ...(inFull ? entryLines(entry, inner) : briefly),
  ];
  return beside([[bold(`${position + 1}.`)], body], 1);
}

/** Sentences, each continued on indented lines. */
const sentences = (texts: string[], { width }: Style): Block =>
  texts.flatMap((text) => wrapped(text, width - 4).map((line, i) => (i ? `  ${line}` : line)));

/** Families that kept the same digits share a line, the best first. */
function digitLines(report: Report, style: Style): Block {
  const grades = say
    .gradedFamilies(report)
    .sort((a, b) => b.smallest - a.smallest)
    .map(({ family, largest, smallest }): [string, string] => [
      family,
      [largest, smallest].map(say.wholeDigits).join(" / "),
    ]);
  const rows = say.bySentence(grades).map(([families, grade]): Fact => [grade, families]);
  return factLines(rows, { ...style, width: style.width - 2 });
}

export function terminalReport(report: Report, style: Style = PLAIN): string {
  const verdict = verdictLines(report, style);
  const dimmed = ([names, text]: Fact): string => `${names}: ${style.colors.dim(text)}`;
  const labelled = (facts: Fact[]): Block => sentences(facts.map(dimmed), style);
  const facts = factLines(say.facts(report), { ...style, width: style.width - 2 });
  const notes = report.notes.map((note) => oneLine(note));
  // A replay or a stored result has few causes, and nowhere else to show their numbers.
  const isOneInput = report.replayed || report.seed === undefined;
  const all = entries(report, spaceIn(style));
  const isInFull = ({ expected }: Entry, i: number): boolean =>
    !expected && (i === 0 || Boolean(isOneInput));
  const causes = all.map((entry, i) => causeLines(entry, i, isInFull(entry, i), style));
  // Not indented, so that it can be pasted.
  const reproducers = all.map((entry, i) =>
    isInFull(entry, i) && entry.reproducer.length > 0
      ? [style.colors.bold(`Cause ${i + 1} without pcacheck`), ...entry.reproducer]
      : [],
  );
  const reason = indented(say.reasonLines(report), 2);
  const lines = spaced([
    ...(causes.length > 0
      ? [verdict, reason, ...causes, facts]
      : [[...verdict, ...indented(facts, 2)], reason]),
    ...reproducers,
    section(say.GONE_TITLE, labelled(say.goneFailures(report)), style),
    section("Notes", sentences(notes, style), style),
    section(say.GAPS_TITLE, labelled(say.gaps(report)), style),
    // Beside a failure, the grades would only push it off the screen.
    section(say.DIGITS_TITLE, causes.length > 0 ? [] : digitLines(report, style), style),
  ]);
  return spaced([lines, lines.length > SCREEN_LINES ? verdict : []]).join("\n");
}
