/** Which requests a subject may be sent: those within its limits that have one right answer. */
import {
  FEATURES,
  completeRows,
  type Cell,
  type Declared,
  type Limits,
  type Request,
} from "../../core/contract.js";
import { square } from "../../math/linalg/portable.js";
import { boundsOf } from "../../spec/bounds.js";
import type { Problem } from "../../spec/problem.js";

/** A variance target stays this far from any boundary, besides what the bounds ask for. */
const TARGET_MARGIN = 1e-4;

export const shapeFits = (n: number, d: number, limits: Limits): boolean =>
  n >= 2 &&
  n <= (limits.maxRows ?? Infinity) &&
  d >= (limits.minColumns ?? 1) &&
  d <= (limits.maxColumns ?? Infinity) &&
  (limits.wide !== false || n >= d);

/** The largest k that may be asked for; 0 if there is none. */
export function mostComponents(problem: Problem, { fullK, minGap }: Limits): number {
  const { n, d, kernel } = problem;
  const full = Math.min(n, d);
  const most = fullK === false ? full - 1 : kernel ? n - 1 : full;
  if (!minGap) return most;

  const separated = (i: number): boolean =>
    problem.variance(i) <= (1 - minGap) * problem.variance(i - 1) || problem.variance(i) === 0;
  let k = 0;
  while (k < most && separated(k + 1)) k++;
  return k;
}

const hasConstantColumn = ({ rows }: Problem): boolean =>
  rows[0].some((cell, j) => rows.every((row) => row[j] === cell));

/** Whether γ is small enough for the data that the kernel neither overflows nor vanishes. */
export function kernelSuits({ data, options: { kernel } }: Request): boolean {
  if (!kernel || kernel.type === "linear") return true;
  const origin = kernel.type === "rbf" ? completeRows(data)[0] : undefined;
  const isFar = (x: Cell, j: number): boolean =>
    kernel.gamma * square(Number(x) - Number(origin?.[j] ?? 0)) > 1e5;
  return !data.some((row) => row.some(isFar));
}

function optionsAreDefined(problem: Problem, subject: Declared): boolean {
  const { scale, whiten, varianceTarget, batches, kernel } = problem.request.options;
  const { k, d, totalVariance } = problem;
  const β = boundsOf(problem, subject).variance;
  const rounding = boundsOf(problem, { ...subject, tolerance: 0 });
  const margin = TARGET_MARGIN + (2 * d * β) / totalVariance;
  return (
    // A spread that is lost in the rounding of the mean cannot be divided by.
    (!scale || rounding.scale < 1) &&
    // Without centring, a constant column could be taken to have a spread or to have none.
    (!scale || subject.centers || !hasConstantColumn(problem)) &&
    (!whiten || problem.variance(k - 1) > 1000 * β) &&
    (!varianceTarget || problem.explained.every((at) => Math.abs(at - varianceTarget) > margin)) &&
    // An incremental PCA truncates after each batch, which loses nothing only at full rank.
    (!batches || (k >= problem.rank && batches.every((rows) => rows >= k))) &&
    (!kernel || problem.variance(0) > 10 * rounding.variance)
  );
}

export function admissible(problem: Problem, subject: Declared): boolean {
  const { limits, features, kernelOnly } = subject;
  const { data, options } = problem.request;
  return (
    shapeFits(data.length, problem.d, limits) &&
    shapeFits(problem.n, problem.d, limits) &&
    (problem.kind !== "missing" || limits.missing !== false) &&
    FEATURES.every((feature) => !options[feature] || features.includes(feature)) &&
    (!kernelOnly || Boolean(options.kernel)) &&
    problem.k >= 1 &&
    problem.k <= mostComponents(problem, limits) &&
    optionsAreDefined(problem, subject)
  );
}
