import * as linalg from "../../src/math/linalg/index.js";

/** float64 or decimal.js. A theorem never needs to know which. */
export type Arithmetic = linalg.Arithmetic<unknown>;

/**
 * The one kind of value in a theorem. A point is a column, a list such as λ₁ … λₖ is a row, and a
 * number is 1×1. Positions count from 1, as in a textbook. Nothing is changed in place.
 */
export class Matrix {
  constructor(
    readonly F: Arithmetic,
    readonly cells: linalg.Rows<unknown>,
  ) {}

  /** A matrix with these rows, in the same arithmetic. */
  with(rows: readonly ArrayLike<unknown>[]): Matrix {
    return new Matrix(this.F, this.F.matrix(rows));
  }

  /** A number, in the same arithmetic. */
  number(value: number): Matrix {
    return this.with([[value]]);
  }

  get rows(): number {
    return this.cells.length;
  }
  get columns(): number {
    return linalg.columnCount(this.cells);
  }
  /** The Frobenius norm as a double, for premises and error bounds. */
  get size(): number {
    return this.F.toNumber(linalg.frobenius(this.F, this.cells));
  }
  toNumbers(): number[][] {
    return this.cells.map((row) => Array.from(row, (cell) => this.F.toNumber(cell)));
  }

  /** The transpose. */
  get T(): Matrix {
    return new Matrix(this.F, this.F.transpose(this.cells));
  }
  plus(B: Matrix): Matrix {
    return this.minus(B.times(-1));
  }
  minus(B: Matrix): Matrix {
    if (this.rows !== B.rows || this.columns !== B.columns) throw mismatch(this, B);
    return new Matrix(this.F, linalg.subtract(this.F, this.cells, B.cells));
  }
  /** The product with a number or a matrix. */
  times(B: Matrix | number): Matrix {
    if (typeof B === "number" || (B.rows === 1 && B.columns === 1)) {
      const factor = this.scalar(B);
      return this.map((cell) => this.F.mul(cell, factor));
    }
    if (this.columns !== B.rows) throw mismatch(this, B);
    return new Matrix(this.F, linalg.multiply(this.F, this.cells, B.cells));
  }
  /** Divided by a number. */
  over(b: Matrix | number): Matrix {
    const divisor = this.scalar(b);
    return this.map((cell) => this.F.div(cell, divisor));
  }
  /** Each cell squared. */
  squared(): Matrix {
    return this.map((cell) => this.F.mul(cell, cell));
  }
  /** Each cell to a power. */
  power(exponent: number): Matrix {
    return this.map((cell) => this.F.pow(cell, exponent));
  }
  /** The root of each cell. */
  sqrt(): Matrix {
    return this.map((cell) => this.F.sqrt(cell));
  }

  /** Column j, or entry j of a list. Past the end it is zero, as σⱼ and λⱼ are. */
  nth(j: number): Matrix {
    return this.with(this.cells.map((row) => [row[j - 1] ?? 0]));
  }
  /** The first k columns, or entries of a list. */
  first(k: number): Matrix {
    return this.with(this.cells.map((row) => row.slice(0, k)));
  }
  /** The columns, or entries of a list, after the first k. */
  after(k: number): Matrix {
    return this.with(this.cells.map((row) => row.slice(k)));
  }
  /** The rows of a data matrix, each as a point. */
  points(): Matrix[] {
    return this.cells.map((row) => this.with([row]).T);
  }

  private map(change: (cell: unknown) => unknown): Matrix {
    return this.with(this.cells.map((row) => Array.from(row, change)));
  }
  private scalar(b: Matrix | number): unknown {
    return typeof b === "number" ? this.F.from(b) : b.cells[0][0];
  }
}

const mismatch = (A: Matrix, B: Matrix): RangeError =>
  new RangeError(`The shapes ${A.rows}×${A.columns} and ${B.rows}×${B.columns} do not fit.`);
