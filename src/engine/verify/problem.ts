import type { Cell, Precision } from "../../core/contract.js";
import { InputError } from "../../core/errors.js";
import { epsilonOf } from "../../spec/bounds.js";
import { Problem } from "../../spec/problem.js";
import { decimal, float64, type Arithmetic } from "../../math/linalg/index.js";
import { MOST_EXACT_COMPONENTS } from "../../math/oracle/exact-pca.js";
import { whole } from "../../core/options.js";
import { demandDataShape, readRows } from "../../math/rows.js";
import type { StoredResult } from "./result.js";
import { refuseLargeResult } from "./size.js";

type Rows = readonly ArrayLike<Cell>[];

/** The data as the library saw it, with the truth about it. */
export function problemOf(data: Rows, stored: StoredResult): Problem {
  const { subject, options, k, newData } = stored;
  demandDataShape(data);
  const [n, d] = [data.length, data[0].length];
  if (Math.min(n, d) > MOST_EXACT_COMPONENTS) {
    throw new InputError(
      `verify takes at most ${MOST_EXACT_COMPONENTS} rows or at most that many columns, not ${n}×${d}.`,
    );
  }
  refuseLargeResult(n, d, stored);
  if (k !== undefined) whole(1, Math.min(n, d)).parse(k, `For ${n}×${d} data, the result's k`);
  const [rows, newRows] = [data, (newData as Rows | undefined) ?? [data[0]]].map((table) =>
    cellsIn(subject.precision, table, d),
  );
  const problem = new Problem({ data: rows, k, newData: newRows, options }, subject);
  demandJudgeable(problem);
  return problem;
}

/** The laws compare errors as doubles, so the variances and their bounds must fit in one. */
function demandJudgeable(problem: Problem): void {
  const λ1 = problem.variance(0);
  const varies = problem.rank > 0;
  const tooSmall = varies && epsilonOf(problem.setting.precision) * λ1 < 1e-300;
  if (tooSmall || !(problem.totalVariance + problem.offset ** 2 < 1e300)) {
    throw new InputError(
      `The data is too ${tooSmall ? "small" : "large"} for its squares to be judged in float64. Change its units, fit again, and verify that result.`,
    );
  }
}

function cellsIn(precision: Precision, rows: Rows, width: number): Cell[][] {
  const isReady = (row: ArrayLike<Cell>): boolean =>
    Array.isArray(row) && row.length === width && row.every(Number.isFinite);
  if (precision === "float64" && Array.isArray(rows) && rows.every(isReady))
    return rows as Cell[][];

  const read = <T>(F: Arithmetic<T>, cell: (x: T) => Cell): Cell[][] =>
    readRows(F, rows, width).map((row) => Array.from(row, cell));
  if (typeof precision === "object") return read(decimal(precision.digits), String);
  return read(float64, precision === "float32" ? toFloat32 : Number);
}

function toFloat32(x: number): number {
  if (Number.isFinite(Math.fround(x))) return Math.fround(x);
  throw new InputError(`The data holds ${x}, which is too large for float32.`);
}
