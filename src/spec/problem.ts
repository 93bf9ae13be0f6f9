import { completeRows, type Cell, type Declared, type Request } from "../core/contract.js";
import { decimal } from "../math/linalg/decimal.js";
import { decimalTruth, floatTruth, type Truth } from "../math/oracle/truth.js";
import {
  divide,
  dots,
  largest,
  length,
  multiply,
  over,
  toNumber,
  type Matrix,
  type Real,
  type Vector,
} from "./algebra.js";
import { kernelTruth, type KernelTruth } from "./kernel-truth.js";

/** The laws work with this many more digits than a decimal subject, to keep their own rounding out. */
const GUARD_DIGITS = 10;

/** What the truth depends on besides the request. */
export type Setting = Pick<Declared, "precision" | "centers">;

/** A request with its true answer, under the divisor n − 1. Rows with a missing cell are left out. */
export class Problem {
  readonly kind: "linear" | "kernel" | "missing";
  /** The complete rows of `data`, as they were sent. */
  readonly rows: Cell[][];
  readonly n: number;
  readonly d: number;
  /** Reads a number in the arithmetic that suits the subject. */
  readonly real: (cell: Cell) => Real;
  readonly truth: Truth<Real>;
  readonly kernel?: KernelTruth;
  #X?: Matrix;
  #Y?: Matrix;
  #C?: Matrix;
  #largestCell?: number;

  /** @param known the oracle's answer for the same data and scaling, if there already is one */
  constructor(
    readonly request: Request,
    readonly setting: Setting,
    known?: Truth<Real>,
  ) {
    const { precision, centers } = setting;
    const { scale = false, kernel } = request.options;
    const digits = typeof precision === "object" ? precision.digits + GUARD_DIGITS : undefined;

    this.rows = completeRows(request.data);
    this.n = this.rows.length;
    this.d = request.data[0].length;
    this.kind = this.n < request.data.length ? "missing" : kernel ? "kernel" : "linear";
    this.real = digits ? (cell) => decimal(digits).from(String(cell)) : Number;
    this.truth =
      known ??
      (digits
        ? decimalTruth(this.rows, { center: centers, scale }, digits)
        : floatTruth(this.rows as number[][], { center: centers, scale }));
    this.kernel = kernel && kernelTruth(kernel, this, digits);
  }

  /** The same data under another k or other options. */
  asking(k: number | undefined, options: Request["options"]): Problem {
    const { data, newData } = this.request;
    const sameScaling = Boolean(options.scale) === Boolean(this.request.options.scale);
    const request = { data, ...(k === undefined ? {} : { k }), newData, options };
    return new Problem(request, this.setting, sameScaling ? this.truth : undefined);
  }

  /** `data`, centred and scaled as asked. */
  get X(): Matrix {
    return (this.#X ??= this.truth.standardise(this.rows));
  }

  /** `newData`, with the mean and scale of `data`. */
  get Y(): Matrix {
    return (this.#Y ??= this.truth.standardise(this.request.newData));
  }

  /** V·C. For wide data this is V·Xᵀ·X/(n − 1), which never forms the d×d matrix C. */
  timesCovariance(V: Matrix): Matrix {
    if (this.n < this.d) return over(multiply(dots(V, this.X), this.X), this.n - 1);
    return multiply(V, (this.#C ??= this.truth.covariance()));
  }

  /** The true variances, largest first; with a kernel, those in its feature space. */
  get variances(): Vector {
    return (this.kernel ?? this.truth).variances;
  }

  /** The i-th true variance as a double, counting from 0; beyond the last they are all zero. */
  variance(i: number): number {
    return toNumber(this.variances[i] ?? 0);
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
    return this.variances.map((_, i) => (kept += this.variance(i)) / this.totalVariance);
  }

  /** How many components are due: as asked, or the fewest that reach the variance target. */
  get k(): number {
    const { k, options } = this.request;
    return k ?? 1 + this.explained.findIndex((share) => share >= (options.varianceTarget ?? 0));
  }

  /** The mean in scaled units. */
  get scaledMean(): Vector {
    return this.truth.mean.map((m, j) => divide(m, this.truth.scale[j]));
  }

  /** μ of the bounds. */
  get offset(): number {
    return length(this.scaledMean);
  }

  get largestCell(): number {
    return (this.#largestCell ??= Math.max(largest(this.X), largest(this.Y)));
  }

  /** Under `scale`, whether a column has no standard deviation to divide by. */
  get scalesConstantColumn(): boolean {
    return Boolean(this.request.options.scale) && this.truth.constant.includes(true);
  }
}
