/** The small pieces that sentences are made of. */
import { printable } from "./printable.js";

/** Foreign text on one line, so that it cannot pass for lines of the report. */
export function oneLine(text: string, most = 600): string {
  const flat = text.trim().replace(/\s+/g, " ");
  const line = printable(flat.slice(0, most + 2));
  return line.length > most ? `${line.slice(0, most).replace(/\p{Cs}$/u, "")}…` : line;
}

const grouped = (n: number): string => String(n).replace(/\B(?=(\d{3})+$)/g, ",");

export const count = (n: number, one: string, many = `${one}s`): string =>
  `${grouped(n)} ${n === 1 ? one : many}`;

/** "20,011×3" */
export const shapeOf = ({ n, d }: { n: number; d: number }): string =>
  `${grouped(n)}×${grouped(d)}`;

/** "a, b, c and 4 more" */
export const listOf = (names: string[], most = Infinity): string =>
  oneLine(
    names.length > most + 1
      ? `${names.slice(0, most).join(", ")} and ${names.length - most} more`
      : names.join(", "),
  );

/** A labelled sentence. */
export type Fact = [label: string, text: string];

/** Leaves out the facts that have nothing to say. */
export const stated = (facts: [string, string | false | undefined][]): Fact[] =>
  facts.filter((fact): fact is Fact => Boolean(fact[1]));

/** The last lines of a subject's log. */
export const logTail = (log: string, lines: number): string[] =>
  log
    .split(/\r\n?|\n/)
    .filter((line) => line.trim() !== "")
    .slice(-lines)
    .map((line) => line.match(/^ {0,8}/)?.[0] + oneLine(line, 200));
