/** Millions of cells, for `--deep`. Each is exact in float32, and short to write. */
import * as fc from "fast-check";
import { power } from "../../src/math/linalg/portable.js";
import { integerIn, seededRandom, type Random } from "../../src/math/linalg/random.js";
import { family, type Constraints, type Planned } from "../../src/spec/family.js";
import { hadamardTable } from "./hadamard.js";
import { drifting } from "./ordinary.js";
import type { Shape } from "./shapes.js";
import { list, mapCells } from "./tables.js";

type Build = (shape: Shape, random: Random, constraints: Constraints) => Planned;

/**
 * A thousand rows, repeated in an order that drifts, so that a subsample or a lost block changes the
 * answer. One column lies near 100, where a long sum in float32 stalls.
 */
const repeatedRows: Build = ({ n, d }, random, constraints) => {
  const rows = mapCells(
    drifting({ n: 1000, d }, random, constraints),
    (x, _, j) => Math.round(16 * (j === 0 ? x + 100 : x)) / 16 + 0,
  );
  const table = list(n, (i) => rows[Math.floor((800 * i) / n) + integerIn(random, 0, 200)]);
  return { table, features: [] };
};

/** The spectrum falls slowly, which is hardest, unless the subject needs gaps. */
const ofLargeRank: Build = (shape, random, { centers, limits }) => {
  const apart = (i: number): number => (limits.minGap && i < 6 ? 1 << (6 - i) : 1);
  const σ = (i: number): number => 50_000 * power(1 + i, -0.2) * apart(i);
  return { ...hadamardTable(shape, σ, centers, random), features: [] };
};

/** Rows, columns, k and contents. */
const plans: [number, number, number, Build][] = [
  [50, 100_000, 5, ofLargeRank],
  [2_000, 2_000, 5, ofLargeRank],
  [100_000, 100, 5, repeatedRows],
  [5_000_000, 4, 1, repeatedRows],
];

function suits(
  [n, d]: (typeof plans)[number],
  { limits, decimal, kernelOnly }: Constraints,
): boolean {
  const { maxRows = n, maxColumns = d, minColumns = 1, wide = true } = limits;
  if (decimal || kernelOnly) return false;
  return n <= maxRows && minColumns <= d && d <= maxColumns && (wide || n >= d);
}

export const deep = family({
  id: "deep",
  description: "5,000,000×4, 100,000×100, 2,000×2,000 and 50×100,000",
  cases: plans.length,
  large: true,
  once: true,
  variants: (constraints) =>
    plans
      .filter((plan) => suits(plan, constraints))
      .map(([n, d, k, build]) =>
        fc
          .noShrink(fc.integer())
          .map((seed) => ({ ...build({ n, d }, seededRandom(seed), constraints), k })),
      ),
});
