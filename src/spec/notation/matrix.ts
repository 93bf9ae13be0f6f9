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
  /**
   * Set where the cells are stored by columns, as the rows of this other matrix. What is computed
   * from it is stored likewise, so that a few long axes never become very many short rows.
   */
  readonly #byColumns?: Matrix;
  readonly rows: number;

  /**
   * @param stored its rows, or its transpose
   * @param digits those of its Decimals; without them, the cells are doubles
   */
  constructor(
    stored: Real[][] | Matrix,
    readonly digits?: number,
    readonly columns: number = stored instanceof Matrix ? stored.rows : (stored[0]?.length ?? 0),
  ) {
    if (stored instanceof Matrix) [this.#byColumns, this.rows] = [stored, stored.columns];
    else [this.#cells, this.rows] = [stored, stored.length];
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
    const row = (i: number): Real[] => this.T.cells.map((column) => column[i]);
    return (this.#cells ??= [...Array(this.rows).keys()].map(row));
  }
  /** A number as a double. This and the next two are for premises and error bounds. */
  get value(): number {
    return toNumber(this.cells[0][0]);
  }
  /** The largest absolute cell; NaN if any cell is. */
  get largest(): number {
    if (this.#byColumns) return this.T.largest;
    let most = 0;
    for (const row of this.cells) for (const x of row) most = Math.max(most, Math.abs(toNumber(x)));
    return most;
  }
  /** The Frobenius norm, scaled so that the squares neither overflow nor underflow. */
  get size(): number {
    if (this.#byColumns) return this.T.size;
    const unit = this.largest;
    let squares = 0;
    for (const row of this.cells) {
      for (const x of row) squares += (toNumber(x) / unit) * (toNumber(x) / unit);
    }
    return unit && unit * Math.sqrt(squares);
  }
  toNumbers(): number[][] {
    return this.cells.map((row) => row.map(toNumber));
  }

  /** The transpose. */
  get T(): Matrix {
    return this.#byColumns ?? (this.#transpose ??= new Matrix(this, this.digits));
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
    const product = this.#byColumns ? B.T.#dots(this).T : this.#dots(B.T);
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
    if (this.#byColumns) return this.T.map((x, j, i) => change(x, i, j)).T;
    const cells = this.cells.map((row, i) => row.map((x, j) => change(x, i, j)));
    return new Matrix(cells, this.digits, this.columns);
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

  /** A·Bᵀ */
  #dots(B: Matrix): Matrix {
    const cells = this.cells.map((row) => dots(row, B.cells));
    return new Matrix(cells, this.digits, B.rows);
  }
  #slice(from: number, to: number): Matrix {
    if (this.#byColumns) return new Matrix(this.T.cells.slice(from, to), this.digits, this.rows).T;
    const cells = this.cells.map((row) => row.slice(from, to));
    return new Matrix(cells, this.digits, to - from);
  }
  #combined(sign: 1 | -1, B: Matrix): Matrix {
    if (this.rows !== B.rows || this.columns !== B.columns) throw mismatch(this, B);
    if (this.#byColumns) return this.T.#combined(sign, B.T).T;
    const cells = this.cells.map((row, i) => combined(row, sign, B.cells[i]));
    return new Matrix(cells, this.digits, this.columns);
  }
  #by(operation: (x: Real, y: Real) => Real, b: Matrix | number): Matrix {
    if (typeof b !== "number" && b.rows * b.columns !== 1) throw mismatch(this, b);
    const number = typeof b === "number" ? real(b, this.digits) : b.cells[0][0];
    return this.map((x) => operation(x, number));
  }
}

const mismatch = (A: Matrix, B: Matrix): RangeError =>
  new RangeError(`The shapes ${A.rows}×${A.columns} and ${B.rows}×${B.columns} do not fit.`);
