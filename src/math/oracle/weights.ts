/** The factor on each column that standardises it and brings the trace of the problem to at most 1. */
import { commonUnit, exact, plus, recount, unitTimes, type Exact, type Unit } from "./exact.js";
import { bitSize, dot, largest, shifted, squareRoot, sum } from "./integers.js";
import type { Task } from "./solution.js";

/** Column j is multiplied by factors[j] / 2^bits. */
export interface Weights {
  factors: bigint[];
  bits: number;
}

export interface ColumnWeighting {
  /** Weights that are exact or, under scaling, too small by less than 2^−bits of themselves. */
  weights(bits: number): Weights;
  /** The variance that the eigenvalue value / 2^bits stands for. */
  varianceOf(value: bigint, bits: number): Exact;
  totalVariance: Exact;
}

/** For columns that keep their sizes. Column j has the variance squares[j] / count · units[j]². */
export function unscaled(squares: bigint[], units: Unit[], count: bigint): ColumnWeighting {
  const common = commonUnit(units.filter((_, j) => squares[j] > 0n));
  const factors = units.map((unit, j) => (squares[j] > 0n ? recount(1n, unit, common) : 0n));
  const trace = dot(
    squares,
    factors.map((factor) => factor * factor),
  );
  const bits = Math.ceil(bitSize(trace) / 2);
  const squared = unitTimes(common, common);
  return {
    weights: () => ({ factors, bits }),
    varianceOf: (value, valueBits) =>
      exact(value, count, { ...squared, twos: squared.twos + 2 * bits - valueBits }),
    totalVariance: exact(trace, count, squared),
  };
}

/** For columns divided by the roots of their `spreads`. One without a spread contributes nothing. */
export function scaled(squares: bigint[], spreads: bigint[]): ColumnWeighting {
  const variances = spreads.map((spread, j) =>
    spread === squares[j] ? exact(spread > 0n ? 1n : 0n) : exact(squares[j], spread),
  );
  const mostTrace = sum(variances.map(({ top, bottom }) => (top + bottom - 1n) / bottom || 1n));
  const halvings = Math.ceil(bitSize(mostTrace - 1n) / 2);
  const rootSize = Math.ceil(bitSize(largest(spreads)) / 2);
  return {
    weights(bits) {
      const one = shifted(1n, 2 * (bits + rootSize));
      const factors = spreads.map((spread) => (spread > 0n ? squareRoot(one / spread) : 0n));
      return { factors, bits: bits + rootSize + halvings };
    },
    varianceOf: (value, bits) => exact(value, 1n, { twos: 2 * halvings - bits, fives: 0 }),
    totalVariance: variances.reduce(plus),
  };
}

/** Beyond the accuracy asked for, what most eigenproblems take for their gaps and guard bits. */
const USUAL_EXTRA_BITS = 72;

/**
 * Remembers what `compute` makes of the weights. Exact weights are used once; those for scaling are
 * taken finer than needed, so that they seldom have to be used again.
 */
export function finest<T>(compute: (bits: number) => T, task: Task): (bits: number) => T {
  let known: { bits: number; result: T } | undefined;
  return (wanted) => {
    if (!known || known.bits < wanted) {
      const ample = known ? Math.ceil(1.5 * known.bits) : task.accuracy + USUAL_EXTRA_BITS;
      const bits = task.scale ? Math.max(wanted, ample) : Infinity;
      known = { bits, result: compute(bits) };
    }
    return known.result;
  };
}
