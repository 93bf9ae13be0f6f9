/** Integer matrices, and matrices in fixed point. */
import type { Decimal } from "decimal.js";
import { decimal } from "../linalg/index.js";
import { timesTwoTo } from "./doubles.js";
import { fromPlaces } from "./exact.js";
import { abs, fiveTo, largest } from "./integers.js";

export type Integers = bigint[][];

/** The matrix rows / 2^bits. */
export interface Fixed {
  rows: Integers;
  bits: number;
}

/** For any number of bits, a matrix within 2^−bits of the one meant, in the spectral norm. */
export type Enclosure = (bits: number) => Fixed;

export const transpose = (rows: Integers): Integers =>
  rows[0].map((_, j) => rows.map((row) => row[j]));

export const largestEntry = (rows: Integers): bigint => largest(rows.map(largest));

/** The matrix with exactly so many bits. Each entry falls by less than 2^−bits. */
export function withBits(matrix: Fixed, bits: number): Fixed {
  if (bits === matrix.bits) return matrix;
  const shift = BigInt(matrix.bits - bits);
  return { rows: matrix.rows.map((row) => row.map((x) => x >> shift)), bits };
}

export const truncate = (matrix: Fixed, bits: number): Fixed =>
  withBits(matrix, Math.min(bits, matrix.bits));

/** Entries of magnitude below 2^20, as doubles. */
export function toNumbers(matrix: Fixed): number[][] {
  const { rows, bits } = truncate(matrix, 1000);
  return rows.map((row) => row.map((x) => timesTwoTo(Number(x), -bits)));
}

/** The rows rounded to so many decimal places, each signed so that its largest entry is positive. */
export function toDecimalAxes({ rows, bits }: Fixed, places: number): Decimal[][] {
  const F = decimal(places);
  const factor = fiveTo(places) << BigInt(places + 1);
  const [half, shift] = [1n << BigInt(bits), BigInt(bits + 1)];
  return rows.map((row) => {
    const counts = row.map((x) => (x * factor + half) >> shift);
    const peak = largest(counts);
    const flipped = counts.find((count) => abs(count) === peak) !== peak;
    return counts.map((count) => fromPlaces(F, flipped ? -count : count, places));
  });
}

/** The symmetric matrix with this lower triangle. */
export const mirrored = <T>(lower: T[][]): T[][] =>
  lower.map((row, i) => lower.map((other, j) => (j <= i ? row[j] : other[i])));
