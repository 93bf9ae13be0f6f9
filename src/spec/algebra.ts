/**
 * The algebra that the laws are written in: mathjs, on numbers and Decimals alike.
 * Sizes and comparisons are plain doubles, because mathjs compares with a tolerance.
 */
import type { Decimal } from "decimal.js";
import { createMathjs } from "./mathjs.js";

export type Real = number | Decimal;
export type Vector = Real[];
export type Matrix = Real[][];

interface Algebra {
  addScalar(x: Real, y: Real): Real;
  subtractScalar(x: Real, y: Real): Real;
  multiplyScalar(x: Real, y: Real): Real;
  divideScalar(x: Real, y: Real): Real;
  sqrt(x: Real): Real;
  exp(x: Real): Real;
  dot(u: Vector, v: Vector): Real;
}

let instance: Algebra | undefined;

/** Built when it is first used, so that merely listing the laws does not wait for it. */
const mathjs = (): Algebra => (instance ??= createMathjs() as unknown as Algebra);

export const add = (x: Real, y: Real): Real => mathjs().addScalar(x, y);
export const subtract = (x: Real, y: Real): Real => mathjs().subtractScalar(x, y);
export const divide = (x: Real, y: Real): Real => mathjs().divideScalar(x, y);
export const sqrt = (x: Real): Real => mathjs().sqrt(x);
export const exp = (x: Real): Real => mathjs().exp(x);

export const sum = (v: Vector): Real => v.reduce((total, x) => add(total, x), 0);

export function dot(u: Vector, v: Vector): Real {
  if (typeof u[0] !== "number" || typeof v[0] !== "number") return mathjs().dot(u, v);
  // Nearly all of the laws' work is here, and on doubles mathjs takes ten times as long.
  let total = 0;
  for (let i = 0; i < u.length; i++) total += (u[i] as number) * (v[i] as number);
  return total;
}

export const transpose = (A: Matrix): Matrix => A[0].map((_, j) => A.map((row) => row[j]));

/** A·Bᵀ: the dot product of every row of A with every row of B. */
export const dots = (A: Matrix, B: Matrix): Matrix => A.map((a) => B.map((b) => dot(a, b)));

export function multiply(x: Real, y: Real): Real;
export function multiply(A: Matrix, B: Matrix): Matrix;
export function multiply(x: Real | Matrix, y: Real | Matrix): Real | Matrix {
  return Array.isArray(x) ? dots(x, transpose(y as Matrix)) : mathjs().multiplyScalar(x, y as Real);
}

export const entrywise = (A: Matrix, f: (a: Real, i: number, j: number) => Real): Matrix =>
  A.map((row, i) => row.map((a, j) => f(a, i, j)));

/** A − B */
export const minus = (A: Matrix, B: Matrix): Matrix =>
  entrywise(A, (a, i, j) => subtract(a, B[i][j]));

/** A / c */
export const over = (A: Matrix, c: Real): Matrix => entrywise(A, (a) => divide(a, c));

/** diag(factors)·A */
export const scaleRows = (A: Matrix, factors: Vector): Matrix =>
  entrywise(A, (a, i) => multiply(a, factors[i]));

/** Each row of A less the vector v. */
export const shiftRows = (A: Matrix, v: Vector): Matrix =>
  entrywise(A, (a, _, j) => subtract(a, v[j]));

export const columnMeans = (A: Matrix): Vector =>
  transpose(A).map((column) => divide(sum(column), A.length));

export const diagonal = (v: Vector): Matrix => v.map((x, i) => v.map((_, j) => (i === j ? x : 0)));

export const identity = (k: number): Matrix => diagonal(Array(k).fill(1));

export const trace = (A: Matrix): Real => sum(A.map((row, i) => row[i]));

export const zerosLike = (A: Matrix): Matrix => entrywise(A, () => 0);

export const toNumber = (x: Real): number => (typeof x === "number" ? x : x.toNumber());

/** The largest absolute entry; NaN if any entry is. */
export function largest(A: Matrix): number {
  let most = 0;
  for (const row of A) for (const a of row) most = Math.max(most, Math.abs(toNumber(a)));
  return most;
}

/** The Euclidean length, scaled so that the squares neither overflow nor underflow. */
export function length(v: Vector): number {
  const unit = largest([v]);
  return unit && unit * Math.sqrt(v.reduce<number>((s, x) => s + (toNumber(x) / unit) ** 2, 0));
}
