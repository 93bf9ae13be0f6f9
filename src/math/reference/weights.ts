/** A row with the weight w counts as w equal rows would. */
import type { Divisor } from "../../core/contract.js";
import { InputError } from "../../core/errors.js";
import { meanRow, scaled, sum, transposeTimes } from "../linalg/index.js";
import type { Arithmetic, Rows, Vector } from "../linalg/index.js";

export interface RowWeights<T> {
  /** What sums of squares are divided by: Σw − 1 by default. */
  divisor: T;
  /** Σwx/Σw */
  mean(rows: Rows<T>): Vector<T>;
  /** Each row times √w, so that a plain sum of squares or products is the weighted one. */
  weigh(rows: Rows<T>): Rows<T>;
}

/** @param weights without them, each of the n rows counts once */
export function rowWeights<T>(
  F: Arithmetic<T>,
  n: number,
  weights: Vector<T> | undefined,
  convention: Divisor,
): RowWeights<T> {
  const count = weights ? sum(F, weights) : F.from(n);
  const divisor = { "n-1": F.sub(count, F.one), n: count, "1": F.one }[convention];
  if (!weights) return { divisor, mean: (rows) => meanRow(F, rows), weigh: (rows) => rows };

  if (F.atMost(divisor, F.zero)) {
    throw new InputError(
      'The weights count rows, so they must add up to more than 1. For shares, use divisor: "n".',
    );
  }
  return {
    divisor,
    mean: (rows) =>
      scaled(F, F.div(F.one, count), transposeTimes(F, F.transpose([weights]), rows)[0]),
    weigh: (rows) => rows.map((row, i) => scaled(F, F.sqrt(weights[i]), row)),
  };
}
