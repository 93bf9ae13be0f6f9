/** The oracle as the laws use it: the same proof as `exactPca`, in the subject's own numbers. */
import type { Decimal } from "decimal.js";
import type { Cell } from "../../core/contract.js";
import { demandDataShape } from "../rows.js";
import { exactCell } from "./cells.js";
import { minus, over, times, toDecimal, toNumber, type Exact } from "./exact.js";
import { mirrored, toDecimalAxes } from "./matrix.js";
import type { Task } from "./solution.js";
import { accuracyFor, solve } from "./solve.js";
import { entryOf } from "./tall.js";

export interface TruthOptions {
  /** On the mean, on the origin, or on this point. */
  center: boolean | Cell[];
  scale: Task["scale"];
  /** How many times each row counts. The divisor is then their sum. */
  counts?: number[];
}

/**
 * What the laws need from the oracle, under the divisor n − 1, with every entry rounded from its
 * proven value: `T` is `number` for a float subject and a Decimal for a decimal one.
 */
export interface Truth<T> {
  /** The centre: zeros without centring. */
  mean: T[];
  /** Standard deviations (about zero without centring); 1 if unscaled, or for a constant column. */
  scale: T[];
  /** The variance of each column, before any scaling. */
  columnVariances: T[];
  /** The columns whose standard deviation, in that sense, is exactly zero. */
  constant: boolean[];
  /** All min(n, d) eigenvalues in descending order; a true zero is zero. */
  variances: T[];
  totalVariance: T;
  /** Orthonormal eigenvectors of the non-zero variances, one a row. */
  components: T[][];
  /** The d×d covariance of the standardised data, formed only when asked for. */
  covariance(): T[][];
  /** (x − mean) / scale for each row, with no digit lost to a large mean. */
  standardise(rows: Cell[][]): T[][];
}

type Solved = ReturnType<typeof solve>;

/** 2^−57 is 7e-18, a sixteenth of what rounding to a double may add. */
const FLOAT_ACCURACY = 57;

function solveTo(accuracy: number, data: Cell[][], options: TruthOptions): Solved {
  demandDataShape(data);
  const { center, scale, counts } = options;
  const rows = counts ? data.flatMap((row, i) => Array<Cell[]>(counts[i]).fill(row)) : data;
  const task = { scale, divisor: counts ? rows.length : rows.length - 1, accuracy };
  // As a row of the table, the centre itself adds nothing to any sum about it.
  const solved = Array.isArray(center)
    ? solve([center, ...rows], { ...task, center: "first row" })
    : solve(rows, { ...task, center });
  return { ...solved, variances: solved.variances.slice(0, data.length) };
}

function rounded<T>(
  solved: Solved,
  round: (x: Exact) => T,
  components: T[][],
): Omit<Truth<T>, "standardise"> {
  const { columns, scales } = solved;
  let covariance: T[][] | undefined;
  const roundedCovariance = (): T[][] => {
    const unscaled = solved.covariance();
    return mirrored(
      scales.map((a, j) =>
        scales.slice(0, j + 1).map((b, k) => round(over(entryOf(unscaled, j, k), times(a, b)))),
      ),
    );
  };
  return {
    mean: columns.map(({ mean }) => round(mean)),
    scale: scales.map(round),
    columnVariances: columns.map(({ variance }) => round(variance)),
    constant: columns.map(({ variance }) => variance.top === 0n),
    variances: solved.variances.map(round),
    totalVariance: round(solved.totalVariance),
    components,
    covariance: () => (covariance ??= roundedCovariance()),
  };
}

/** The truth about finite data of at least two rows, in doubles. */
export function floatTruth(data: number[][], options: TruthOptions): Truth<number> {
  const solved = solveTo(FLOAT_ACCURACY, data, options);
  const truth = rounded(solved, toNumber, solved.floatComponents());
  // What rounding took from each mean. Beside a small spread it is not small.
  const rests = solved.columns.map(({ mean }, j) =>
    toNumber(minus(mean, exactCell(truth.mean[j], 0, j))),
  );
  const standardise = (rows: Cell[][]): number[][] =>
    rows.map((row) => rests.map((rest, j) => (+row[j] - truth.mean[j] - rest) / truth.scale[j]));
  return { ...truth, standardise };
}

/** The same in Decimals that hold, and compute to, so many digits. */
export function decimalTruth(
  data: Cell[][],
  options: TruthOptions,
  digits: number,
): Truth<Decimal> {
  const round = (x: Exact): Decimal => toDecimal(x, digits);
  const solved = solveTo(accuracyFor(digits), data, options);
  const standardise = (rows: Cell[][]): Decimal[][] =>
    rows.map((row, i) =>
      solved.columns.map(({ mean }, j) =>
        round(over(minus(exactCell(row[j], i, j), mean), solved.scales[j])),
      ),
    );
  const components = toDecimalAxes(solved.components(solved.rank), digits);
  return { ...rounded(solved, round, components), standardise };
}
