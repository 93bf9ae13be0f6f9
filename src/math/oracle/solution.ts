/** What the two routes, tall and wide, are asked and what they answer. */
import type { Exact, Unit } from "./exact.js";
import type { Fixed, Integers } from "./matrix.js";

export interface Task {
  /** On the mean, or else on the origin or on the first row. */
  center: boolean | "first row";
  /** By the root mean square about that centre, or else by the one about the mean. */
  scale: boolean | "about the mean";
  /** What sums of squares are divided by, in variances and standard deviations alike. */
  divisor: number;
  /** Variances are proven to 2^−accuracy of their size, and components to 2^−accuracy in length. */
  accuracy: number;
}

/** Exact figures of one column. Its `mean` is the centre that was asked for, and its variance is about that. */
export interface Summary {
  mean: Exact;
  variance: Exact;
  /** The square of what scaling divides it by. */
  spread: Exact;
}

/** The covariance of columns j and k is scatter[j][k] / count · units[j] · units[k]. */
export interface Covariance {
  scatter: Integers;
  count: bigint;
  units: Unit[];
  means: Exact[];
  /** For each column, what its entry of the scatter would be about its own mean. */
  aboutMean: bigint[];
}

export interface ProvenPca {
  columns: Summary[];
  rank: number;
  /** min(n, d) of them, descending. Those of a tied group are equal. */
  variances: Exact[];
  totalVariance: Exact;
  /** The first `count` components; past the rank they are null axes. */
  components(count: number): Fixed;
  /** Those up to the rank as doubles, which takes wide data far less work. */
  floatComponents(): number[][];
  /** Of the columns as they are, before any scaling. */
  covariance(): Covariance;
}

/** n times the centre of a column with this sum and this first cell. */
export const shiftOf = ({ center }: Task, n: bigint, sum: bigint, first: () => bigint): bigint =>
  center === "first row" ? n * first() : center ? sum : 0n;

/** What scaling divides each column's square by. A constant column has no spread about its mean, and keeps the other. */
export const spreadsOf = (
  { scale }: Task,
  squares: bigint[],
  aboutMean: (j: number) => bigint,
): bigint[] =>
  scale === "about the mean" ? squares.map((square, j) => aboutMean(j) || square) : squares;
