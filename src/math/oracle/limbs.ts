/**
 * Exact products at the speed of float64. A long number is cut into limbs of 22 bits,
 * x = Σ limbₐ·2^(−22a), and products of limbs add up over a block without rounding.
 */
import { axpy, dot, dots } from "../linalg/float64-kernels.js";
import { float64 } from "../linalg/index.js";
import { exponentOf, timesTwoTo } from "./doubles.js";
import { shifted } from "./integers.js";

export const LIMB = 22;
const BASE = 2 ** LIMB;
/** A limb is at most 2^21 and a difference of two at most 2^22, so a block's sum is at most 2^52. */
export const BLOCK = 256;

/** Adding and subtracting this rounds a number below 2^51 to a whole one. */
const ROUNDER = 1.5 * 2 ** 52;
const ONES = new Float64Array(BLOCK).fill(1);

/** One limb of every entry of a matrix. In a list of them, a level of zeros may be a hole. */
export type Limbs = Float64Array[];

export const zeros = (rows: number, columns: number): Limbs =>
  float64.zeroMatrix(rows, columns) as Limbs;

/** The limbs of the transposed block, with column j, all below 2^exponents[j], scaled to 2^21. */
export function cutDoubles(block: ArrayLike<number>[], exponents: number[]): Limbs[] {
  const limbs: Limbs[] = [];
  for (let i = 0; i < block.length; i++) {
    const row = block[i];
    for (let j = 0; j < exponents.length; j++) {
      if (row[j] === 0) continue;
      let level = ((exponents[j] - exponentOf(row[j])) / LIMB) | 0;
      let rest = timesTwoTo(row[j], LIMB * (level + 1) - 1 - exponents[j]);
      for (; rest !== 0; level++) {
        const limb = rest + ROUNDER - ROUNDER;
        (limbs[level] ??= zeros(exponents.length, block.length))[j][i] = limb;
        rest = (rest - limb) * BASE;
      }
    }
  }
  return limbs;
}

/** How many limbs hold an integer below 2^bits. */
export const limbsFor = (bits: number): number => Math.ceil((bits + 2) / LIMB);

const word = new DataView(new ArrayBuffer(8));

/** The leading `kept` limbs of integers that take `levels` of them. */
export function cutIntegers(rows: bigint[][], levels: number, kept: number = levels): Limbs[] {
  const limbs = Array.from({ length: kept }, () => zeros(rows.length, rows[0].length));
  // With half the base added to every digit, digits from 0 up stand for limbs from −2^21 up.
  const halves = ((shifted(1n, LIMB * levels) - 1n) / BigInt(BASE - 1)) * BigInt(BASE / 2);
  const dropped = BigInt(LIMB * (levels - kept));
  rows.forEach((row, j) => {
    for (let i = 0; i < row.length; i++) {
      let rest = (row[i] + halves) >> dropped;
      for (let a = kept - 1; a >= 0; a -= 2, rest >>= 44n) {
        word.setBigUint64(0, rest, true);
        limbs[a][j][i] = (word.getUint32(0, true) & (BASE - 1)) - BASE / 2;
        if (a > 0) limbs[a - 1][j][i] = ((word.getUint32(2, true) >>> 6) & (BASE - 1)) - BASE / 2;
      }
    }
  });
  return limbs;
}

/** XXᵀ, on and below its diagonal at least. */
function lowerGram(X: Limbs): Limbs {
  const G = zeros(X.length, X.length);
  for (let j = 0; j < X.length; j += 4) dots(X.slice(j, j + 4), X.slice(0, j + 4), G.slice(j));
  return G;
}

/** A list of sums Σ levels[a]·2^(−22a), in which every level stays a whole number below 2^53. */
class LongSums {
  private readonly levels: number[][] = [];

  constructor(private readonly size: number) {}

  private level(a: number): number[] {
    while (this.levels.length <= a + 1) this.levels.push(new Array(this.size).fill(0));
    return this.levels[a + 1];
  }

  /** Adds x, at most 2^52, to sum i at level a, and carries its upper part to the level above. */
  add(i: number, a: number, x: number): void {
    const carry = x / BASE + ROUNDER - ROUNDER;
    this.level(a - 1)[i] += carry;
    this.level(a)[i] += x - carry * BASE;
  }

  /** Sum i, counted in units of level `last`. */
  total(i: number, last: number): bigint {
    let total = 0n;
    for (let a = -1; a <= last; a++) total = (total << 22n) + BigInt(this.level(a)[i]);
    return total;
  }
}

function addBlock(limbs: Limbs[], sums: LongSums, products: LongSums): void {
  const squares = limbs.map(lowerGram);
  let difference: Limbs;
  limbs.forEach((X, a) => {
    const [d, n] = [X.length, X[0].length];
    for (let j = 0; j < d; j++) {
      sums.add(j, a, dot(X[j], ONES));
      for (let k = 0; k <= j; k++) products.add(j * d + k, 2 * a, squares[a][j][k]);
    }
    // XYᵀ + YXᵀ = XXᵀ + YYᵀ − (X − Y)(X − Y)ᵀ: one symmetric product in place of two.
    limbs.slice(0, a).forEach((Y, b) => {
      difference ??= zeros(d, n);
      for (let j = 0; j < d; j++) {
        difference[j].set(X[j]);
        axpy(-1, Y[j], difference[j]);
      }
      const [XX, YY, DD] = [squares[a], squares[b], lowerGram(difference)];
      for (let j = 0; j < d; j++) {
        for (let k = 0; k <= j; k++) products.add(j * d + k, a + b, XX[j][k] + YY[j][k] - DD[j][k]);
      }
    });
  });
}

/** The row sums of a matrix X and the lower triangle of XXᵀ, in units of the last limb. */
export interface Totals {
  sums: bigint[];
  lower: bigint[][];
  levels: number;
}

/** For a matrix of d rows and n columns, of which `cut` gives the limbs a block at a time. */
export function totalsOf(
  d: number,
  n: number,
  cut: (start: number, end: number) => Limbs[],
): Totals {
  const [sums, products] = [new LongSums(d), new LongSums(d * d)];
  let last = 0;
  for (let start = 0; start < n; start += BLOCK) {
    const limbs = cut(start, start + BLOCK);
    addBlock(limbs, sums, products);
    last = Math.max(last, limbs.length - 1);
  }
  const indices = [...Array(d).keys()];
  return {
    sums: indices.map((j) => sums.total(j, last)),
    lower: indices.map((j) =>
      indices.slice(0, j + 1).map((k) => products.total(j * d + k, 2 * last)),
    ),
    levels: last + 1,
  };
}
