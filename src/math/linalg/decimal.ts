import { Decimal } from "decimal.js";
import type { Arithmetic, Numeric } from "./arithmetic.js";

/** The exact value of a double as a decimal string. `String(0.1)` is only the shortest name for it. */
export function exactString(x: number): string {
  if (!Number.isFinite(x) || Number.isSafeInteger(x)) return String(x);
  if (Number.isInteger(x)) return BigInt(x).toString();
  // Doubling rounds nothing, and ends at a whole m with x = m / 2ᵖ = m·5ᵖ / 10ᵖ.
  let p = 0;
  for (; !Number.isInteger(x); p++) x *= 2;
  return `${BigInt(x) * 5n ** BigInt(p)}e-${p}`;
}

class Decimals implements Arithmetic<Decimal> {
  readonly epsilon: Decimal;
  readonly zero: Decimal;
  readonly one: Decimal;
  /** A private constructor, so that nobody's `Decimal.set` changes our precision, nor we theirs. */
  private readonly Decimal: Decimal.Constructor;

  constructor(digits: number) {
    const rounding = Decimal.ROUND_HALF_EVEN;
    this.Decimal = Decimal.clone({ defaults: true, precision: digits, rounding });
    this.epsilon = this.from(`1e${1 - digits}`);
    this.zero = this.from(0);
    this.one = this.from(1);
  }

  /** Keeps every digit of x. Only the results of operations are rounded. */
  from(x: Numeric<Decimal>): Decimal {
    return new this.Decimal(typeof x === "number" ? exactString(x) : x);
  }
  toNumber(x: Decimal): number {
    return x.toNumber();
  }
  add(a: Decimal, b: Decimal): Decimal {
    return a.plus(b);
  }
  sub(a: Decimal, b: Decimal): Decimal {
    return a.minus(b);
  }
  mul(a: Decimal, b: Decimal): Decimal {
    return a.times(b);
  }
  div(a: Decimal, b: Decimal): Decimal {
    return a.div(b);
  }
  neg(a: Decimal): Decimal {
    return a.isZero() ? this.zero : a.neg();
  }
  abs(a: Decimal): Decimal {
    return a.abs();
  }
  sqrt(a: Decimal): Decimal {
    return a.sqrt();
  }
  exp(a: Decimal): Decimal {
    return a.exp();
  }
  log(a: Decimal): Decimal {
    return a.ln();
  }
  get pi(): Decimal {
    return this.one.neg().acos();
  }
  pow(a: Decimal, exponent: number): Decimal {
    return a.pow(exponent);
  }
  hypot(a: Decimal, b: Decimal): Decimal {
    return this.norm([a, b]);
  }
  magnitude(a: Decimal): Decimal {
    return this.from(`1e${a.e}`);
  }
  less(a: Decimal, b: Decimal): boolean {
    return a.lt(b);
  }
  atMost(a: Decimal, b: Decimal): boolean {
    return a.lte(b);
  }
  isZero(a: Decimal): boolean {
    return a.isZero();
  }
  isFinite(a: Decimal): boolean {
    return a.isFinite();
  }

  vector(cells: ArrayLike<Numeric<Decimal>>): Decimal[] {
    return Array.from(cells, (cell) => this.from(cell));
  }
  zeros(length: number): Decimal[] {
    return new Array<Decimal>(length).fill(this.zero);
  }
  dot(x: Decimal[], y: Decimal[]): Decimal {
    return x.reduce((sum, xi, i) => sum.plus(xi.times(y[i])), this.zero);
  }
  norm(x: Decimal[]): Decimal {
    return this.dot(x, x).sqrt();
  }
  scale(a: Decimal, x: Decimal[]): void {
    for (let i = 0; i < x.length; i++) x[i] = a.times(x[i]);
  }
  axpy(a: Decimal, x: Decimal[], y: Decimal[]): void {
    for (let i = 0; i < x.length; i++) y[i] = y[i].plus(a.times(x[i]));
  }
  divideEach(x: Decimal[], y: Decimal[]): void {
    for (let i = 0; i < x.length; i++) x[i] = y[i].isZero() ? this.zero : x[i].div(y[i]);
  }
  rotate(x: Decimal[], y: Decimal[], c: Decimal, s: Decimal): void {
    for (let i = 0; i < x.length; i++) {
      [x[i], y[i]] = [c.times(x[i]).minus(s.times(y[i])), s.times(x[i]).plus(c.times(y[i]))];
    }
  }

  matrix(rows: readonly ArrayLike<Numeric<Decimal>>[]): Decimal[][] {
    return rows.map((row) => this.vector(row));
  }
  zeroMatrix(rows: number, columns: number): Decimal[][] {
    return Array.from({ length: rows }, () => this.zeros(columns));
  }
  transpose(A: Decimal[][]): Decimal[][] {
    return (A[0] ?? []).map((_, j) => A.map((row) => row[j]));
  }
  frobenius(A: Decimal[][]): Decimal {
    return this.norm(A.flat());
  }
  dots(A: Decimal[][], B: Decimal[][]): Decimal[][] {
    return A.map((a) => B.map((b) => this.dot(a, b)));
  }
  addOuterProducts(A: Decimal[][], B: Decimal[][], C: Decimal[][]): void {
    B.forEach((b, i) => C.forEach((c, j) => this.axpy(A[i][j], b, c)));
  }
}

const byDigits = new Map<number, Arithmetic<Decimal>>();

/** decimal.js, rounding every result to `digits` significant digits. */
export function decimal(digits: number): Arithmetic<Decimal> {
  const F = byDigits.get(digits) ?? new Decimals(digits);
  byDigits.set(digits, F);
  return F;
}
