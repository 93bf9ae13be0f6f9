import { divide, multiply, real, sqrt, toNumber, type Real } from "./real.js";
import { combined, dots } from "./rows.js";

/**
 * The one kind of value in a statement. A point or an axis is a column, a list such as λ₁ … λₖ is a
 * row, and a number is 1×1. Positions count from 1, as in a textbook. Nothing is changed in place.
 */
export class Matrix {
  /** Several laws form the same products. Each is computed once. */
  #lastProduct?: { factor: Matrix; product: Matrix };
  #transpose?: Matrix;
  #cells?: Real[][];
  readonly #lines: Real[][];
  /** What is computed from a matrix is stored as it is, so a few long axes never become many rows. */
  readonly #byColumns: boolean;
  readonly rows: number;
  readonly columns: number;

  /**
   * @param lines its rows or, `byColumns`, its columns, each of this `length`
   * @param digits those of its Decimals; without them, the cells are doubles
   */
  constructor(
    lines: Real[][],
    readonly digits?: number,
    length: number = lines[0]?.length ?? 0,
    byColumns: boolean = false,
  ) {
    this.#lines = lines;
    this.#byColumns = byColumns;
    this.rows = byColumns ? length : lines.length;
    this.columns = byColumns ? lines.length : length;
  }

  /** These rows, converted to so many digits or to doubles. */
  static of(rows: readonly ArrayLike<Real | string>[], digits?: number): Matrix {
    const cells = rows.map((row) => Array.from(row).map((x) => real(x, digits)));
    return new Matrix(cells, digits);
  }
  /** A matrix with these rows, in the same arithmetic. */
  with(rows: readonly ArrayLike<Real>[]): Matrix {
    return Matrix.of(rows, this.digits);
  }
  /** A number, in the same arithmetic. */
  number(value: Real): Matrix {
    return new Matrix([[real(value, this.digits)]], this.digits);
  }

  get cells(): Real[][] {
    return this.#byColumns ? (this.#cells ??= transposed(this.#lines, this.rows)) : this.#lines;
  }
  /** A number as a double. This and the next two are for premises and error bounds. */
  get value(): number {
    return toNumber(this.#lines[0][0]);
  }
  /** The largest absolute cell; NaN if any cell is. */
  get largest(): number {
    let most = 0;
    for (const line of this.#lines) {
      for (let j = 0; j < line.length; j++) most = Math.max(most, Math.abs(toNumber(line[j])));
    }
    return most;
  }
  /** The Frobenius norm, scaled so that the squares neither overflow nor underflow. */
  get size(): number {
    const unit = this.largest;
    let squares = 0;
    for (const line of this.#lines) {
      for (let j = 0; j < line.length; j++) squares += (toNumber(line[j]) / unit) ** 2;
    }
    return unit && unit * Math.sqrt(squares);
  }
  toNumbers(): number[][] {
    return this.cells.map((row) => row.map(toNumber));
  }

  /** The transpose. */
  get T(): Matrix {
    if (this.#transpose) return this.#transpose;
    this.#transpose = new Matrix(this.#lines, this.digits, this.#length, !this.#byColumns);
    this.#transpose.#transpose = this;
    return this.#transpose;
  }
  plus(B: Matrix): Matrix {
    return this.#combined(1, B);
  }
  minus(B: Matrix): Matrix {
    return this.#combined(-1, B);
  }
  /** The product with a number or a matrix. */
  times(B: Matrix | number): Matrix {
    if (typeof B === "number" || (B.rows === 1 && B.columns === 1)) return this.#by(multiply, B);
    if (this.#lastProduct?.factor === B) return this.#lastProduct.product;
    if (this.columns !== B.rows) throw mismatch(this, B);
    const [these, those] = this.#byColumns ? [B.T.cells, this.cells] : [this.cells, B.T.cells];
    const lines = these.map((line) => dots(line, those));
    const product = this.#storing(lines, those.length);
    this.#lastProduct = { factor: B, product };
    return product;
  }
  /** Divided by a number. */
  over(b: Matrix | number): Matrix {
    return this.#by(divide, b);
  }
  /** Each cell squared. */
  squared(): Matrix {
    return this.map((x) => multiply(x, x));
  }
  /** Each cell to a whole power. */
  power(exponent: number): Matrix {
    return this.map((x) => Array<Real>(exponent).fill(x).reduce(multiply, 1));
  }
  /** The root of each cell. */
  sqrt(): Matrix {
    return this.map(sqrt);
  }
  /** Each cell changed by a function of it and of its indices, which count from 0. */
  map(change: (x: Real, i: number, j: number) => Real): Matrix {
    const changed = (line: Real[], i: number): Real[] =>
      line.map((x, j) => (this.#byColumns ? change(x, j, i) : change(x, i, j)));
    return this.#storing(this.#lines.map(changed));
  }

  /** Column j, or entry j of a list. Past the end it is zero, as σⱼ and λⱼ are. */
  nth(j: number): Matrix {
    return j <= this.columns ? this.#slice(j - 1, j) : this.with(this.cells.map(() => [0]));
  }
  /** The first k columns, or entries of a list. */
  first(k: number): Matrix {
    return this.#slice(0, Math.min(k, this.columns));
  }
  /** The columns, or entries of a list, after the first k. */
  after(k: number): Matrix {
    return this.#slice(Math.min(k, this.columns), this.columns);
  }
  /** The rows of a data matrix, each as a point. */
  points(): Matrix[] {
    return this.cells.map((row) => new Matrix([row], this.digits).T);
  }

  get #length(): number {
    return this.#byColumns ? this.rows : this.columns;
  }
  #storing(lines: Real[][], length: number = this.#length): Matrix {
    return new Matrix(lines, this.digits, length, this.#byColumns);
  }
  #slice(from: number, to: number): Matrix {
    if (this.#byColumns) return this.#storing(this.#lines.slice(from, to));
    const rows = this.#lines.map((row) => row.slice(from, to));
    return this.#storing(rows, to - from);
  }
  #combined(sign: 1 | -1, B: Matrix): Matrix {
    if (this.rows !== B.rows || this.columns !== B.columns) throw mismatch(this, B);
    const others = (this.#byColumns ? B.T : B).cells;
    return this.#storing(this.#lines.map((line, i) => combined(line, sign, others[i])));
  }
  #by(operation: (x: Real, y: Real) => Real, b: Matrix | number): Matrix {
    if (typeof b !== "number" && b.rows * b.columns !== 1) throw mismatch(this, b);
    const number = typeof b === "number" ? real(b, this.digits) : b.#lines[0][0];
    return this.map((x) => operation(x, number));
  }
}

function transposed(lines: Real[][], length: number): Real[][] {
  const across: Real[][] = [];
  for (let j = 0; j < length; j++) across.push(lines.map((line) => line[j]));
  return across;
}

const mismatch = (A: Matrix, B: Matrix): RangeError =>
  new RangeError(`The shapes ${A.rows}×${A.columns} and ${B.rows}×${B.columns} do not fit.`);
