/** What BigInt lacks. */

export const abs = (x: bigint): bigint => (x < 0n ? -x : x);

export const least = (x: bigint, y: bigint): bigint => (x < y ? x : y);

export const sum = (xs: readonly bigint[]): bigint => xs.reduce((total, x) => total + x, 0n);

export function dot(xs: readonly bigint[], ys: readonly bigint[]): bigint {
  let total = xs[0] * ys[0];
  for (let i = 1; i < xs.length; i++) total += xs[i] * ys[i];
  return total;
}

/** The largest |x|. */
export function largest(xs: readonly bigint[]): bigint {
  let high = 0n;
  let low = 0n;
  for (const x of xs) {
    if (x > high) high = x;
    else if (x < low) low = x;
  }
  return high > -low ? high : -low;
}

/** log₂|x|, to about double precision, for an integer of any size. */
export function log2(x: bigint): number {
  const rounded = Math.abs(Number(x));
  if (rounded < Infinity) return Math.log2(rounded);
  const dropped = 4 * x.toString(16).length - 128;
  return dropped + log2(x >> BigInt(dropped));
}

/** A b with 2^(b−2) ≤ |x| < 2^b, or 0 for zero. */
export const bitSize = (x: bigint): number => (x === 0n ? 0 : Math.floor(log2(x) + 1e-6) + 1);

/** The least b with count ≤ 2^b. */
export const bitsToCount = (count: number): number => 32 - Math.clz32(count - 1);

/** ⌊x·2^bits⌋ */
export const shifted = (x: bigint, bits: number): bigint => (bits === 0 ? x : x << BigInt(bits));

/** ⌊√x⌋: a Newton step from the root of the leading half lands on it or just above. */
export function squareRoot(x: bigint): bigint {
  if (x < 0x4_0000_0000_0000n) return BigInt(Math.floor(Math.sqrt(Number(x))));
  const quarter = BigInt((bitSize(x) >> 2) - 1);
  const guess = squareRoot(x >> (2n * quarter)) << quarter;
  let root = (guess + x / guess) >> 1n;
  while (root * root > x) root--;
  return root;
}

const powersOfFive = new Map<number, bigint>();

export function fiveTo(exponent: number): bigint {
  let power = powersOfFive.get(exponent);
  if (power === undefined) powersOfFive.set(exponent, (power = 5n ** BigInt(exponent)));
  return power;
}
