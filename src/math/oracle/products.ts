/** Products of integer matrices, each by the fastest of three ways: plainly, packed or in limbs. */
import { axpy, dots as floatDots } from "../linalg/float64-kernels.js";
import { timesTwoTo } from "./doubles.js";
import { bitSize, bitsToCount, dot } from "./integers.js";
import { BLOCK, cutIntegers, LIMB, limbsFor, totalsOf, zeros } from "./limbs.js";
import { largestEntry, mirrored, toNumbers, transpose } from "./matrix.js";
import type { Fixed, Integers } from "./matrix.js";

// A BigInt operation on short numbers spends most of its time allocating. So a run of entries is
// packed into one long number, Σ xⱼ·2^(j·slot), and a multiple of it is all their multiples at once.

/** Entries in a packed run. */
const RUN = 32;
/** Packing pays when every dimension is this large, and one factor has at most so many bits. */
const PACKS_FROM = 12;
const PACKS_UP_TO = 400;

function pack(entry: (j: number) => bigint, start: number, end: number, widths: bigint[]): bigint {
  if (end - start === 1) return entry(start);
  const middle = (start + end) >> 1;
  const high = pack(entry, middle, end, widths) << widths[middle - start];
  return high + pack(entry, start, middle, widths);
}

function unpack(
  packed: bigint,
  count: number,
  slot: number,
  widths: bigint[],
  out: bigint[],
): void {
  if (count === 1) return void out.push(packed);
  const half = count >> 1;
  const low = BigInt.asIntN(half * slot, packed);
  const high = packed >> widths[half];
  unpack(low, half, slot, widths, out);
  unpack(low < 0n ? high + 1n : high, count - half, slot, widths, out);
}

/** Row i of the result holds the dot products of left[i] with right[0], …, right[reach(i) − 1]. */
function dots(left: Integers, right: Integers, reach: (i: number) => number): Integers {
  const plainly = (): Integers =>
    left.map((row, i) => right.slice(0, reach(i)).map((other) => dot(row, other)));
  const length = right[0].length;
  if (Math.min(left.length, right.length, length) < PACKS_FROM) return plainly();
  const [leftBits, rightBits] = [left, right].map((rows) => bitSize(largestEntry(rows)));
  if (Math.min(leftBits, rightBits) > PACKS_UP_TO) return plainly();
  if (leftBits > rightBits + 64) return transpose(dots(right, left, () => left.length));

  const slot = leftBits + rightBits + bitsToCount(length) + 1;
  const widths = Array.from({ length: RUN }, (_, count) => BigInt(count * slot));
  const result: Integers = left.map(() => []);
  const run = Math.ceil(right.length / Math.ceil(right.length / RUN));
  for (let start = 0; start < right.length; start += run) {
    const end = Math.min(start + run, right.length);
    const packed = left[0].map((_, k) => pack((j) => right[j][k], start, end, widths));
    left.forEach((row, i) => {
      if (start < reach(i)) unpack(dot(row, packed), end - start, slot, widths, result[i]);
    });
  }
  return result;
}

/** left · rightᵀ */
export const timesTransposed = (left: Fixed, right: Fixed): Fixed => ({
  rows: dots(left.rows, right.rows, () => right.rows.length),
  bits: left.bits + right.bits,
});

/** left · right */
export const product = (left: Fixed, { rows, bits }: Fixed): Fixed =>
  timesTransposed(left, { rows: transpose(rows), bits });

/** Cutting into limbs pays from about this many uses of each limb, or of each sum. */
const LIMBS_FROM = 100;

/** rows · rowsᵀ */
export function gram(rows: Integers): Integers {
  const length = rows[0].length;
  if (length < LIMBS_FROM || rows.length < PACKS_FROM)
    return mirrored(dots(rows, rows, (i) => i + 1));
  const levels = limbsFor(bitSize(largestEntry(rows)));
  const { lower } = totalsOf(rows.length, length, (start, end) =>
    cutIntegers(
      rows.map((row) => row.slice(start, end)),
      levels,
    ),
  );
  return mirrored(lower);
}

/**
 * left · rightᵀ in doubles, for entries of at most about 1. Each is within a few units in its last
 * place, or within 2^−bits. Limbs too small to matter are never multiplied.
 */
export function roundedProduct(left: Fixed, right: Fixed, bits: number): number[][] {
  const length = right.rows[0].length;
  // A sum of more than 1024 products of limbs could be rounded.
  if (left.rows.length < PACKS_FROM || right.rows.length < LIMBS_FROM || length > 1024) {
    return toNumbers(timesTransposed(left, right));
  }
  const [leftLevels, rightLevels] = [left, right].map(({ rows }) =>
    limbsFor(bitSize(largestEntry(rows))),
  );
  /** A product of two leading limbs counts units of 2^first. */
  const first = LIMB * (leftLevels + rightLevels - 2) - left.bits - right.bits;
  // Level s holds at most s + 1 products of 2^42 a term, so what follows `kept` levels is small.
  let kept = 1;
  while (first + 43 - LIMB * kept + bitsToCount(length * (kept + 1)) > -bits) kept++;

  const A = cutIntegers(left.rows, leftLevels, Math.min(kept, leftLevels));
  const result: number[][] = left.rows.map(() => []);
  for (let start = 0; start < right.rows.length; start += BLOCK) {
    const block = right.rows.slice(start, start + BLOCK);
    const B = cutIntegers(block, rightLevels, Math.min(kept, rightLevels));
    const [total, term] = [zeros(result.length, block.length), zeros(result.length, block.length)];
    // From the top down, a sum is exact for as long as the levels to come could cancel it.
    for (let level = 0; level < kept; level++) {
      for (let a = Math.max(0, level + 1 - B.length); a <= level && a < A.length; a++) {
        floatDots(A[a], B[level - a], term);
        total.forEach((row, i) => axpy(timesTwoTo(1, first - LIMB * level), term[i], row));
      }
    }
    total.forEach((row, i) => row.forEach((x) => result[i].push(x)));
  }
  return result;
}
