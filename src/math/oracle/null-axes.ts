/** The components of wide data that have no variance: any unit vectors perpendicular to the rest. */
import { abs, bitsToCount, dot, shifted, squareRoot } from "./integers.js";
import { withBits, type Fixed } from "./matrix.js";

/**
 * Extends nearly orthonormal axes in d dimensions to `count` < d of them, and checks that the dot
 * products of each new one are right to 2^−accuracy. The axes are padded or cut by far less.
 */
export function withNullAxes(axes: Fixed, count: number, d: number, accuracy: number): Fixed {
  const bits = accuracy + 2 * bitsToCount(d) + 8;
  const shift = BigInt(bits);
  const one = 1n << shift;
  const rows = [...withBits(axes, bits).rows];
  // How much of each coordinate axis the rows cover. The least covered has at least 1/d left.
  const covered = Array.from({ length: d }, (_, j) => rows.reduce((s, v) => s + v[j] * v[j], 0n));

  while (rows.length < count) {
    const free = covered.reduce((best, x, j) => (x < covered[best] ? j : best), 0);
    let axis = covered.map((_, j) => (j === free ? one : 0n));
    // Gram–Schmidt, twice: the second pass removes what the rows' own errors let through.
    for (const row of [...rows, ...rows]) {
      const along = dot(axis, row) >> shift;
      if (along !== 0n) axis = axis.map((x, j) => x - ((along * row[j]) >> shift));
    }
    const length = squareRoot(dot(axis, axis));
    const unit = axis.map((x) => (x << shift) / length);
    const errors = [...rows.map((row) => dot(unit, row)), dot(unit, unit) - one * one];
    if (errors.some((error) => abs(error) > shifted(1n, 2 * bits - accuracy))) {
      throw new Error("the oracle could not prove a null axis, which is a bug in pcacheck");
    }
    rows.push(unit);
    unit.forEach((x, j) => (covered[j] += x * x));
  }
  return { rows, bits };
}
