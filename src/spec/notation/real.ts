/**
 * The arithmetic of all statements: mathjs, on doubles and on Decimals alike. It shares nothing with
 * the reference, so neither can hide a mistake of the other. Comparisons are left to plain doubles,
 * because mathjs compares with a tolerance.
 */
import { Decimal } from "decimal.js";
import { createMathjs, type Mathjs, type Real } from "./mathjs.js";

export type { Real };

let instance: Mathjs | undefined;

/** Built when it is first used, so that merely listing the statements does not wait for it. */
const mathjs = (): Mathjs => (instance ??= createMathjs());

export const add = (x: Real, y: Real): Real => mathjs().addScalar(x, y);
export const subtract = (x: Real, y: Real): Real => mathjs().subtractScalar(x, y);
export const multiply = (x: Real, y: Real): Real => mathjs().multiplyScalar(x, y);
export const divide = (x: Real, y: Real): Real => mathjs().divideScalar(x, y);
export const sqrt = (x: Real): Real => mathjs().sqrt(x);
export const exp = (x: Real): Real => mathjs().exp(x);
export const log = (x: Real): Real => mathjs().log(x);
export const dot = (u: Real[], v: Real[]): Real => mathjs().dot(u, v);

export const toNumber = (x: Real): number => (typeof x === "number" ? x : x.toNumber());

/** Statements work with this many more digits than what they judge, to keep their own rounding out. */
export const GUARD_DIGITS = 10;

const decimals: Decimal.Constructor[] = [];

/** x as a Decimal that computes to so many digits or, without them, as a double. */
export function real(x: Real | string, digits?: number): Real {
  if (digits === undefined) return Number(x);
  decimals[digits] ??= Decimal.clone({ defaults: true, precision: digits });
  return new decimals[digits](x).toSignificantDigits();
}

export const pi = (digits?: number): Real =>
  digits === undefined ? Math.PI : (real(-1, digits) as Decimal).acos();
