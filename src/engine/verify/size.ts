/** How large a result can be judged in a heap of 2 GiB. Each figure is held many times over. */
import { InputError } from "../../core/errors.js";
import { count } from "../../core/phrases.js";
import type { StoredResult } from "./result.js";

export const MOST_FIGURES = 6_000_000;
const MOST_TRUE_FIGURES = 4_000_000;
/** Scores are judged on every row, which takes several copies of the data. */
const MOST_CELLS_WITH_SCORES = 12_000_000;

/** A decimal takes as much memory as this many doubles. */
const DECIMAL_WEIGHT = 20;
/** And a row, apart from its figures, as this many. */
const ROW_WEIGHT = 6;

const sizeOf = (value: unknown): number =>
  Array.isArray(value) ? value.reduce((sum, item) => sum + sizeOf(item), ROW_WEIGHT) : 1;

/** Throws if the result, or the truth that it is held to, is too large. */
export function refuseLargeResult(n: number, d: number, stored: StoredResult): void {
  const { reply, newData = [], subject } = stored;
  const weight = typeof subject.precision === "object" ? DECIMAL_WEIGHT : 1;
  const limit = (most: number): string =>
    `over the limit of ${count(most / weight, weight > 1 ? "decimal figure" : "figure")}`;

  if (weight * Math.min(n, d) * d > MOST_TRUE_FIGURES) {
    throw new InputError(`The true components of ${n}×${d} data are ${limit(MOST_TRUE_FIGURES)}.`);
  }
  if (weight * sizeOf([Object.values(reply), newData]) > MOST_FIGURES) {
    throw new InputError(
      `The result is ${limit(MOST_FIGURES)}. Leave out its scores, or its later components.`,
    );
  }
  if (reply.scores && n * (d + ROW_WEIGHT) > MOST_CELLS_WITH_SCORES) {
    throw new InputError(
      `With scores, the data is over the limit of ${count(MOST_CELLS_WITH_SCORES, "cell")}. Leave them out.`,
    );
  }
}
