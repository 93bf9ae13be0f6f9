/** How large a result can be judged in a heap of 2 GiB. Each figure is held many times over. */
import { InputError } from "../../core/errors.js";
import { count } from "../../core/phrases.js";
import type { StoredResult } from "./result.js";

export const MOST_FIGURES = 4_000_000;
/** A decimal takes as much memory as this many doubles. */
const DECIMAL_WEIGHT = 20;
/** And a row, apart from its figures, as this many. */
const ROW_WEIGHT = 2;

const sizeOf = (value: unknown): number =>
  Array.isArray(value) ? value.reduce((sum, item) => sum + sizeOf(item), ROW_WEIGHT) : 1;

/** Throws if the result, or the truth that it is held to, is too large. */
export function demandRoom(n: number, d: number, { reply, newData, subject }: StoredResult): void {
  const [given, proven] = [sizeOf([Object.values(reply), newData ?? []]), Math.min(n, d) * d];
  const weight = typeof subject.precision === "object" ? DECIMAL_WEIGHT : 1;
  const limit = count(MOST_FIGURES / weight, weight > 1 ? "decimal figure" : "figure");
  if (weight * proven > MOST_FIGURES) {
    throw new InputError(`The true components of ${n}×${d} data are over the limit of ${limit}.`);
  }
  if (weight * given > MOST_FIGURES) {
    throw new InputError(
      `The result is over the limit of ${limit}. Leave out its scores, or its later components.`,
    );
  }
}
