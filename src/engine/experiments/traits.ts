/**
 * What can be unusual about an input, each with a way to pose nearly the same problem without it.
 * A correct PCA passes either way. So where only the plainer one passes, the defect needs that trait.
 */
import { completeRows, type Request } from "../../core/contract.js";
import type { OptionName } from "../../core/features.js";
import { octaveOf, powerOfTwo, square } from "../../math/linalg/portable.js";
import { seededRandom } from "../../math/linalg/random.js";
import { featuresIn } from "../../spec/features.js";
import type { Problem } from "../../spec/problem.js";
import { withNumbers } from "../run/cells.js";
import { withData, withPoints } from "../run/simpler.js";
import { inOtherUnits, withCells } from "../run/units.js";
import { offsetOf, offsetsOf, spreadsOf } from "./fresh.js";

type Plain = Request<number>;

export interface Trait {
  id: string;
  has(problem: Problem): boolean;
  /** Each way has side effects of its own, so the trait is needed only if all of them pass. */
  without(request: Plain, problem: Problem): Plain[];
  /** Completes "The same input passes …". */
  cure?: string;
  /** A diagnosis with such words names the trait already. */
  named?: RegExp;
  /** Taking it away changes every rounding, which may cure any failure by luck. */
  incidental?: boolean;
}

function withoutOption(request: Plain, name: OptionName, k: number): Plain {
  const options = Object.fromEntries(
    Object.entries(request.options).filter(([each]) => each !== name),
  );
  return withData({ ...request, ...(!options.varianceTarget && { k }), options }, request.data);
}

const option = (
  name: OptionName,
  prepare = (request: Plain, _: Problem): Plain => request,
): Trait => ({
  id: name,
  has: ({ request }) => featuresIn(request.options).includes(name),
  without: (request, problem) => [withoutOption(prepare(request, problem), name, problem.k)],
  cure: `without \`${name}\``,
  named: new RegExp(name.replace(/^variance|es?$/g, ""), "i"),
});

/** Every column with the spread of the widest, so that the axes are those under `scale`. */
function evened(request: Plain, problem: Problem): Plain {
  const { most } = spreadsOf(problem);
  return withCells(request, (x, j) => x * (most / (problem.columns[j].spread || most)));
}

const kernelType = (type: "rbf" | "polynomial"): Trait => ({
  id: type,
  has: ({ request }) => request.options.kernel?.type === type,
  without: (request) => [
    { ...request, options: { kernel: { gamma: 1, degree: 2, coef0: 0, type: "linear" } } },
  ],
  cure: "with the linear kernel",
  named: /RBF|polynomial|coef0|degree/,
});

/** A variance below this share of the largest is weak. */
const WEAK = 1e-3;

const strongAxes = (problem: Problem): number =>
  problem.λ.toNumbers()[0].filter((λ) => λ > WEAK * problem.variance(0)).length;

/** With noise of the size of the data in some columns. */
function shaken(request: Plain, problem: Problem, isShaken: (column: number) => boolean): Plain {
  const [random, { most }] = [seededRandom(problem.n), spreadsOf(problem)];
  const size = (j: number): number => (request.options.scale && problem.columns[j].spread) || most;
  return withCells(request, (x, j) => (isShaken(j) ? x + size(j) * random() : x));
}

/** Each row several times over, which leaves the axes as they are. */
function repeated(request: Plain, times: number): Plain {
  const data = Array.from({ length: times }, () => request.data).flat();
  const { batches } = request.options;
  const longer = withData(request, data);
  const more = batches && { batches: batches.map((rows) => rows * times) };
  return { ...longer, options: { ...longer.options, ...more } };
}

const keepingColumns = (request: Plain, isKept: (column: number) => boolean): Plain =>
  withPoints(request, (point) => point.filter((_, j) => isKept(j)));

const [FEW_ROWS, FEW_COLUMNS] = [40, 20];

export const size: Trait = {
  id: "size",
  has: ({ n, d, request }) => Math.max(n, request.newData.length) > FEW_ROWS || d > FEW_COLUMNS,
  without(request) {
    const narrow = keepingColumns(request, (j) => j < FEW_COLUMNS / 2);
    const [data, newData] = [narrow.data, narrow.newData].map((rows) =>
      rows.slice(0, FEW_ROWS / 2),
    );
    return [withData({ ...narrow, newData }, data)];
  },
};

export const offset: Trait = {
  id: "offset",
  has: (problem) => offsetOf(problem) > 10,
  // The mean is left at about the spread, since a mean of zero would hide every mistake in centring.
  without(request, problem) {
    const [offsets, { columns }] = [offsetsOf(problem), problem];
    const shift = (j: number): number =>
      offsets[j] > 10 ? columns[j].mean * (1 - 2 / offsets[j]) : 0;
    return [withCells(request, (x, j) => x - shift(j))];
  },
  cure: "when it is moved nearer to the origin",
};

/** Multiplying by a power of two changes no digit of a sound computation. */
const units = (
  id: string,
  isFar: (spreads: ReturnType<typeof spreadsOf>) => number | false,
  cure: string,
): Trait => ({
  id,
  has: (problem) => isFar(spreadsOf(problem)) !== false,
  without: (request, problem) => [
    inOtherUnits(request, powerOfTwo(-octaveOf(isFar(spreadsOf(problem)) || 1))),
  ],
  cure,
});

export const small = units("small", ({ least }) => least < 0.1 && least, "when it is scaled up");
export const great = units("great", ({ most }) => most > 100 && most, "when it is scaled down");

export const weakAxis: Trait = {
  id: "weak axis",
  has: (problem) => strongAxes(problem) < problem.k,
  without(request, problem) {
    const { n, k } = problem;
    const fewer = withoutOption(request, "varianceTarget", strongAxes(problem));
    // The n-th axis of centred data has no variance whatever the cells are.
    const lifted = shaken(k < n ? request : repeated(request, 2), problem, () => true);
    return strongAxes(problem) > 0 && request.k ? [fewer, lifted] : [lifted];
  },
  cure: "when no axis with little variance is asked for",
  named: /without variance/,
};

const isConstant = ({ columns }: Problem, j: number): boolean => columns[j].spread === 0;

export const constantColumn: Trait = {
  id: "constant column",
  has: (problem) => problem.columns.some((_, j) => isConstant(problem, j)),
  without(request, problem) {
    const varied = shaken(request, problem, (j) => isConstant(problem, j));
    const dropped = keepingColumns(request, (j) => !isConstant(problem, j));
    return dropped.data[0].length > 0 ? [dropped, varied] : [varied];
  },
  cure: "without its constant columns",
  named: /constant column/,
};

export const missingCell: Trait = {
  id: "missing",
  has: ({ kind }) => kind === "missing",
  without: (request) => [withData(request, completeRows(request.data))],
  cure: "without its incomplete rows",
  named: /missing|dropped rows/,
};

/** In the order in which they are taken away. */
export const TRAITS: Trait[] = [
  missingCell,
  size,
  option("whiten"),
  option("varianceTarget"),
  option("batches"),
  option("sparse"),
  { ...option("weights"), named: /weight/ },
  { ...option("mean"), named: /option `mean`/ },
  { ...option("center"), cure: "with centring", named: /`center/ },
  option("scale", evened),
  kernelType("rbf"),
  kernelType("polynomial"),
  option("kernel"),
  offset,
  small,
  great,
  weakAxis,
  constantColumn,
  {
    id: "whole",
    has: ({ rows }) => rows.every((row) => row.every((x) => Number.isSafeInteger(+x))),
    without: (request) => [inOtherUnits(request, square(1.1) + 1 / 3)],
    cure: "when its cells are not whole numbers",
    incidental: true,
  },
  {
    id: "few rows",
    has: ({ n, d }) => n <= d && d <= FEW_COLUMNS,
    without: (request, { n, d }) => [repeated(request, Math.floor(d / n) + 1)],
  },
];

export const plainerThan = (problem: Problem, trait: Trait): Plain[] =>
  trait.without(withNumbers(problem.request), problem);
