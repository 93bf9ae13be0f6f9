/** Simpler versions of a request, boldest first: ordinary units, fewer options, rows and columns, then plainer numbers. */
import { completeRows, type Request } from "../../core/contract.js";
import { componentCount } from "../../core/features.js";
import { decadeOf, powerOfTen } from "../../math/linalg/portable.js";
import { featuresIn, RULES } from "../../spec/features.js";
import { mapPoints } from "./cells.js";
import { inOtherUnits, withCells } from "./units.js";

type Table = number[][];
type Plain = Request<number>;

/** Cells are changed one at a time only in a table this small. */
const FEW_CELLS = 40;

const finiteIn = (rows: Table, j: number): number[] =>
  rows.map((row) => row[j]).filter(Number.isFinite);

/** The value of each column that has only one. */
const constantsOf = (data: Table): (number | undefined)[] =>
  data[0].map((_, j) => {
    const [first, ...rest] = finiteIn(data, j);
    return rest.every((x) => x === first) ? first : undefined;
  });

/** Mends what a change of the data has made invalid: k, options, new rows of a constant column. */
export function withData(request: Plain, data: Table, newData: Table = request.newData): Plain {
  const most = componentCount(completeRows(data).length, data[0].length, request.options);
  // New rows that left a constant column already may be what the failure needs.
  const hasLeft = constantsOf(request.data).some(
    (constant, j) => constant !== undefined && request.newData.some((row) => row[j] !== constant),
  );
  const constants = hasLeft ? [] : constantsOf(data);
  const mended = {
    data,
    ...(request.k && { k: Math.min(request.k, most) }),
    newData: newData.map((row) => row.map((x, j) => constants[j] ?? x)),
    options: request.options,
  };
  if (data.length === request.data.length) return mended;
  const refitted = featuresIn(request.options).map((feature) => {
    const value = request.options[feature];
    return [feature, RULES[feature].withOtherRows?.(value, mended) ?? value];
  });
  return { ...mended, options: Object.fromEntries(refitted) };
}

/** The same after a change to every point. */
export function withPoints(request: Plain, change: (point: number[]) => number[]): Plain {
  const { data, newData, options } = mapPoints(request, change);
  return withData({ ...request, options }, data, newData);
}

/** The list without a half, then without a quarter, and so on down to single items. */
function* shortened<T>(items: T[], least: number): Generator<T[]> {
  for (let size = items.length >> 1; size >= 1; size >>= 1) {
    for (let end = items.length, tried = 0; end >= size && tried < 8; end -= size, tried++) {
      if (items.length - size >= least) yield items.toSpliced(end - size, size);
    }
  }
}

function* fewerOptions(request: Plain, dueK: number): Generator<Plain> {
  for (const feature of featuresIn(request.options)) {
    const rest = Object.entries(request.options).filter(([other]) => other !== feature);
    const options = Object.fromEntries(rest);
    yield { ...request, options, ...(RULES[feature].replacesK && { k: dueK }) };
  }
}

function* smaller(request: Plain): Generator<Plain> {
  const { data, newData, k = 1 } = request;
  for (const rows of shortened(newData, 1)) yield { ...request, newData: rows };
  if (k > 1) yield* [1, k - 1].map((fewer) => ({ ...request, k: fewer }));
  for (const rows of shortened(data, 2)) yield withData(request, rows);

  for (const columns of shortened([...data[0].keys()], 1)) {
    const narrower = withPoints(request, (point) => columns.map((j) => point[j]));
    yield narrower;
    // A failure may need the shape to stay square, or wide.
    if (data.length > 2) yield withData(narrower, narrower.data.slice(1));
  }
}

const powerOfTenBelow = (x: number): number => powerOfTen(decadeOf(x));

/** A sum of short decimals, without the rounding that binary adds to it. */
const tidy = (x: number): number => Number(x.toPrecision(14));

function rangesOf({ data }: Plain): { least: number; range: number }[] {
  return data[0].map((_, j) => {
    const cells = finiteIn(data, j);
    const least = cells.reduce((a, b) => Math.min(a, b));
    return { least, range: cells.reduce((a, b) => Math.max(a, b)) - least };
  });
}

/** For each column, the powers of ten by which its range is from 1, and its offset is above its range. */
function decadesOf(request: Plain): { unit: number; offset: number }[] {
  return rangesOf(request).map(({ least, range }) => ({
    unit: decadeOf(range || least),
    offset: range && least ? Math.max(0, decadeOf(least) - decadeOf(range)) : 0,
  }));
}

/** The whole way to zero, then half of it, and so on. Taken again and again, that is a bisection. */
const strides = (way: number): number[] =>
  way === 0 ? [] : [way, ...strides(Math.trunc(way / 2))];

/** Towards ordinary units and the origin: the whole table, and then each of a few columns. */
function* ordinary(request: Plain): Generator<Plain> {
  const [decades, ranges] = [decadesOf(request), rangesOf(request)];
  const units = decades.map(({ unit }) => unit).sort((a, b) => a - b);
  for (const stride of strides(units[units.length >> 1]))
    yield inOtherUnits(request, powerOfTen(-stride), tidy);

  for (const stride of strides(Math.max(...decades.map(({ offset }) => offset)))) {
    const nearer = (j: number): number =>
      ranges[j].least * powerOfTen(-Math.min(stride, decades[j].offset));
    yield withCells(request, (x, j) => (decades[j].offset ? x - ranges[j].least + nearer(j) : x));
  }
  for (const [column, { unit }] of decades.length <= 4 ? decades.entries() : []) {
    for (const stride of strides(unit))
      yield withCells(request, (x, j) => (j === column ? tidy(x * powerOfTen(-stride)) : x));
  }
}

/** Every column put on a grid of a few levels: as small integers, or keeping its unit, or its offset too. */
function* rounded(request: Plain): Generator<Plain> {
  const columns = rangesOf(request);
  const widest = Math.max(...columns.map(({ range }) => range));
  const mapped = (f: (x: number, least: number, range: number) => number): Plain =>
    withPoints(request, (point) =>
      point.map((x, j) => tidy(f(x, columns[j].least, columns[j].range))),
    );

  for (const levels of [1, 2, 4, 9]) {
    const level = (x: number, least: number, range: number): number =>
      Math.round((levels * (x - least)) / (range || 1));
    const offset = (least: number): number => Math.sign(least) * powerOfTenBelow(Math.abs(least));
    yield mapped(level);
    yield mapped((x, least) => level(x, least, widest));
    yield mapped((x, least, range) => level(x, least, range) * powerOfTenBelow(range));
    yield mapped(
      (x, least, range) => offset(least) + level(x, least, range) * powerOfTenBelow(range),
    );
  }
  for (const digits of [0, 1, 2, 4, 8]) {
    yield mapped((x, _, range) => {
      const step = powerOfTenBelow(range || Math.abs(x)) / powerOfTen(digits);
      return step * Math.round(x / step);
    });
  }
}

function* plainerCells(request: Plain): Generator<Plain> {
  const rows = [...request.data, ...request.newData];
  const n = request.data.length;
  if (rows.length * rows[0].length > FEW_CELLS) return;
  for (const [i, row] of rows.entries()) {
    for (const [j, x] of row.entries()) {
      for (const plainer of new Set([0, 1, Math.trunc(x / 2), Number(x.toPrecision(1))])) {
        const changed = rows.with(i, row.with(j, plainer));
        if (Number.isFinite(x)) yield withData(request, changed.slice(0, n), changed.slice(n));
      }
    }
  }
}

/** Weights of 1, but for one row. */
function* plainerWeights(request: Plain): Generator<Plain> {
  const { weights = [] } = request.options;
  for (const heavy of weights.length <= FEW_CELLS ? weights.keys() : []) {
    const plainer = weights.map((_, i) => (i === heavy ? 2 : 1));
    yield { ...request, options: { ...request.options, weights: plainer } };
  }
}

/** The first difference between two lists, or 0 if there is none. */
const compare = (a: number[], b: number[]): number => a.map((x, i) => x - b[i]).find(Boolean) ?? 0;

/** One order of the rows, so that a fault gives the same counterexample wherever it was first seen. */
const largestFirst = (request: Plain): Plain[] => [
  { ...request, data: request.data.toSorted((a, b) => compare(b, a)) },
];

/** Each stage is run until it has nothing more to give. */
export const STAGES: ((request: Plain, dueK: number) => Iterable<Plain>)[] = [
  ordinary,
  fewerOptions,
  smaller,
  rounded,
  plainerCells,
  plainerWeights,
  largestFirst,
];

/** What makes one request harder to check by hand than another, most important first. */
function complexity(request: Plain): number[] {
  const { data, newData, k = 0, options } = request;
  const cells = [...data, ...newData, options.mean ?? [], options.weights ?? []]
    .flat()
    .filter(Number.isFinite);
  const letters = (x: number): number => Math.min(String(x).length, x.toExponential().length);
  return [
    data.length * data[0].length,
    Object.keys(options).length,
    newData.length,
    k,
    decadesOf(request).reduce((sum, { unit, offset }) => sum + Math.abs(unit) + offset, 0),
    cells.reduce((sum, x) => sum + letters(x), 0),
    cells.reduce((sum, x) => sum + Math.abs(x), 0),
    data.filter((row, i) => i > 0 && compare(row, data[i - 1]) > 0).length,
  ];
}

/** Strictly, so that shrinking ends. */
export function simplerThan(request: Plain): (candidate: Plain) => boolean {
  const before = complexity(request);
  return (candidate) => compare(complexity(candidate), before) < 0;
}
