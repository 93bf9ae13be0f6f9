/** What the two routes, tall and wide, are asked and what they answer. */
import type { Exact, Unit } from "./exact.js";
import type { Fixed, Integers } from "./matrix.js";

export interface Task {
  center: boolean;
  scale: boolean;
  /** What sums of squares are divided by, in variances and standard deviations alike. */
  divisor: number;
  /** Variances are proven to 2^−accuracy of their size, and components to 2^−accuracy in length. */
  accuracy: number;
}

/** Exact figures of one column. Without centring the mean is 0 and the variance is about 0. */
export interface Summary {
  mean: Exact;
  variance: Exact;
}

/** The covariance of columns j and k is scatter[j][k] / count · units[j] · units[k]. */
export interface Covariance {
  scatter: Integers;
  count: bigint;
  units: Unit[];
  means: Exact[];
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
