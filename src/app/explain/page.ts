/** Laws, theorems and myths for the terminal. */
import { chapterOf, sourceOf, type Chapter } from "../../../properties/contents.js";
import type { Statement } from "../../spec/statement.js";
import type { Instance, Quantity, ShownClaim } from "../statements/instance.js";
import type { Run, RunOptions } from "../statements/run.js";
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
  const margin = widthOf(contents.flatMap(({ statements }) => statements.map(({ id }) => id)));
  const entryLines = ({ id, kind, title }: Statement): Block =>
    beside(
      [[id.padEnd(margin)], [dim(kind.padEnd(7))], linesOf(title, style.width - margin - 13)],
      2,
    );
  return spaced([
    ...contents.map(({ title, statements }) =>
      section(title, statements.flatMap(entryLines), style),
    ),
    [dim("pcacheck explain ID shows one and runs it.")],
  ]);
}

/** What the statement says, why, and a worked example. */
export function pageLines(stated: Statement, example: Instance, style: Style): Block {
  const { bold, dim } = style.colors;
  const { kind, title, statement, why } = stated;
  const truth = kind === "myth" ? stated.truth : undefined;
  const part = (heading: string, text = ""): Block => section(heading, prose(text, style), style);
  return spaced([
    [bold(`${kind[0].toUpperCase()}${kind.slice(1)}: ${title}`), dim(sourceOf(stated))],
    part("Setting", chapterOf(stated).introduction),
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
  { kind }: Statement,
  { seed, digits, fault }: RunOptions,
  run: Run,
  style: Style,
): Block {
  const subject = fault === undefined ? "the reference" : `the fault ${fault}`;
  const title = `Live run on ${subject}, ${digits ? `at ${digits} digits` : "in float64"}, seed ${seed}`;
  if (run.passed) {
    const inputs = count(run.cases, "random input");
    const outcome =
      kind === "myth"
        ? `Not refuted by ${inputs}; try more with --runs.`
        : `Holds on ${inputs}. The largest error is ${brief(run.worst)} of its bound.`;
    return section(title, prose(outcome, style), style);
  }
  const outcome = `${kind === "myth" ? "Refuted" : "Fails"} on input ${run.cases}, which shrinks to:`;
  return section(title, spaced([[outcome], instanceLines(run.counterexample, style)]), style);
}

const brief = (x: number): string => formatCell(x, 2);

function instanceLines({ given, steps, claims, problem }: Instance, style: Style): Block {
  return spaced([
    quantityLines(given, style),
    quantityLines(steps, style),
    ...claims.map((claim) => claimLines(claim, style)),
    prose(problem ?? "", style),
  ]);
}

function claimLines({ text, sides, error, bound, holds }: ShownClaim, style: Style): Block {
  const { green, red, dim } = style.colors;
  const verdict = `${holds ? green("✓") : red("✗")} ${text}`;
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
