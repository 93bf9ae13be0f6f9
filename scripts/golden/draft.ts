/** What is given for a golden case, and the tools to construct its data. */
import { list } from "../../properties/inputs/tables.js";
import type { GoldenCase } from "../../src/io/golden/schema.js";
import { integerIn, seededRandom } from "../../src/math/linalg/index.js";

export type Draft = Omit<GoldenCase, "$schema" | "schemaVersion" | "expected">;

export const table = <T>(n: number, d: number, cell: (i: number, j: number) => T): T[][] =>
  list(n, (i) => list(d, (j) => cell(i, j)));

/** Whole numbers from −reach to reach. No library function rounds, so every machine agrees. */
export function wholeNumbers(n: number, d: number, reach: number, seed: number): number[][] {
  const random = seededRandom(seed);
  return table(n, d, () => integerIn(random, -reach, reach));
}

/** Each row and its negative. The mean is zero, and perpendicular rows are the axes. */
export const withNegatives = (rows: number[][]): number[][] =>
  rows.flatMap((row) => [row, row.map((x) => 0 - x)]);
