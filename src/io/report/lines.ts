/** The matrices and entries of a report as lines of text. */
import {
  beside,
  factLines,
  flowed,
  spaced,
  wrapped,
  type Block,
  type Style,
} from "../text/layout.js";
import { stated } from "../../core/phrases.js";
import type { Entry } from "./entries.js";
import type { Contrast, Excerpt, Space } from "./excerpt.js";

export const spaceIn = ({ width }: Style): Space => ({ rows: 7, width: width - 26 });

/** Rows of numbers, with their decimal points in line. */
function matrixLines(rows: Excerpt["rows"], { colors }: Style): Block {
  const point = (text: string): number => text.search(/[.e]|$/);
  const longest = rows.reduce((a, b) => (b.length > a.length ? b : a));
  const columns = longest.map((_, j) => {
    const cells = rows.map((row) => row[j] ?? { text: "", wrong: false });
    const before = Math.max(...cells.map(({ text }) => point(text)));
    return cells.map(
      ({ text, wrong }) => " ".repeat(before - point(text)) + (wrong ? colors.red(text) : text),
    );
  });
  return beside(columns, 2);
}

export const excerptLines = ({ label, rows }: Excerpt, style: Style): Block => [
  style.colors.dim(label),
  ...matrixLines(rows, style),
];

/** The returned values above the true ones, so that digit stands over digit. */
export function contrastLines({ quantity, returned, expected }: Contrast, style: Style): Block {
  const { dim } = style.colors;
  const labels = [returned, expected].flatMap(({ label, rows }) =>
    rows.map((_, i) => (i ? "" : dim(label))),
  );
  const numbers = matrixLines([...returned.rows, ...expected.rows], style);
  // Without colour, one wrong row among several would be hard to find.
  const wrongRows = returned.rows.map((row) => row.some(({ wrong }) => wrong));
  const arrows = wrongRows.includes(false) ? wrongRows.map((wrong) => (wrong ? "←" : "")) : [];
  return [dim(quantity), ...beside([labels, numbers, arrows], 2)];
}

/** The input of an entry, and beside it what came back. */
export function evidenceLines({ input, settings, contrasts }: Entry, style: Style): Block {
  const inputs = input.map(({ label, rows }, i) =>
    excerptLines({ label: i === 0 && settings ? `${label}, ${settings}` : label, rows }, style),
  );
  const outputs = contrasts.map((contrast) => contrastLines(contrast, style));
  // A second field is shown only where it takes no more lines.
  const [one, all] = [outputs.slice(0, 1), outputs].map((shown) =>
    flowed([...inputs, ...shown], style.width),
  );
  return all.length <= Math.max(one.length, spaceIn(style).rows + 2) ? all : one;
}

export const logLines = (log: string[], { colors }: Style): Block =>
  log.length > 0 ? ["log", ...log.map((line) => `│ ${line}`)].map(colors.dim) : [];

/** How much it matters, and what is wrong on its input. */
export const summaryOf = ({ seriousness, observation }: Entry): string =>
  `${seriousness} ${observation}`.trim();

/** An entry below its title. */
export const entryLines = (entry: Entry, style: Style): Block =>
  spaced([
    wrapped(summaryOf(entry), style.width),
    evidenceLines(entry, style),
    logLines(entry.log, style),
    factLines(stated([["Remedy", entry.remedy], ...entry.facts]), style, entry.replay),
  ]);
