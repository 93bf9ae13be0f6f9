import type { Arithmetic, Numeric } from "./arithmetic.js";
import { addOuterProducts, axpy, dot, dots, rotate } from "./float64-kernels.js";

/** Between these a sum of squares has lost nothing to underflow or overflow. */
const isSafe = (squares: number): boolean => squares > 1e-280 && squares < 1e280;

const SLAB_BYTES = 2 ** 16;
let slab = new ArrayBuffer(0);
let used = 0;

/** New zeros, cut from a shared slab: a buffer of its own costs a short vector more than its sums. */
function allocate(length: number): Float64Array {
  const bytes = 8 * length;
  if (bytes > SLAB_BYTES / 8) return new Float64Array(length);
  if (used + bytes > slab.byteLength) [slab, used] = [new ArrayBuffer(SLAB_BYTES), 0];
  used += bytes;
  return new Float64Array(slab, used - bytes, length);
}

/** A class, as the decimal arithmetic is, so that the engine can inline both at one call site. */
class Float64 implements Arithmetic<number> {
  readonly epsilon = Number.EPSILON;
  readonly zero = 0;
  readonly one = 1;

  from(x: Numeric<number>): number {
    return Number(x);
  }
  toNumber(x: number): number {
    return x;
  }
  add(a: number, b: number): number {
    return a + b;
  }
  sub(a: number, b: number): number {
    return a - b;
  }
  mul(a: number, b: number): number {
    return a * b;
  }
  div(a: number, b: number): number {
    return a / b;
  }
  neg(a: number): number {
    return 0 - a; // Never −0.
  }
  abs(a: number): number {
    return Math.abs(a);
  }
  sqrt(a: number): number {
    return Math.sqrt(a);
  }
  exp(a: number): number {
    return Math.exp(a);
  }
  log(a: number): number {
    return Math.log(a);
  }
  get pi(): number {
    return Math.PI;
  }
  pow(a: number, exponent: number): number {
    return a ** exponent;
  }
  hypot(a: number, b: number): number {
    const squares = a * a + b * b;
    return isSafe(squares) ? Math.sqrt(squares) : Math.hypot(a, b);
  }
  magnitude(a: number): number {
    if (a === 0) return 1;
    // Clamped so that its reciprocal is finite too.
    return 2 ** Math.max(-1022, Math.min(1022, Math.round(Math.log2(Math.abs(a)))));
  }
  less(a: number, b: number): boolean {
    return a < b;
  }
  atMost(a: number, b: number): boolean {
    return a <= b;
  }
  isZero(a: number): boolean {
    return a === 0;
  }
  isFinite(a: number): boolean {
    return Number.isFinite(a);
  }

  vector(cells: ArrayLike<Numeric<number>>): Float64Array {
    const x = this.zeros(cells.length);
    x.set(cells as ArrayLike<number>);
    return x;
  }
  zeros(length: number): Float64Array {
    return allocate(length);
  }
  dot(x: Float64Array, y: Float64Array): number {
    return dot(x, y);
  }
  norm(x: Float64Array): number {
    const squares = dot(x, x);
    if (isSafe(squares)) return Math.sqrt(squares);
    let largest = 0;
    for (let i = 0; i < x.length; i++) largest = Math.max(largest, Math.abs(x[i]));
    if (largest === 0) return 0;
    const unit = this.magnitude(largest);
    const scaled = x.map((cell) => cell / unit);
    return unit * Math.sqrt(dot(scaled, scaled));
  }
  scale(a: number, x: Float64Array): void {
    for (let i = 0, n = x.length; i < n; i++) x[i] *= a;
  }
  axpy(a: number, x: Float64Array, y: Float64Array): void {
    axpy(a, x, y);
  }
  divideEach(x: Float64Array, y: Float64Array): void {
    for (let i = 0, n = x.length; i < n; i++) x[i] = y[i] === 0 ? 0 : x[i] / y[i];
  }
  rotate(x: Float64Array, y: Float64Array, c: number, s: number): void {
    rotate(x, y, c, s);
  }

  matrix(rows: readonly ArrayLike<Numeric<number>>[]): Float64Array[] {
    const A = this.zeroMatrix(rows.length, rows[0]?.length ?? 0);
    for (let i = 0; i < A.length; i++) {
      const from = rows[i];
      const to = A[i];
      for (let j = 0; j < to.length; j++) to[j] = from[j] as number;
    }
    return A;
  }
  zeroMatrix(rows: number, columns: number): Float64Array[] {
    const A = new Array<Float64Array>(rows);
    for (let i = 0; i < rows; i++) A[i] = allocate(columns);
    return A;
  }
  transpose(A: Float64Array[]): Float64Array[] {
    const B = this.zeroMatrix(A[0]?.length ?? 0, A.length);
    for (let i = 0; i < A.length; i++) {
      const row = A[i];
      for (let j = 0; j < B.length; j++) B[j][i] = row[j];
    }
    return B;
  }
  frobenius(A: Float64Array[]): number {
    let squares = 0;
    for (const row of A) squares += dot(row, row);
    return isSafe(squares)
      ? Math.sqrt(squares)
      : this.norm(this.vector(A.map((x) => this.norm(x))));
  }
  dots(A: Float64Array[], B: Float64Array[]): Float64Array[] {
    const C = this.zeroMatrix(A.length, B.length);
    dots(A, B, C);
    return C;
  }
  addOuterProducts(A: Float64Array[], B: Float64Array[], C: Float64Array[]): void {
    addOuterProducts(A, B, C);
  }
}

/** IEEE 754 double precision. */
export const float64: Arithmetic<number> = new Float64();
