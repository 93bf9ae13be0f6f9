/** Finds the shape, size or option that a failure is confined to, from all the inputs of a run. */
import { OPTION_NAMES, type Options } from "../../core/features.js";

/** An input without its cells. */
export interface Traits {
  n: number;
  d: number;
  k: number;
  newRows: number;
  options: Options;
}

type Condition = [words: string, holds: (input: Traits) => boolean];

/** Below these counts of failing inputs and of passing others, a pattern may be chance. */
const FEWEST_FAILING = 3;
const FEWEST_OTHERS = 30;
const MANY_FAILING = 20;

/** The share of the inputs that meet a condition which must fail, for it to be the reason. */
const LEAST_RATE = 0.6;

const SHAPES: Condition[] = [
  ["the data is wide (n < d)", ({ n, d }) => n < d],
  ["the data is wide or square (n ≤ d)", ({ n, d }) => n <= d],
  ["the data is square (n = d)", ({ n, d }) => n === d],
  ["the data is tall (n ≥ 10d)", ({ n, d }) => n >= 10 * d],
  ["there are more rows than columns", ({ n, d }) => n > d],
  ["there is one column", ({ d }) => d === 1],
  ["there are two columns", ({ d }) => d === 2],
  ["there are two rows", ({ n }) => n === 2],
  ["n is odd", ({ n }) => n % 2 === 1],
  ["d is odd", ({ d }) => d % 2 === 1],
  ["k = 1", ({ k }) => k === 1],
  ["all components are kept", ({ n, d, k }) => k === Math.min(n, d)],
  ["some components are dropped", ({ n, d, k }) => k < Math.min(n, d)],
  ["there is one new row", ({ newRows }) => newRows === 1],
  ["there are as many new rows as training rows", ({ n, newRows }) => newRows === n],
];

const OPTIONS: Condition[] = [
  ...OPTION_NAMES.map((name): Condition => [`\`${name}\` is on`, ({ options }) => name in options]),
  ...["linear", "rbf", "polynomial"].map((type): Condition => [
    `the kernel is "${type}"`,
    ({ options }) => options.kernel?.type === type,
  ]),
];

function thresholds(failing: Traits[]): Condition[] {
  const least = (size: (input: Traits) => number): number => Math.min(...failing.map(size));
  const [rows, columns] = [least(({ n }) => n), least(({ d }) => d)];
  const longest = least(({ n, d }) => Math.max(n, d));
  const all: [number, Condition][] = [
    [rows, [`there are ${rows} rows or more`, ({ n }) => n >= rows]],
    [columns, [`there are ${columns} columns or more`, ({ d }) => d >= columns]],
    [longest, [`n or d is ${longest} or more`, ({ n, d }) => Math.max(n, d) >= longest]],
  ];
  // Most faults need a few rows and columns just to show.
  return all.filter(([size]) => size > 4).map(([, condition]) => condition);
}

/** A condition that every failing input meets and on which most inputs fail, in words. */
export function scopeOf(failing: Traits[], passing: Traits[]): string | undefined {
  if (failing.length < FEWEST_FAILING) return undefined;
  const singles = [...SHAPES, ...OPTIONS, ...thresholds(failing)].filter(([, holds]) =>
    failing.every(holds),
  );
  const pairs = singles.flatMap(([a, first], i) =>
    singles
      .slice(i + 1)
      .map(([b, second]): Condition => [`${a} and ${b}`, (x) => first(x) && second(x)]),
  );

  const rateOf = ([, holds]: Condition): number => {
    const exceptions = passing.filter(holds).length;
    const telling = passing.length - exceptions >= Math.max(FEWEST_OTHERS, exceptions);
    return telling ? failing.length / (failing.length + exceptions) : 0;
  };
  // A second condition must earn its place.
  const [best] = [
    ...singles.map((condition) => ({ condition, rate: rateOf(condition), cost: 0 })),
    ...pairs.map((condition) => ({ condition, rate: rateOf(condition), cost: 0.15 })),
  ].sort((a, b) => b.rate - b.cost - (a.rate - a.cost));
  if (best && best.rate >= LEAST_RATE) return best.condition[0];

  // Options are drawn without regard to the data, so one that all of many failures share is no chance.
  const shared = singles.filter(
    (condition) => OPTIONS.includes(condition) && rateOf(condition) > 0,
  );
  return failing.length >= MANY_FAILING ? shared.at(-1)?.[0] : undefined;
}
