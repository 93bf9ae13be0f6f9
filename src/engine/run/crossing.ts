/** Crosses a table with k, new rows and the subject's features, to make a request. */
import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";
import { completeRows, type Cell, type Declared } from "../../core/contract.js";
import { OPTION_NAMES, type OptionName } from "../../core/features.js";
import { integerIn, oneOf, seededRandom, type Random } from "../../math/linalg/random.js";
import type { Planned } from "../../spec/family.js";
import { areCompatible, featuresIn, RULES } from "../../spec/features.js";
import { Problem, solvedAs, type Solutions } from "../../spec/problem.js";
import { admissible, mostComponents, shapeFits } from "./admissible.js";
import { cellsFor } from "./cells.js";
import { digestOfTable } from "./digest.js";

export const AMOUNTS = ["some", "all", "one"] as const;

export interface Draw extends Partial<Planned> {
  table: number[][];
  /** How many components to ask for, unless k is planned. */
  amount: (typeof AMOUNTS)[number];
  /** Those that the table does not admit are left out. */
  features: OptionName[];
  /** Decides the rest. */
  seed: number;
}

/** Features alone and together, apart from those that the protocol combines with no other. */
export function featureSets(subject: Declared): Arbitrary<OptionName[]> {
  if (subject.kernelOnly) return fc.constant(["kernel"]);
  const features = OPTION_NAMES.filter((name) => subject.features.includes(name));
  const usual = fc.subarray(features.filter((each) => !RULES[each].alone && !RULES[each].rare));
  const rare = features.filter((each) => RULES[each].rare);
  const few = (): Arbitrary<OptionName[]> =>
    fc.oneof(
      fc.constant<OptionName[]>([]),
      fc.subarray(rare, { minLength: 1, maxLength: Math.min(2, rare.length) }),
    );
  const together = rare.length > 0 ? fc.tuple(usual, few()).map((sets) => sets.flat()) : usual;
  const alone = features
    .filter((feature) => RULES[feature].alone)
    .map((each) => fc.constant<OptionName[]>([each]));
  return alone.length > 0 ? fc.oneof({ arbitrary: together, weight: 4 }, ...alone) : together;
}

/** A family's table with the choices made for it. Those that it has planned come first. */
export function drawOf(
  drawn: number[][] | Planned,
  choices: Omit<Draw, "table">,
  subject: Declared,
): Draw {
  if (Array.isArray(drawn)) return { ...choices, table: drawn };
  const wanted = drawn.features ?? choices.features;
  const features = wanted.filter((each) => subject.features.includes(each));
  return { ...choices, ...drawn, features: subject.kernelOnly ? ["kernel"] : features };
}

/** Mostly few. As many as the data has rows or columns would hide a wrong shape. */
function newRowCount(n: number, d: number, random: Random): number {
  if (d < 10 && random() < 0.02) return integerIn(random, 130, 300);
  return oneOf(random, n * d < 100 ? [1, 1, 2, 3, n, d] : [1, 2, 3]);
}

/** Each cell is a + (b − c) for three cells of its column: off the subspace, yet a constant stays. */
function newRows(rows: Cell[][], count: number, random: Random): number[][] {
  const any = (j: number): number => Number(oneOf(random, rows)[j]);
  return Array.from({ length: count }, () => rows[0].map((_, j) => any(j) + (any(j) - any(j))));
}

/** The same with other values in the constant columns, as when a new category turns up. */
function leavingConstants(newData: number[][], rows: Cell[][], random: Random): number[][] {
  const constant = rows[0].map((x, j) => rows.every((row) => row[j] === x));
  const other = (x: number): number => x + oneOf(random, [1, -2, 0.5]) * (Math.abs(x) || 1);
  if (!constant.includes(true)) return newData;
  return newData.map((row) => row.map((x, j) => (constant[j] ? other(x) : x)));
}

function withAmount(problem: Problem, draw: Draw, subject: Declared, random: Random): Problem {
  const most = mostComponents(problem, subject.limits);
  const asking = (k: number): Problem => problem.asking(k, problem.request.options);
  if (draw.k) return asking(Math.min(draw.k, most));

  // Truncating solvers take over where k is small beside the data, so "some" leans that way.
  const some = integerIn(random, Math.min(2, most - 1), Math.min(most - 1, 8));
  const wanted = { one: 1, some: Math.max(some, 1), all: most }[draw.amount];
  const leasts = draw.features.map((each) => RULES[each].leastK?.(problem, random) ?? 0);
  const least = Math.max(0, ...leasts);
  return asking(least <= most ? Math.max(wanted, least) : wanted);
}

/** Adds k and as many of the draw's features as the problem admits. */
function completed(
  bare: Problem,
  draw: Draw,
  subject: Declared,
  random: Random,
): Problem | undefined {
  function adding(problem: Problem, feature: OptionName): Problem {
    const { draw: valueFor, replacesK } = RULES[feature];
    const planned = feature === "kernel" ? draw.kernel : undefined;
    const value = planned ?? valueFor(problem, random, draw.features);
    const { k, options } = problem.request;
    const isCompatible = featuresIn(options).every((other) => areCompatible(feature, other));
    if (value === undefined || !isCompatible) return problem;
    return problem.asking(replacesK ? undefined : k, { ...options, [feature]: value });
  }
  const wanted = (Object.keys(RULES) as OptionName[]).filter((each) =>
    draw.features.includes(each),
  );
  const early = wanted.filter((feature) => RULES[feature].beforeK);
  const late = wanted.filter((feature) => !RULES[feature].beforeK);

  let problem = withAmount(early.reduce(adding, bare), draw, subject, random);
  if (!admissible(problem, subject)) return undefined;
  for (const feature of problem.kind === "linear" ? late : []) {
    const richer = adding(problem, feature);
    if (admissible(richer, subject)) problem = richer;
  }
  return problem;
}

/** The oracle's answers about the tables of earlier runs. */
export type Memory = Map<string, Solutions>;

function recalled(data: Cell[][], { precision }: Declared, memory?: Memory): Solutions {
  if (!memory) return new Map();
  const key = `${JSON.stringify(precision)} ${digestOfTable(data)}`;
  const solutions = memory.get(key) ?? new Map();
  memory.set(key, solutions);
  return solutions;
}

/** The request that a draw stands for, with its truth; undefined if the subject cannot be sent it. */
export function cross(draw: Draw, subject: Declared, memory?: Memory): Problem | undefined {
  const { precision, limits } = subject;
  const data = cellsFor(precision, draw.table);
  const [complete, d] = [completeRows(data), data[0].length];
  if (![data, complete].every(({ length }) => shapeFits(length, d, limits))) return undefined;

  const random = seededRandom(draw.seed);
  const count = draw.newRows ?? newRowCount(complete.length, d, random);
  // Rounding can make a column constant, so the new rows come from the rounded ones.
  const staying =
    draw.newData ?? newRows(complete, Math.min(count, limits.maxRows ?? count), random);
  const leaving = random() < 0.5 ? leavingConstants(staying, complete, random) : staying;

  const known = draw.truth ? solvedAs(draw.truth, subject) : recalled(data, subject, memory);
  function withNewRows(rows: number[][]): Problem | undefined {
    const request = { data, k: 1, newData: cellsFor(precision, rows), options: {} };
    return completed(new Problem(request, subject, known, complete), draw, subject, random);
  }
  return withNewRows(leaving) ?? (leaving === staying ? undefined : withNewRows(staying));
}
