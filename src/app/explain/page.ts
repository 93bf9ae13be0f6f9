/** Laws, theorems and myths for the terminal. */
import type {
  Chapter,
  Entry,
  Finding,
  Instance,
  Quantity,
  Run,
  RunOptions,
} from "../../../properties/entry.js";
import { excerptLines } from "../../io/report/lines.js";
import { formatCell } from "../../io/report/numbers.js";
import {
  beside,
  flowed,
  indented,
  section,
  spaced,
  widthOf,
  type Block,
  type Style,
} from "../../io/text/layout.js";
import { count } from "../../core/phrases.js";

const OPERATOR = "[=+−≤≥<>]";

/** Lines that end between words, but never at an operator, in the middle of a formula. */
function linesOf(text: string, width: number): Block {
  const longestThatFits = `\\S.{0,${width - 1}}(?<!${OPERATOR})(?= (?!${OPERATOR} )|$)`;
  return text.match(new RegExp(`${longestThatFits}|\\S+`, "g")) ?? [];
}

/** Text inside a section, which is indented by two. */
const prose = (text: string, { width }: Style): Block => linesOf(text, width - 2);

export function listLines(contents: Chapter[], style: Style): Block {
  const { dim } = style.colors;
  const margin = widthOf(contents.flatMap(({ entries }) => entries.map(({ id }) => id)));
  const entryLines = ({ id, kind, title }: Entry): Block =>
    beside(
      [[id.padEnd(margin)], [dim(kind.padEnd(7))], linesOf(title, style.width - margin - 13)],
      2,
    );
  return spaced([
    ...contents.map(({ title, entries }) => section(title, entries.flatMap(entryLines), style)),
    [dim("pcacheck explain ID shows one and runs it.")],
  ]);
}

/** What the entry says, why, and a worked example. */
export function pageLines(
  entry: Entry,
  contents: Chapter[],
  example: Instance,
  style: Style,
): Block {
  const { bold, dim } = style.colors;
  const { kind, title, statement, truth, why } = entry;
  const chapter = contents.find(({ entries }) => entries.includes(entry));
  const part = (heading: string, text = ""): Block => section(heading, prose(text, style), style);
  return spaced([
    [bold(`${kind[0].toUpperCase()}${kind.slice(1)}: ${title}`), dim(entry.source)],
    part("Setting", chapter?.introduction),
    part(truth ? "The claim, which is false" : "Statement", statement),
    part("The truth", truth && `${truth.statement} See ${truth.see}.`),
    part(truth ? "Why the claim fails" : "Why", why),
    section(
      truth ? "Worked counterexample" : "Worked example",
      instanceLines(example, style),
      style,
    ),
  ]);
}

export function runLines(
  entry: Entry,
  { seed, digits, fault }: RunOptions,
  run: Run,
  style: Style,
): Block {
  const subject = fault === undefined ? "the reference" : `the fault ${fault}`;
  const title = `Live run on ${subject}, ${digits ? `at ${digits} digits` : "in float64"}, seed ${seed}`;
  if (run.passed) {
    const inputs = count(run.cases, "random input");
    const outcome =
      entry.kind === "myth"
        ? `Not refuted by ${inputs}; try more with --runs.`
        : `Holds on ${inputs}. The largest error is ${brief(run.worst)} of its bound.`;
    return section(title, prose(outcome, style), style);
  }
  const outcome = `${entry.kind === "myth" ? "Refuted" : "Fails"} on input ${run.cases}, which shrinks to:`;
  return section(title, spaced([[outcome], instanceLines(run.counterexample, style)]), style);
}

const brief = (x: number): string => formatCell(x, 2);

function instanceLines({ given, steps, findings, problem }: Instance, style: Style): Block {
  return spaced([
    quantityLines(given, style),
    quantityLines(steps, style),
    ...findings.map((finding) => findingLines(finding, style)),
    prose(problem ?? "", style),
  ]);
}

function findingLines({ claim, sides, error, bound, holds }: Finding, style: Style): Block {
  const { green, red, dim } = style.colors;
  const verdict = `${holds ? green("✓") : red("✗")} ${claim}`;
  // What is simply so or not has no error to speak of.
  const margin =
    bound === 0 && sides.length === 0 ? "" : dim(`error ${brief(error)}, bound ${brief(bound)}`);
  return [
    ...flowed([[verdict], [margin]], style.width - 2),
    ...indented(quantityLines(sides, style), 2),
  ];
}

const quantityLines = (quantities: Quantity[], style: Style): Block =>
  flowed(
    quantities.map(({ name, cells }) => {
      const rows = cells.map((row) => row.map((text) => ({ text, wrong: false })));
      return excerptLines({ label: name, rows }, style);
    }),
    style.width - 4,
  );
