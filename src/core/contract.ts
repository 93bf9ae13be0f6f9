/** What a PCA under test is sent and what it returns. docs/protocol.md is the full account. */
import type { Feature, Options } from "./features.js";
import type { MatrixField, VectorField } from "./fields.js";

/** A number on the wire: a double, or a decimal string for a subject that declares `digits`. */
export type Cell = number | string;

/** A finite number written in decimals. */
export const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?$/;

export const numbersOf = (rows: Cell[][]): number[][] => rows.map((row) => row.map(Number));

const isMissing = (cell: Cell): boolean => Number.isNaN(Number(cell));

export const completeRows = <N extends Cell>(rows: N[][]): N[][] =>
  rows.filter((row) => !row.some(isMissing));

export type Divisor = "n-1" | "n" | "1";
/** What stands for the number of rows in a divisor, when rows have weights. See src/spec/divisors.ts. */
export type Weighting = "frequency" | "reliability" | "normalised" | "sum" | "rows";
/** What `scale` divides a column by without centring: its root mean square, or its standard deviation. */
export type UncentredScale = "rms" | "sd";
export type Precision = "float64" | "float32" | { digits: number };

/** Laws compare errors as doubles, and ε times the smallest variance sent must fit in one. */
export const MOST_SUBJECT_DIGITS = 150;

/** Inputs that a subject is not sent. */
export interface Limits {
  /** `false`: no input with n < d. */
  wide?: boolean;
  /** `false`: no request for k = min(n, d). */
  fullK?: boolean;
  /** `false`: no NaN cells, for a library that imputes them. */
  missing?: boolean;
  minColumns?: number;
  maxColumns?: number;
  maxRows?: number;
  /** Each of the first k + 1 eigenvalues is zero or at least this fraction below the one before. */
  minGap?: number;
}

export interface Description {
  name: string;
  version?: string;
  precision?: Precision;
  /** Of the variances. Detected when absent. */
  divisor?: Divisor;
  /** Of the standard deviations under `scale`. Detected when absent. */
  scaleDivisor?: "n-1" | "n";
  /** Detected when absent. */
  uncentredScale?: UncentredScale;
  /** `false` for a subspace through the origin, as in a truncated SVD. */
  centers?: boolean;
  /** `false` if it fits centred data but projects raw rows. */
  scoresCentered?: boolean;
  /** The ‖Cv − λv‖/λ₁ that an iterative or randomized method promises, at most 1e-2. */
  tolerance?: number;
  /** It drops the components whose variance is below this fraction of the largest, at most 1e-6. */
  rankCutoff?: number;
  features?: readonly Feature[];
  kernelOnly?: boolean;
  limits?: Limits;
}

type Undeclared = "version" | "divisor" | "scaleDivisor" | "uncentredScale" | "rankCutoff";

/** A description that has been validated, with its defaults filled in. */
export type Declared = Required<Omit<Description, Undeclared>> & Pick<Description, Undeclared>;

/** A missing cell is NaN here and in a module, and `null` in JSON. */
export interface Request<N extends Cell = Cell> {
  data: N[][];
  /** Absent with `options.varianceTarget`. */
  k?: number;
  newData: N[][];
  options: Options<N>;
}

/** It needs `components`, `loadings`, `scores` or `variances`; with a kernel, `variances`. */
export type Reply<N = Cell> = { [F in Exclude<VectorField, "noiseVariance">]?: ArrayLike<N> } & {
  [F in MatrixField]?: ArrayLike<ArrayLike<N>>;
} & { noiseVariance?: N | ArrayLike<N>; inputMutated?: boolean; error?: string };

/** A PCA under test. Throwing from `fit` is the same as returning `error`. */
export interface Subject<N extends Cell = number> extends Description {
  fit(request: Request<N>): Reply | Promise<Reply>;
}

/** Gives a subject its types. */
export const defineSubject = <N extends Cell = number>(subject: Subject<N>): Subject<N> => subject;
