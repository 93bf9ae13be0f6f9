/** Text in columns, for the terminal and for the formats that quote it. */
import { stripVTControlCharacters } from "node:util";
import picocolors from "picocolors";
import wrapAnsi from "wrap-ansi";
import type { Fact } from "../../core/phrases.js";

export interface Style {
  width: number;
  colors: ReturnType<typeof picocolors.createColors>;
}

export const PLAIN: Style = { width: 100, colors: picocolors.createColors(false) };

/** Lines of text. */
export type Block = string[];

const visible = (line: string): number => stripVTControlCharacters(line).length;

export const widthOf = (block: Block): number => Math.max(0, ...block.map(visible));

const padded = (line: string, width: number): string => line + " ".repeat(width - visible(line));

export const indented = (block: Block, by: number): Block =>
  block.map((line) => line && " ".repeat(by) + line);

/** The blocks that hold anything, with an empty line between each two. */
export const spaced = (blocks: Block[]): Block =>
  blocks.filter((block) => block.length > 0).flatMap((block, i) => (i ? ["", ...block] : block));

export const section = (title: string, lines: Block, { colors }: Style): Block =>
  lines.length > 0 ? [colors.bold(title), ...indented(lines, 2)] : [];

export const wrapped = (text: string, width: number): Block =>
  text ? wrapAnsi(text, width).split("\n") : [];

export function beside(blocks: Block[], gap: number): Block {
  const widths = blocks.map(widthOf);
  return Array.from({ length: Math.max(0, ...blocks.map((block) => block.length)) }, (_, i) =>
    blocks
      .map((block, j) => padded(block[i] ?? "", widths[j] + gap))
      .join("")
      .trimEnd(),
  );
}

/** Blocks side by side while they fit, and then on a new row. */
export function flowed(blocks: Block[], width: number): Block {
  const gap = 5;
  const rows: Block[][] = [];
  for (const block of blocks) {
    const last = rows.at(-1);
    if (last && widthOf(beside([...last, block], gap)) <= width) last.push(block);
    else rows.push([block]);
  }
  return spaced(rows.map((row) => beside(row, gap)));
}

/** Labels on the left, their sentences wrapped on the right. A command stays on one line. */
export function factLines(facts: Fact[], { width, colors }: Style, replay = ""): Block {
  const margin = widthOf(facts.map(([label]) => label));
  const fact = (label: string, lines: Block): Block =>
    beside([[colors.dim(label.padEnd(margin))], lines], 2);
  return [
    ...facts.flatMap(([label, text]) => fact(label, wrapped(text, width - margin - 2))),
    ...(replay ? fact("Replay", [replay]) : []),
  ];
}
