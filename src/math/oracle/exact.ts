/** Rational numbers, and their rounding to doubles and Decimals. */
import type { Decimal } from "decimal.js";
import { decimal, type Arithmetic } from "../linalg/index.js";
import { timesTwoTo } from "./doubles.js";
import { abs, bitSize, fiveTo, log2, shifted, squareRoot } from "./integers.js";

/** 2^twos · 5^fives: every double and every decimal is a whole number of some such unit. */
export interface Unit {
  twos: number;
  fives: number;
}

/** top / bottom units, with bottom > 0. */
export interface Exact extends Unit {
  top: bigint;
  bottom: bigint;
}

export const exact = (top: bigint, bottom: bigint = 1n, unit?: Unit): Exact => ({
  top,
  bottom,
  twos: unit?.twos ?? 0,
  fives: unit?.fives ?? 0,
});

export const unitTimes = (a: Unit, b: Unit): Unit => ({
  twos: a.twos + b.twos,
  fives: a.fives + b.fives,
});

/** The largest unit of which all these are whole multiples. */
export function commonUnit(units: readonly Unit[]): Unit {
  let { twos, fives } = units[0] ?? { twos: 0, fives: 0 };
  for (const unit of units) {
    twos = Math.min(twos, unit.twos);
    fives = Math.min(fives, unit.fives);
  }
  return { twos, fives };
}

/** `count` of one unit, counted in a finer one. */
export function recount(count: bigint, from: Unit, to: Unit): bigint {
  const fives = from.fives - to.fives;
  return shifted(fives > 0 ? count * fiveTo(fives) : count, from.twos - to.twos);
}

export const times = (x: Exact, y: Exact): Exact =>
  exact(x.top * y.top, x.bottom * y.bottom, unitTimes(x, y));

/** x / y, for y > 0. */
export const over = (x: Exact, y: Exact): Exact =>
  times(x, exact(y.bottom, y.top, { twos: -y.twos, fives: -y.fives }));

export function plus(x: Exact, y: Exact): Exact {
  const unit = commonUnit([x, y]);
  const top = recount(x.top * y.bottom, x, unit) + recount(y.top * x.bottom, y, unit);
  return exact(top, x.bottom * y.bottom, unit);
}

export const minus = (x: Exact, y: Exact): Exact => plus(x, { ...y, top: -y.top });

/** √x for x with even `twos` and `fives`, too small by less than 2^−bits of itself. */
export function rootOf({ top, bottom, twos, fives }: Exact, bits: number): Exact {
  const extra = Math.max(0, bits + 2 - ((bitSize(top) - bitSize(bottom)) >> 1));
  const root = squareRoot(shifted(top, 2 * extra) / bottom);
  return exact(root, 1n, { twos: twos / 2 - extra, fives: fives / 2 });
}

/** x · 2^twos · 5^fives, rounded towards zero. */
export function wholePart(x: Exact, twos: number, fives: number): bigint {
  const unit = { twos: x.twos + twos, fives: x.fives + fives };
  const finer = { twos: Math.min(unit.twos, 0), fives: Math.min(unit.fives, 0) };
  return recount(x.top, unit, finer) / recount(x.bottom, { twos: 0, fives: 0 }, finer);
}

const sizeOf = (x: Exact): number => log2(x.top) - log2(x.bottom) + x.twos + x.fives * Math.log2(5);

/** The double nearest to the leading 62 bits of x. */
export function toNumber(x: Exact): number {
  if (x.top === 0n) return 0;
  const twos = 62 - Math.floor(sizeOf(x));
  return timesTwoTo(Number(wholePart(x, twos, 0)), -twos);
}

/** The Decimal count · 10^−places. */
export const fromPlaces = (F: Arithmetic<Decimal>, count: bigint, places: number): Decimal =>
  F.from(`${count}e${-places}`);

/** x to so many significant digits, off by at most half a unit in the last place. */
export function toDecimal(x: Exact, digits: number): Decimal {
  const F = decimal(digits);
  if (x.top === 0n) return F.zero;
  // This estimate of the leading digit's place is right or one too high.
  let places = digits - 1 - Math.floor(sizeOf(x) * Math.log10(2) + 1e-6);
  let halves = wholePart(x, places + 1, places);
  if (abs(halves) < shifted(fiveTo(digits - 1), digits)) {
    places++;
    halves = wholePart(x, places + 1, places);
  }
  return fromPlaces(F, (halves + (halves < 0n ? -1n : 1n)) / 2n, places);
}
