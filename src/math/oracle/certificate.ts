/**
 * The proof that approximate eigenpairs are accurate. It trusts nothing about where they came from
 * and computes only in integers. docs/oracle.md proves the theorem that it applies.
 */
import { dot, largest, least, shifted, sum } from "./integers.js";
import { largestEntry, truncate, withBits } from "./matrix.js";
import type { Enclosure, Fixed, Integers } from "./matrix.js";
import { gram, timesTransposed } from "./products.js";

/** An approximate eigenpair (λ, v) of A. Its value, residual and error count 2^−bits. */
export interface Pair {
  value: bigint;
  vector: bigint[];
  /** v·v */
  square: bigint;
  /** Av − λv, for A as rounded to `bits`. */
  residual: bigint[];
  /** At least ‖Av − λv‖ for the true A, given that ‖v‖ ≤ 2. */
  error: bigint;
}

/** As many pairs as A has rows, by descending value. */
export interface Estimate {
  pairs: Pair[];
  bits: number;
  vectorBits: number;
}

/** Pairs each vector with its Rayleigh quotient and measures the residual. */
export function measure(enclose: Enclosure, vectors: Fixed, bits: number): Estimate {
  const size = vectors.rows.length;
  const images = withBits(
    timesTransposed(vectors, truncate(enclose(bits), bits)),
    vectors.bits + bits,
  );
  const shift = BigInt(vectors.bits);
  const rootOfSize = BigInt(Math.ceil(Math.sqrt(size)));
  // The enclosure is off by at most one unit in norm, and its truncation by at most `size`.
  const matrixError = BigInt(2 * (size + 1));
  const pairs = vectors.rows.map((vector, i) => {
    const image = images.rows[i];
    const square = dot(vector, vector);
    const value = dot(image, vector) / (square || 1n);
    const residual = image.map((x, j) => (x - value * vector[j]) >> shift);
    const error = rootOfSize * (largest(residual) + 1n) + matrixError;
    return { value, vector, square, residual, error };
  });
  pairs.sort((a, b) => (a.value > b.value ? -1 : a.value < b.value ? 1 : 0));
  return { pairs, bits, vectorBits: vectors.bits };
}

/** Splits a list between every two neighbours that are not `linked`. */
export function runsOf<T>(items: T[], linked: (before: T, after: T) => boolean): T[][] {
  const runs: T[][] = [];
  items.forEach((item, i) => {
    if (i > 0 && linked(items[i - 1], item)) runs[runs.length - 1].push(item);
    else runs.push([item]);
  });
  return runs;
}

/** VVᵀ − I for these pairs' vectors, with twice their bits. */
export function defectOf(pairs: Pair[], vectorBits: number): Integers {
  const defect = pairs.length > 1 ? gram(pairs.map(({ vector }) => vector)) : [[pairs[0].square]];
  const one = shifted(1n, 2 * vectorBits);
  defect.forEach((row, i) => (row[i] -= one));
  return defect;
}

/** The eigenvalues, or else the least distance that the errors must be small beside. */
export type Certificate = { proven: true; values: bigint[] } | { proven: false; room: bigint };

/**
 * Proves, for a positive semi-definite A of this rank, that each value returned is within
 * 2^−accuracy of the true eigenvalue, relative to it, and that each vector is within 2^−accuracy
 * of a member of an orthonormal basis of its group's eigenspace. A group shares one value.
 */
export function certify(estimate: Estimate, rank: number, accuracy: number): Certificate {
  const { pairs, bits, vectorBits } = estimate;
  const margin = BigInt(accuracy + 2);
  const size = BigInt(pairs.length);
  const tied = (a: Pair, b: Pair): boolean => ((a.value - b.value) * size) << margin <= b.value;
  const positive = runsOf(pairs.slice(0, rank), tied);
  const groups = rank < pairs.length ? [...positive, pairs.slice(rank)] : positive;

  const tops = groups.map((group) => group[0].value);
  const bottoms = groups.map((group) => group[group.length - 1].value);
  /** The distance from a group to its neighbours and, unless it is the null group, to zero. */
  const rooms = groups.map((_, g) => {
    let room = g < positive.length ? bottoms[g] : shifted(1n, bits);
    if (g > 0) room = least(room, bottoms[g - 1] - tops[g]);
    return g + 1 < groups.length ? least(room, bottoms[g] - tops[g + 1]) : room;
  });
  const errors = groups.map((group) => 2n * sum(group.map(({ error }) => error)));

  const holds = (group: Pair[], g: number): boolean => {
    const defect = BigInt(group.length) * largestEntry(defectOf(group, vectorBits));
    const slack = errors[g] + shifted((tops[g] - bottoms[g]) * defect, -2 * vectorBits) + 1n;
    return (
      defect << margin <= shifted(1n, 2 * vectorBits) &&
      slack << margin <= rooms[g] &&
      (g < positive.length || (-slack <= bottoms[g] && tops[g] <= slack))
    );
  };
  // The first test is implied by the second, and spares its products.
  if (errors.every((error, g) => error << margin <= rooms[g]) && groups.every(holds)) {
    const values = groups.flatMap((group, g) =>
      group.map(() => (g < positive.length ? tops[g] : 0n)),
    );
    return { proven: true, values };
  }
  return { proven: false, room: rooms.reduce(least) };
}
