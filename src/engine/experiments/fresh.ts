/** Tables that are like a failing one in shape, size and options, and in nothing else. */
import type { Declared } from "../../core/contract.js";
import type { Options } from "../../core/features.js";
import {
  float64 as F,
  gaussianMatrix,
  multiply,
  orthonormalize,
  seededRandom,
} from "../../math/linalg/index.js";
import { octaveOf, power, powerOfTwo, square } from "../../math/linalg/portable.js";
import { featuresIn } from "../../spec/features.js";
import type { Problem } from "../../spec/problem.js";
import { keptVariances } from "../../spec/tier.js";
import { cross } from "../run/crossing.js";

export interface Blueprint {
  n: number;
  d: number;
  k: number;
  newRows: number;
  options: Options;
  /** About the standard deviation along each axis. */
  spread: number;
  /** About each column's mean, over that spread. */
  offset: number;
  /** The standard deviations along the axes, over the spread. By default they are all near 1. */
  profile?(axis: number): number;
}

/** The least and the largest standard deviation that the subject meets, in the data's own units. */
export function spreadsOf(problem: Problem): { least: number; most: number } {
  const { scale, kernel } = problem.request.options;
  const spreads =
    scale || kernel
      ? problem.columns.map(({ spread }) => spread).filter(Boolean)
      : keptVariances(problem).map(Math.sqrt);
  if (spreads.length === 0) return { least: 1, most: 1 };
  return {
    least: spreads.reduce((a, b) => Math.min(a, b)),
    most: spreads.reduce((a, b) => Math.max(a, b)),
  };
}

/** Each column's mean over its spread. A constant column is measured against the widest. */
export function offsetsOf({ columns }: Problem): number[] {
  const widest = columns.reduce((most, { spread }) => Math.max(most, spread), 0);
  return columns.map(({ mean, spread }) => mean && Math.abs(mean) / (spread || widest));
}

export const offsetOf = (problem: Problem): number =>
  offsetsOf(problem).reduce((a, b) => Math.max(a, b));

export function blueprintOf(problem: Problem): Blueprint {
  const { n, d, k, request } = problem;
  const { least, most } = spreadsOf(problem);
  const spread = least * most < 1 ? least : most;
  return {
    n,
    d,
    k,
    newRows: request.newData.length,
    options: request.options,
    spread,
    offset: Math.min(Math.max(offsetOf(problem), 2), 1e14),
  };
}

/** U·Σ·Vᵀ with random orthonormal U and V, plus a mean. */
function tableOf({ n, d, spread, offset, profile }: Blueprint, seed: number): number[][] {
  const [random, rank] = [seededRandom(seed), Math.min(n - 1, d)];
  const ones = F.matrix([Array(n).fill(1 / Math.sqrt(n))]);
  const Ut = orthonormalize(F, gaussianMatrix(F, rank, n, random), ones);
  const Vt = orthonormalize(F, gaussianMatrix(F, rank, d, random));
  const deviation = profile ?? ((i: number): number => 1.25 * power(0.6, i / rank));
  Vt.forEach((axis, i) => F.scale(spread * Math.sqrt(n - 1) * deviation(i), axis));
  const means = Array.from({ length: d }, () => spread * offset * (0.8 + 0.4 * random()));
  return multiply(F, F.transpose(Ut), Vt).map((row) => Array.from(row, (x, j) => x + means[j]));
}

/** Undefined if the subject cannot be sent such a table with all of these options. */
export function fresh(blueprint: Blueprint, seed: number, subject: Declared): Problem | undefined {
  const { n, d, k, newRows, options, spread, offset } = blueprint;
  if (n < 2 || Math.min(d, k, newRows) < 1) return undefined;
  const features = featuresIn(options);
  const size = d * square(options.kernel?.type === "rbf" ? spread : spread * (1 + offset));
  const kernel = options.kernel && {
    ...options.kernel,
    gamma: powerOfTwo(-Math.max(-999, Math.min(octaveOf(size), 999))),
  };
  const draw = {
    table: tableOf(blueprint, seed),
    k,
    newRows,
    features,
    kernel,
    amount: "some",
    seed,
  } as const;
  const problem = cross(draw, subject);
  return problem && features.every((each) => each in problem.request.options) ? problem : undefined;
}

/** Fresh inputs of a few larger shapes. A wide or square table stays so. Then some of another spread. */
export function* variationsOf(
  problem: Problem,
  subject: Declared,
  spread: number = NaN,
): Generator<Problem | undefined> {
  const blueprint = blueprintOf(problem);
  const { n, d, k, newRows } = blueprint;
  for (const more of [0, 1, 2, 4]) {
    const grown = {
      n: n + (n > d ? 3 * more + 2 : more),
      d: d + more,
      k: k + (more === 2 ? 1 : 0),
      newRows: newRows + (more & 2),
    };
    yield fresh({ ...blueprint, ...grown, k: Math.min(grown.k, grown.n - 1) }, n + more, subject);
  }
  if (n > 10) yield fresh({ ...blueprint, n: 2 * n + 3 }, n, subject);
  if (!(spread > 1e-150 && spread < 1e150)) return;
  for (const step of [-2, -1, 0, 1]) {
    yield fresh(
      { ...blueprint, offset: 2, spread: powerOfTwo(octaveOf(spread) + step) },
      step,
      subject,
    );
  }
}
