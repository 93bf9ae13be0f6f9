/** Crosses a table with k, new rows and the subject's features, to make a request. */
import fc, { type Arbitrary } from "fast-check";
import {
  completeRows,
  numbersOf,
  type Cell,
  type Declared,
  type Feature,
  type Kernel,
  type Options,
} from "../../core/contract.js";
import { octaveOf, powerOfTwo, square } from "../../math/linalg/portable.js";
import { Problem } from "../../spec/problem.js";
import { integerIn, oneOf, seededRandom, type Random } from "../../math/linalg/random.js";
import { admissible, mostComponents, shapeFits } from "./admissible.js";
import { cellsFor } from "./cells.js";
import { roomOf, type Family } from "../../spec/family.js";

/** A kernel's truth is an n×n eigenproblem. */
const MOST_KERNEL_ROWS = 300;

export const AMOUNTS = ["some", "all", "one"] as const;

export interface Draw {
  table: number[][];
  /** How many components to ask for. */
  amount: (typeof AMOUNTS)[number];
  /** Those that the table does not admit are left out. */
  features: Feature[];
  /** Decides the rest. */
  seed: number;
}

/** Features alone and together; but a kernel always alone, as the contract combines it with none. */
export function featureSets({ features, kernelOnly }: Declared): Arbitrary<Feature[]> {
  const linear = fc.subarray(features.filter((feature) => feature !== "kernel"));
  const kernel = fc.constant<Feature[]>(["kernel"]);
  if (kernelOnly) return kernel;
  return features.includes("kernel") ? fc.oneof({ arbitrary: linear, weight: 4 }, kernel) : linear;
}

/** Each cell is a + (b − c) for three cells of its column: off the subspace, yet a constant stays. */
function newRows(rows: number[][], random: Random): number[][] {
  const [n, d] = [rows.length, rows[0].length];
  // As many rows as the data or as columns would hide a wrong shape.
  const count = oneOf(random, n * d < 100 ? [1, 1, 2, 3, n, d] : [1, 2, 3]);
  const any = (j: number): number => oneOf(random, rows)[j];
  return Array.from({ length: count }, () => rows[0].map((_, j) => any(j) + (any(j) - any(j))));
}

/** γ is a power of two, which every precision holds exactly, near 1 over the data's squared size. */
function kernelFor({ totalVariance, offset, setting }: Problem, random: Random): Kernel {
  const type = oneOf(random, ["linear", "rbf", "polynomial"] as const);
  const size = totalVariance + (type === "rbf" ? 0 : square(offset));
  const exponent = integerIn(random, -2, 1) - octaveOf(size || 1);
  // Written out in decimals, a power of two is short only near 1.
  const most = typeof setting.precision === "object" ? 20 : Infinity;
  const [degree, coef0] = [integerIn(random, 2, 4), oneOf(random, [0, 0.5, 1, 2])];
  return {
    type: Math.abs(exponent) > most ? "linear" : type,
    gamma: powerOfTwo(exponent),
    degree,
    coef0,
  };
}

/** Anywhere between two boundaries, so that a small slip to either side shows. */
function targetFor({ explained, k }: Problem, random: Random): number {
  const [from, to] = [explained[k - 2] ?? 0, explained[k - 1]];
  const target = from + (to - from) * oneOf(random, [0.02, 0.25, 0.5, 0.75, 0.98]);
  return Math.min(Math.max(Number(target.toPrecision(4)), 0.001), 0.9999);
}

/** Two batches or more where n allows, of uneven size, the last often as short as it may be. */
function batchesFor({ n, k }: Problem, random: Random): number[] {
  const batches: number[] = [];
  let left = n;
  while (left >= 2 * k && batches.length < 4) {
    batches.push(integerIn(random, k, left - k));
    left -= batches[batches.length - 1];
  }
  return [...batches, left];
}

function withAmount(problem: Problem, draw: Draw, subject: Declared, random: Random): Problem {
  const most = mostComponents(problem, subject.limits);
  // Truncating solvers take over where k is small beside the data, so "some" leans that way.
  const some = integerIn(random, Math.min(2, most - 1), Math.min(most - 1, 8));
  const wanted = { one: 1, some: Math.max(some, 1), all: most }[draw.amount];
  const least = draw.features.includes("batches") ? problem.rank : 0;
  return problem.asking(least <= most ? Math.max(wanted, least) : wanted, problem.request.options);
}

/** The request that a draw stands for, with its truth; undefined if the subject cannot be sent it. */
export function cross(draw: Draw, subject: Declared): Problem | undefined {
  const { table, features } = draw;
  const complete = completeRows(table);
  const fits = (n: number): boolean => shapeFits(n, table[0].length, subject.limits);
  if (!fits(table.length) || !fits(complete.length)) return undefined;

  const random = seededRandom(draw.seed);
  // Rounding can make a column constant, so the new rows come from the rounded ones.
  const held = (rows: number[][]): Cell[][] => cellsFor(subject.precision, rows);
  const [data, newData] = [held(table), held(newRows(numbersOf(held(complete)), random))];
  const options: Options = features.includes("scale") ? { scale: true } : {};
  let problem = new Problem({ data, k: 1, newData, options }, subject);
  if (features.includes("kernel") && problem.n <= MOST_KERNEL_ROWS) {
    problem = problem.asking(1, { kernel: kernelFor(problem, random) });
  }
  problem = withAmount(problem, draw, subject, random);
  if (!admissible(problem, subject)) return undefined;
  if (problem.kind !== "linear") return problem;

  const adding = (base: Problem, k: number | undefined, more: Options): Problem => {
    const richer = base.asking(k, { ...base.request.options, ...more });
    return admissible(richer, subject) ? richer : base;
  };
  // Batches need a k and a target forbids one, so of the two, chance picks one.
  const batched = features.includes("batches");
  if (features.includes("varianceTarget") && !(batched && random() < 0.5)) {
    problem = adding(problem, undefined, { varianceTarget: targetFor(problem, random) });
  } else if (batched) {
    problem = adding(problem, problem.k, { batches: batchesFor(problem, random) });
  }
  return features.includes("whiten")
    ? adding(problem, problem.request.k, { whiten: true })
    : problem;
}

/**
 * Requests from these families with their truth, for writing properties. A draw that the subject
 * cannot be sent gives undefined, for `fc.pre` to skip: a filter would never end if none could.
 */
export const problemsOf = (
  families: readonly Family[],
  subject: Declared,
): Arbitrary<Problem | undefined> =>
  fc
    .record({
      table: fc.oneof(...families.flatMap((family) => family.variants(roomOf(subject)))),
      amount: fc.constantFrom(...AMOUNTS),
      features: featureSets(subject),
      seed: fc.noShrink(fc.integer()),
    })
    .map((draw) => cross(draw, subject));
