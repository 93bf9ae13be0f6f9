import { stringify, toStringMethod } from "fast-check";
import { completeRows, type Cell, type Declared, type Request } from "../core/contract.js";
import { square } from "../math/linalg/portable.js";
import { decimalTruth, floatTruth, type Truth, type TruthOptions } from "../math/oracle/truth.js";
import { featuresIn, RULES } from "./features.js";
import { kernelTruth, type KernelTruth } from "./kernel-truth.js";
import { diag, sum } from "./notation/algebra.js";
import { Matrix } from "./notation/matrix.js";
import { divide, GUARD_DIGITS, multiply, real, toNumber, type Real } from "./notation/real.js";

/** From this many cells on, a copy of a table is worth avoiding. */
const LONG_TABLE = 500_000;
const BLOCK = 1000;

/** What the truth depends on besides the request. */
export type Setting = Pick<Declared, "precision" | "centers" | "uncentredScale">;

/** A column in the data's own units. The spread of a constant one is exactly zero. */
export interface ColumnSummary {
  mean: number;
  spread: number;
}

function columnOf(rows: Cell[][], j: number): ColumnSummary {
  const first = +rows[0][j];
  const shift = rows.reduce((total, row) => total + (+row[j] - first), 0) / rows.length;
  const squares = rows.reduce((total, row) => total + square(+row[j] - first - shift), 0);
  return { mean: first + shift, spread: Math.sqrt(squares / (rows.length - 1)) };
}

interface Solved {
  truth: Truth<Real>;
  X?: Matrix;
}

/** What problems about the same data can share: the oracle's answers, by question. */
export type Solutions = Map<string, Solved>;

/** The truth about a table without options, where that is known by construction. */
export const solvedAs = (truth: Truth<Real>, { centers }: Setting): Solutions =>
  new Map([[JSON.stringify({ center: centers, scale: false }), { truth }]]);

/** A request with its true answer, under the divisor n − 1. Rows with a missing cell are left out. */
export class Problem {
  readonly kind: "linear" | "kernel" | "missing";
  readonly n: number;
  readonly d: number;
  /** Those that the laws compute with, for a subject that computes in decimals. */
  readonly digits?: number;
  #solution?: Solved;
  #kernel?: KernelTruth;
  #λ?: Matrix;
  #μ?: Matrix;
  #Θ?: Matrix;
  #Y?: Matrix;
  #C?: Pick<Matrix, "times">;
  #condensed?: Matrix;
  #largestCell?: number;
  #columns?: ColumnSummary[];

  constructor(
    readonly request: Request,
    readonly setting: Setting,
    private readonly known: Solutions = new Map(),
    /** The complete rows of `data`, as they were sent. */
    readonly rows: Cell[][] = completeRows(request.data),
  ) {
    const { precision } = setting;
    this.n = this.rows.length;
    this.d = request.data[0].length;
    this.digits = typeof precision === "object" ? precision.digits + GUARD_DIGITS : undefined;
    const kind = request.options.kernel ? "kernel" : "linear";
    this.kind = this.n < request.data.length ? "missing" : kind;
  }

  /** The same data under another k or other options. */
  asking(k: number | undefined, options: Request["options"]): Problem {
    const { data, newData } = this.request;
    const request = { data, ...(k === undefined ? {} : { k }), newData, options };
    return new Problem(request, this.setting, this.known, this.rows);
  }

  /** The oracle's answer. Like everything below, it is computed when it is first needed. */
  get truth(): Truth<Real> {
    return this.#solved.truth;
  }

  /** Whether the data's own mean is subtracted. */
  get centers(): boolean {
    return this.#question.center === true;
  }

  /** What the oracle is asked. */
  get #question(): TruthOptions {
    const { options } = this.request;
    const changes = featuresIn(options).map((each) => RULES[each].truth?.(options[each]));
    const asked = Object.assign({ center: this.setting.centers, scale: false }, ...changes);
    const isAboutMean = asked.scale && !asked.center && this.setting.uncentredScale === "sd";
    return isAboutMean ? { ...asked, scale: "about the mean" } : asked;
  }

  /** Each row's share of the weight, if rows have weights. */
  get shares(): number[] | undefined {
    const { weights } = this.request.options;
    const total = weights?.reduce((a, b) => a + b) ?? 1;
    return weights?.map((weight) => weight / total);
  }

  /** A with a row for each of the data's, weighted so that AᵀA/(n − 1) is the weighted mean of their products. */
  weighted(A: Matrix): Matrix {
    const { weights } = this.request.options;
    if (!weights) return A;
    const list = A.with([weights]);
    const [roots] = list
      .times(this.n - 1)
      .over(sum(list))
      .sqrt().cells;
    return A.map((x, i) => multiply(x, roots[i]));
  }

  get #solved(): Solved {
    if (this.#solution) return this.#solution;
    const { rows, digits } = this;
    const question = this.#question;
    const key = JSON.stringify(question);
    this.#solution = this.known.get(key) ?? {
      truth: digits
        ? decimalTruth(rows, question, digits)
        : floatTruth(rows as number[][], question),
    };
    this.known.set(key, this.#solution);
    return this.#solution;
  }

  get kernel(): KernelTruth | undefined {
    const { kernel } = this.request.options;
    return (this.#kernel ??= kernel && kernelTruth(kernel, this));
  }

  /** The true variances, largest first; with a kernel, those in its feature space. */
  get λ(): Matrix {
    return (this.#λ ??= this.kernel?.λ ?? this.matrix([this.truth.variances]));
  }

  /** The mean in scaled units, as a point. */
  get μ(): Matrix {
    const { mean, scale } = this.truth;
    return (this.#μ ??= this.matrix(mean.map((m, j) => [divide(m, scale[j])])));
  }

  /** The standard deviation of each column of X, as a double. */
  get deviations(): number[] {
    const { columnVariances, scale } = this.truth;
    return columnVariances.map((variance, j) => Math.sqrt(toNumber(variance)) / toNumber(scale[j]));
  }

  /** A rough description of each column. It is no part of the truth, and no law reads it. */
  get columns(): ColumnSummary[] {
    return (this.#columns ??= this.rows[0].map((_, j) => columnOf(this.rows, j)));
  }

  /** How fast-check prints a counterexample. */
  [toStringMethod](): string {
    return stringify(this.request);
  }

  /** Reads a number in the arithmetic that suits the subject. */
  readonly real = (cell: Cell): Real => real(cell, this.digits);

  /** Rows that are in that arithmetic already. */
  matrix(rows: Real[][], columns?: number): Matrix {
    return new Matrix(rows, this.digits, columns);
  }

  /** `data`, centred and scaled as asked. */
  get X(): Matrix {
    return (this.#solved.X ??= this.matrix(this.truth.standardise(this.rows)));
  }

  /** `newData`, with the mean and scale of `data`. */
  get Y(): Matrix {
    return (this.#Y ??= this.matrix(this.truth.standardise(this.request.newData)));
  }

  /** The true axes that have variance, one a column. */
  get Θ(): Matrix {
    return (this.#Θ ??= this.matrix(this.truth.components, this.d).T);
  }

  /**
   * X with its weights, unless the table is very long. Then it is ΣΘᵀ, from X = UΣΘᵀ: at most d rows, with the
   * same ‖X·M‖ for every M, because U only turns them.
   */
  get condensed(): Matrix {
    if (!this.#isLong) return (this.#condensed ??= this.weighted(this.X));
    const squares = this.λ.first(this.rank).times(this.n - 1);
    return (this.#condensed ??= this.Θ.times(diag(squares.sqrt())).T);
  }

  get #isLong(): boolean {
    return this.n > this.d && this.n * this.d >= LONG_TABLE;
  }

  /** The covariance. Unless n > d it multiplies as XᵀX/(n − 1), and the d×d matrix is never formed. */
  get C(): Pick<Matrix, "times"> {
    const throughX = (A: Matrix): Matrix =>
      this.condensed.T.times(this.condensed.times(A)).over(this.n - 1);
    return (this.#C ??=
      this.n <= this.d ? { times: throughX } : this.matrix(this.truth.covariance()));
  }

  /** The i-th true variance as a double, counting from 0; beyond the last they are all zero. */
  variance(i: number): number {
    return toNumber(this.λ.cells[0][i] ?? 0);
  }

  /** How many variances of the data are not zero. */
  get rank(): number {
    return this.truth.components.length;
  }

  get totalVariance(): number {
    return toNumber(this.truth.totalVariance);
  }

  /** The share of the total variance that the first 1, 2, … components explain. */
  get explained(): number[] {
    let kept = 0;
    return this.λ.toNumbers()[0].map((λ) => (kept += λ) / this.totalVariance);
  }

  /** How many components are due: as asked, or the fewest that reach the variance target. */
  get k(): number {
    const { k, options } = this.request;
    return k ?? 1 + this.explained.findIndex((share) => share >= (options.varianceTarget ?? 0));
  }

  /** ‖μ‖, which the bounds grow with. */
  get offset(): number {
    return this.μ.size;
  }

  /** Of X and Y. A long table is standardised a block at a time, so that no copy of it is kept. */
  get largestCell(): number {
    if (this.#largestCell !== undefined) return this.#largestCell;
    if (!this.#isLong) return (this.#largestCell = Math.max(this.X.largest, this.Y.largest));
    this.#largestCell = this.Y.largest;
    for (let i = 0; i < this.n; i += BLOCK) {
      this.#largestCell = Math.max(this.#largestCell, this.block(i, i + BLOCK).largest);
    }
    return this.#largestCell;
  }

  /** No row of X or Y is longer than this. */
  get longestRow(): number {
    return Math.sqrt(this.d) * this.largestCell;
  }

  /** Some consecutive rows of X, counting from 0. */
  block(from: number, to: number): Matrix {
    return this.matrix(this.truth.standardise(this.rows.slice(from, to)));
  }

  /** Whether a new row has another value in a column that is constant in the data. */
  get leavesConstantColumn(): boolean {
    const [{ constant }, [first]] = [this.truth, this.rows];
    return this.request.newData.some((row) => row.some((x, j) => constant[j] && +x !== +first[j]));
  }

  /** Under `scale`, whether a column has no standard deviation to divide by. */
  get scalesConstantColumn(): boolean {
    return Boolean(this.request.options.scale) && this.truth.constant.includes(true);
  }
}
