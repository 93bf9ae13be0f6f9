/** How ordinary an input is. docs/checking.md has the same table in words. */
import type { Request } from "../core/contract.js";
import type { Tier } from "../core/report.js";
import { isCoarse } from "./bounds.js";
import type { Problem } from "./problem.js";

export const isLarge = ({ data }: Request): boolean => data.length * data[0].length > 2000;

/** What is still ordinary: a column's spread, its mean over its spread, and λ₁ over λₖ. */
const ORDINARY = {
  fine: { least: 1e-6, most: 1e9, offset: 1e6, condition: 1e10 },
  coarse: { least: 1e-4, most: 1e6, offset: 1e4, condition: 1e5 },
};

/** Variances that agree to six digits count as tied: no measured table tells their axes apart. */
const EQUAL = 1e-6;

/** Those of the first k variances that are not zero. A kernel's truth cannot tell the least from it. */
export function keptVariances(problem: Problem): number[] {
  const zero = (problem.kernel?.doubt ?? 0) / (problem.n - 1);
  const [variances] = problem.λ.first(problem.k).toNumbers();
  return variances.filter((λ) => λ > zero);
}

export const asksInsideTie = (problem: Problem): boolean =>
  keptVariances(problem).some((λ, i) => λ - problem.variance(i + 1) <= EQUAL * λ);

const isDegenerate = (problem: Problem): boolean =>
  problem.kind === "missing" ||
  problem.n === 2 ||
  problem.d === 1 ||
  keptVariances(problem).length < problem.k ||
  asksInsideTie(problem);

function isExtreme(problem: Problem): boolean {
  const limits = ORDINARY[isCoarse(problem.setting.precision) ? "coarse" : "fine"];
  const { columns } = problem;
  // A constant column is ordinary. Its value is measured against the widest column.
  const widest = columns.reduce((most, { spread }) => Math.max(most, spread), 0) || limits.most;
  const isOdd = ({ mean, spread }: (typeof columns)[number]): boolean =>
    (spread > 0 && spread < limits.least) ||
    spread > limits.most ||
    Math.abs(mean) > limits.offset * (spread || widest);
  const kept = keptVariances(problem);
  return columns.some(isOdd) || kept[0] > limits.condition * kept[kept.length - 1];
}

/** Every tier whose description fits, the most ordinary first. */
export function tiersOf(problem: Problem): Tier[] {
  const fits: [Tier, boolean][] = [
    ["everyday", true],
    ["large", isLarge(problem.request)],
    ["degenerate", isDegenerate(problem)],
    ["extreme", isExtreme(problem)],
  ];
  return fits.filter(([, applies]) => applies).map(([tier]) => tier);
}

/** The last that fits decides. */
export const tierOf = (problem: Problem): Tier => tiersOf(problem).at(-1) as Tier;
