/** A `Float64Array` in float64, an array of Decimals on decimal.js. Only an Arithmetic makes one. */
export interface Vector<T> extends Iterable<T> {
  [index: number]: T;
  readonly length: number;
  slice(start?: number, end?: number): Vector<T>;
}

/** A matrix is the list of its rows. A basis, too, is stored one vector a row. */
export type Rows<T> = Vector<T>[];

/** A number means its exact binary value, a string its exact decimal value. */
export type Numeric<T> = number | string | T;

/**
 * The numbers that an algorithm computes with, always called `F`, as a field is. Every algorithm
 * is written once against this interface. Its loops over cells are all in here, so the algorithm
 * reads like its formulas and still runs at the speed of the number type.
 */
export interface Arithmetic<T> {
  /** The distance from 1 to the next number. */
  readonly epsilon: T;
  readonly zero: T;
  readonly one: T;
  readonly pi: T;

  from(x: Numeric<T>): T;
  toNumber(x: T): number;
  add(a: T, b: T): T;
  sub(a: T, b: T): T;
  mul(a: T, b: T): T;
  div(a: T, b: T): T;
  neg(a: T): T;
  abs(a: T): T;
  sqrt(a: T): T;
  exp(a: T): T;
  log(a: T): T;
  pow(a: T, exponent: number): T;
  /** √(a² + b²), without overflow or underflow on the way. */
  hypot(a: T, b: T): T;
  /** A power of the radix near |a|, or 1 for zero. Dividing by it rounds nothing. */
  magnitude(a: T): T;
  /** a < b, and a ≤ b. Both are false for NaN. */
  less(a: T, b: T): boolean;
  atMost(a: T, b: T): boolean;
  isZero(a: T): boolean;
  isFinite(a: T): boolean;

  /** A new vector with these cells. */
  vector(cells: ArrayLike<Numeric<T>>): Vector<T>;
  zeros(length: number): Vector<T>;
  /** x·y. Here and in `axpy`, x may be the shorter one: its missing cells are zeros. */
  dot(x: Vector<T>, y: Vector<T>): T;
  /** ‖x‖, without overflow or underflow on the way. */
  norm(x: Vector<T>): T;
  /** x ← a·x */
  scale(a: T, x: Vector<T>): void;
  /** y ← a·x + y */
  axpy(a: T, x: Vector<T>, y: Vector<T>): void;
  /** xᵢ ← xᵢ / yᵢ, or 0 where yᵢ is 0 */
  divideEach(x: Vector<T>, y: Vector<T>): void;
  /** (x, y) ← (c·x − s·y, s·x + c·y) */
  rotate(x: Vector<T>, y: Vector<T>, c: T, s: T): void;

  /** A new matrix with these rows, all of one length. */
  matrix(rows: readonly ArrayLike<Numeric<T>>[]): Rows<T>;
  zeroMatrix(rows: number, columns: number): Rows<T>;
  transpose(A: Rows<T>): Rows<T>;
  /** ‖A‖_F, the norm of all cells as one vector. */
  frobenius(A: Rows<T>): T;
  /** ABᵀ: the dot product of every row of A with every row of B. */
  dots(A: Rows<T>, B: Rows<T>): Rows<T>;
  /** C ← C + AᵀB = C + Σ aᵢbᵢᵀ: the outer products of the rows of A with the rows of B. */
  addOuterProducts(A: Rows<T>, B: Rows<T>, C: Rows<T>): void;
}
