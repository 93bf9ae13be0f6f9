/** Vector algebra. These functions return new values and leave their arguments as they were. */
import type { Arithmetic, Vector } from "./arithmetic.js";

export function toArray<T>(x: Vector<T>): T[] {
  const cells: T[] = [];
  for (let i = 0; i < x.length; i++) cells.push(x[i]);
  return cells;
}

export const square = <T>(F: Arithmetic<T>, a: T): T => F.mul(a, a);

/** a/b, or 0 if b is 0, as the pseudo-inverse of b has it. */
export const quotientOrZero = <T>(F: Arithmetic<T>, a: T, b: T): T =>
  F.isZero(b) ? F.zero : F.div(a, b);

export const max = <T>(F: Arithmetic<T>, a: T, b: T): T => (F.less(a, b) ? b : a);

export const min = <T>(F: Arithmetic<T>, a: T, b: T): T => (F.less(b, a) ? b : a);

export function sum<T>(F: Arithmetic<T>, terms: ArrayLike<T>): T {
  let total = F.zero;
  for (let i = 0; i < terms.length; i++) total = F.add(total, terms[i]);
  return total;
}

/** The position of the first largest value. */
export const argMax = <T>(F: Arithmetic<T>, values: T[]): number =>
  values.reduce<number>((best, value, i) => (F.less(values[best], value) ? i : best), 0);

/** The position of the first smallest value. */
export const argMin = <T>(F: Arithmetic<T>, values: T[]): number =>
  values.reduce<number>((best, value, i) => (F.less(value, values[best]) ? i : best), 0);

/** The positions of the values, from the largest to the smallest. */
export const descendingOrder = <T>(F: Arithmetic<T>, values: T[]): number[] =>
  values
    .map((_, i) => i)
    .sort((i, j) => Number(F.less(values[i], values[j])) - Number(F.less(values[j], values[i])));

/** a·x */
export function scaled<T>(F: Arithmetic<T>, a: T, x: Vector<T>): Vector<T> {
  const result = x.slice();
  F.scale(a, result);
  return result;
}

/** x − y */
export function difference<T>(F: Arithmetic<T>, x: Vector<T>, y: Vector<T>): Vector<T> {
  const result = x.slice();
  F.axpy(F.neg(F.one), y, result);
  return result;
}

/** ‖x − y‖² */
export function squaredDistance<T>(F: Arithmetic<T>, x: Vector<T>, y: Vector<T>): T {
  const step = difference(F, x, y);
  return F.dot(step, step);
}
