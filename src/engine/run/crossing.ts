/** Crosses a table with k, new rows and the subject's features, to make a request. */
import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";
import { completeRows, type Cell, type Declared } from "../../core/contract.js";
import type { Feature } from "../../core/features.js";
import { integerIn, oneOf, seededRandom, type Random } from "../../math/linalg/random.js";
import { RULES } from "../../spec/features.js";
import { Problem } from "../../spec/problem.js";
import { admissible, mostComponents, shapeFits } from "./admissible.js";
import { cellsFor } from "./cells.js";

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

/** Features alone and together, apart from those that the protocol combines with no other. */
export function featureSets({ features, kernelOnly }: Declared): Arbitrary<Feature[]> {
  if (kernelOnly) return fc.constant(["kernel"]);
  const together = fc.subarray(features.filter((feature) => !RULES[feature].alone));
  const alone = features
    .filter((feature) => RULES[feature].alone)
    .map((each) => fc.constant<Feature[]>([each]));
  return alone.length > 0 ? fc.oneof({ arbitrary: together, weight: 4 }, ...alone) : together;
}

/** Each cell is a + (b − c) for three cells of its column: off the subspace, yet a constant stays. */
function newRows(rows: Cell[][], random: Random): number[][] {
  const [n, d] = [rows.length, rows[0].length];
  // As many rows as the data or as columns would hide a wrong shape.
  const count = oneOf(random, n * d < 100 ? [1, 1, 2, 3, n, d] : [1, 2, 3]);
  const any = (j: number): number => Number(oneOf(random, rows)[j]);
  return Array.from({ length: count }, () => rows[0].map((_, j) => any(j) + (any(j) - any(j))));
}

function withAmount(problem: Problem, draw: Draw, subject: Declared, random: Random): Problem {
  const most = mostComponents(problem, subject.limits);
  // Truncating solvers take over where k is small beside the data, so "some" leans that way.
  const some = integerIn(random, Math.min(2, most - 1), Math.min(most - 1, 8));
  const wanted = { one: 1, some: Math.max(some, 1), all: most }[draw.amount];
  const least = Math.max(0, ...draw.features.map((each) => RULES[each].leastK?.(problem) ?? 0));
  return problem.asking(least <= most ? Math.max(wanted, least) : wanted, problem.request.options);
}

/** The request that a draw stands for, with its truth; undefined if the subject cannot be sent it. */
export function cross(draw: Draw, subject: Declared): Problem | undefined {
  const { table, features } = draw;
  const data = cellsFor(subject.precision, table);
  const complete = completeRows(data);
  const fits = (n: number): boolean => shapeFits(n, table[0].length, subject.limits);
  if (!fits(data.length) || !fits(complete.length)) return undefined;

  const random = seededRandom(draw.seed);
  // Rounding can make a column constant, so the new rows come from the rounded ones.
  const newData = cellsFor(subject.precision, newRows(complete, random));

  function adding(problem: Problem, feature: Feature): Problem {
    const { draw: valueFor, replacesK } = RULES[feature];
    const [value, { k, options }] = [valueFor(problem, random, features), problem.request];
    if (value === undefined) return problem;
    return problem.asking(replacesK ? undefined : k, { ...options, [feature]: value });
  }
  const wanted = (Object.keys(RULES) as Feature[]).filter((each) => features.includes(each));
  const early = wanted.filter((feature) => RULES[feature].beforeK);
  const late = wanted.filter((feature) => !RULES[feature].beforeK);

  const bare = new Problem({ data, k: 1, newData, options: {} }, subject);
  let problem = withAmount(early.reduce(adding, bare), draw, subject, random);
  if (!admissible(problem, subject)) return undefined;
  for (const feature of problem.kind === "linear" ? late : []) {
    const richer = adding(problem, feature);
    if (admissible(richer, subject)) problem = richer;
  }
  return problem;
}
