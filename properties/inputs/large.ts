/** A few tables past the sizes at which libraries change solver, or begin to work in blocks. */
import type { Arbitrary } from "fast-check";
import { family, type Constraints } from "../../src/spec/family.js";
import { exactlyLowRank } from "./degenerate.js";
import { farFromZero } from "./extreme.js";
import { noise } from "./ordinary.js";
import { tables, shapes, type Builder, type DataRows } from "./shapes.js";
import { ordinaryTable } from "./tables.js";

/** Rows, columns and contents, cheapest first. No size is a power of two or a round number. */
const sizes: [number, number, Builder][] = [
  [263, 7, ordinaryTable],
  [7, 131, farFromZero],
  [1031, 3, farFromZero],
  [2053, 5, ordinaryTable],
  [37, 35, exactlyLowRank],
  [113, 67, ordinaryTable],
  [523, 29, noise],
  [19, 601, noise],
  [2003, 59, noise],
];

/** Judging an n×d table takes about n·d·min(n, d) operations, which in decimals must be few. */
export const affordable = (n: number, d: number, { decimal }: Constraints): boolean =>
  !decimal || n * d * Math.min(n, d) < 100_000;

export const ofSize = (
  constraints: Constraints,
  n: number,
  d: number,
  build: Builder,
): Arbitrary<DataRows> =>
  tables(
    constraints,
    shapes([d, d], () => [n, n]),
    build,
  );

export const large = family({
  id: "large",
  description: "a few tables of up to about 2,000×60 and 20×600, some with a flat spectrum",
  cases: 3 * sizes.length,
  large: true,
  hasShape: (n, d) => Math.max(n, d) > 100 || Math.min(n, d) > 32,
  variants: (constraints) =>
    sizes
      .filter(([n, d]) => affordable(n, d, constraints))
      .map(([n, d, build]) => ofSize(constraints, n, d, build)),
});

/** A loop that works in blocks can go wrong just where there is no remainder. */
// prettier-ignore
const wholeBlocks = [[6, 32], [5, 256], [256, 3], [1000, 2], [2048, 2]];

export const blocks = family({
  id: "blocks",
  description: "rows or columns that fill whole blocks: 32, 256, 1,000 or 2,048 of them",
  cases: 2 * wholeBlocks.length,
  large: true,
  hasShape: (n, d) =>
    wholeBlocks.some(([rows, columns]) => (rows > columns ? n === rows : d === columns)),
  variants: (constraints) => wholeBlocks.map(([n, d]) => ofSize(constraints, n, d, ordinaryTable)),
});
