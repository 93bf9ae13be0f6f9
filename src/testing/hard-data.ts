/** Seeded tables that are hard for an eigensolver, in any shape. */
import { list, product } from "../../properties/inputs/tables.js";
import { gaussian, type Random } from "../math/linalg/index.js";

type Maker = (n: number, d: number, random: Random) => number[][];

export const table = <T>(n: number, d: number, cell: (i: number, j: number) => T): T[][] =>
  list(n, (i) => list(d, (j) => cell(i, j)));

const whole = (random: Random, below: number): number => Math.floor(random() * below);

const normal: Maker = (n, d, random) => table(n, d, () => gaussian(random));

/** ±1 by the parity of i & j: Hadamard's matrix, whose columns are exactly perpendicular. */
const hadamard = (i: number, j: number): number =>
  (i & j).toString(2).replaceAll("0", "").length % 2 === 0 ? 1 : -1;

/** Perpendicular scores of the given spreads, along perpendicular axes, padded with zeros. */
function withSpreads(n: number, d: number, spread: (k: number) => number): number[][] {
  const [rows, columns] = [n, d].map((size) => 2 ** Math.floor(Math.log2(size)));
  const rank = Math.min(rows - 1, columns);
  return product(
    table(n, rank, (i, k) => (i < rows ? spread(k) * hadamard(i, k + 1) : 0)),
    table(rank, d, (k, j) => (j < columns ? hadamard(k, j) : 0)),
  );
}

export const HARD_DATA = {
  plain: (n, d, random) => table(n, d, (_, j) => j + (1 + (j % 3)) * gaussian(random)),
  bits: (n, d, random) => table(n, d, () => whole(random, 2)),
  hilbert: (n, d) => table(n, d, (i, j) => 1 / (i + j + 1)),
  wilkinson: (n, d) =>
    table(n, d, (i, j) => (i === j ? Math.abs(j - (d - 1) / 2) : Number(Math.abs(i - j) === 1))),
  graded: (n, d, random) =>
    table(n, d, (_, j) => gaussian(random) * 10 ** (75 - (150 * j) / Math.max(d - 1, 1))),
  "graded rows": (n, d, random) => table(n, d, (i) => gaussian(random) * 1e-5 ** (i % 12)),
  tied: (n, d) => withSpreads(n, d, () => 1),
  "tied in pairs": (n, d) => withSpreads(n, d, (k) => 1 + (k >> 1)),
  "nearly tied": (n, d, random) => {
    const gap = 2 ** -(8 + whole(random, 45));
    return withSpreads(n, d, (k) => 1 + (k % 3) * gap);
  },
  "ties split by a speck": (n, d, random) => {
    const speck = 10 ** -(10 + whole(random, 60));
    const data = withSpreads(Math.max(n - 1, 2), d, (k) => 1 + (k >> 2));
    return table(n, d, (i, j) => (i < n - 1 ? data[i][j] : speck * gaussian(random)));
  },
  "low rank": (n, d, random) => {
    const rank = 1 + whole(random, Math.min(n, d));
    const small = () => whole(random, 2001) - 1000;
    return product(table(n, rank, small), table(rank, d, small));
  },
  "nearly low rank": (n, d, random) => {
    const rank = 1 + whole(random, Math.min(n, d, 4));
    return product(normal(n, rank, random), normal(rank, d, random));
  },
  "ill-conditioned": (n, d, random) => {
    const rank = Math.min(n, d);
    const scores = table(n, rank, (_, k) => gaussian(random) * 1e-6 ** (k / rank));
    return product(scores, normal(rank, d, random));
  },
  duplicates: (n, d, random) => {
    const data = normal(n, d, random);
    const [rows, columns] = [1 + whole(random, n), 1 + whole(random, d)];
    return table(n, d, (i, j) => data[i % rows][j % columns]);
  },
  "constant columns": (n, d, random) =>
    table(n, d, (_, j) => [0.1, gaussian(random), 0, gaussian(random), 5][j % 5]),
  offset: (n, d, random) => table(n, d, (_, j) => 1e14 * (j + 1) + gaussian(random)),
  huge: (n, d, random) => table(n, d, () => 1e300 * gaussian(random)),
  subnormal: (n, d, random) => table(n, d, () => 1e-320 * gaussian(random)),
  "every size": (n, d, random) =>
    table(n, d, () => gaussian(random) * 10 ** (whole(random, 60) - 30)),
} satisfies Record<string, Maker>;
