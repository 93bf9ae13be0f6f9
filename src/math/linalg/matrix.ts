/** Matrix algebra. A function that returns a value leaves its arguments as they were. */
import type { Arithmetic, Rows, Vector } from "./arithmetic.js";
import { difference, scaled, toArray } from "./vector.js";

export const toArrays = <T>(A: Rows<T>): T[][] => A.map(toArray);

export const columnCount = <T>(A: Rows<T>): number => A[0]?.length ?? 0;

/** The rows of A, `size` at a time. */
export function* inGroups<T>(A: Rows<T>, size: number): Generator<Rows<T>, void> {
  for (let top = 0; top < A.length; top += size) yield A.slice(top, top + size);
}

export function identity<T>(F: Arithmetic<T>, size: number): Rows<T> {
  const I = F.zeroMatrix(size, size);
  I.forEach((row, i) => (row[i] = F.one));
  return I;
}

/** AᵀB */
export function transposeTimes<T>(F: Arithmetic<T>, A: Rows<T>, B: Rows<T>): Rows<T> {
  const C = F.zeroMatrix(columnCount(A), columnCount(B));
  F.addOuterProducts(A, B, C);
  return C;
}

/** AB. For ABᵀ there is `F.dots`. */
export const multiply = <T>(F: Arithmetic<T>, A: Rows<T>, B: Rows<T>): Rows<T> =>
  transposeTimes(F, F.transpose(A), B);

/** Ax */
export const apply = <T>(F: Arithmetic<T>, A: Rows<T>, x: Vector<T>): Vector<T> =>
  F.vector(A.map((row) => F.dot(x, row)));

/** A − B */
export const subtract = <T>(F: Arithmetic<T>, A: Rows<T>, B: Rows<T>): Rows<T> =>
  A.map((row, i) => difference(F, row, B[i]));

/** A ← a·A */
export function scaleRows<T>(F: Arithmetic<T>, a: T, A: Rows<T>): void {
  for (const row of A) F.scale(a, row);
}

/** ‖A‖_F, the root of the sum of all squared cells. */
export const frobenius = <T>(F: Arithmetic<T>, A: Rows<T>): T => F.frobenius(A);

/** What rounding typically does to a computation on A, relative to ‖A‖_F: errors add up as √size. */
export const roundingLevel = <T>(F: Arithmetic<T>, A: Rows<T>): T =>
  F.mul(F.epsilon, F.from(8 + Math.ceil(Math.sqrt(A.length + columnCount(A)))));

/** The mean of the rows. */
export function meanRow<T>(F: Arithmetic<T>, A: Rows<T>): Vector<T> {
  const total = F.zeros(columnCount(A));
  for (const row of A) F.axpy(F.one, row, total);
  return scaled(F, F.div(F.one, F.from(A.length)), total);
}

/** A = unit·B exactly, with ‖B‖_F near 1: products of B's cells neither overflow nor vanish. */
export function rescaled<T>(F: Arithmetic<T>, A: Rows<T>): { unit: T; B: Rows<T> } {
  const unit = F.magnitude(frobenius(F, A));
  const B = F.matrix(A);
  scaleRows(F, F.div(F.one, unit), B);
  return { unit, B };
}
