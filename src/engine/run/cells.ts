import type { Cell, Precision, Request } from "../../core/contract.js";
import type { Options } from "../../core/features.js";

/** The nearest number that the subject holds exactly, in the form in which it is sent. */
function cellFor(precision: Precision, x: number): Cell {
  if (Number.isNaN(x)) return x;
  // Adding 0 turns −0 into 0.
  if (precision === "float64") return x + 0;
  if (precision === "float32") return Math.fround(x) + 0;
  return String(precision.digits < 17 ? Number(x.toPrecision(precision.digits)) : x);
}

/** A row that needs no change is shared, so that repeated rows take no memory. */
export const cellsFor = (precision: Precision, rows: number[][]): Cell[][] =>
  rows.map((row) =>
    row.every((x) => Object.is(cellFor(precision, x), x))
      ? row
      : row.map((x) => cellFor(precision, x)),
  );

export const cellCount = ({ data }: Request): number => data.length * data[0].length;

/** What it costs to send and judge a request, counted in small ones. An eigenproblem's cost is cubic. */
export function effortOf(request: Request): number {
  const [n, d] = [request.data.length, request.data[0].length];
  const cubic = request.options.kernel ? n * n * n : n * d * Math.min(n, d);
  return 1 + ((n + request.newData.length) * d) / 400 + cubic / 100_000;
}

/** Too large to keep, shrink or save in a report. Only a deep run sends such a table. */
export const isHuge = (request: Request): boolean => cellCount(request) > 1_000_000;

/** The same change to all that is a point in the data's space: each row, each new row, and a given mean. */
export function mapPoints<A extends Cell, B extends Cell>(
  request: Request<A>,
  change: (point: A[]) => B[],
): Request<B> {
  const { data, newData, options } = request;
  const changed = options.mean ? { ...options, mean: change(options.mean) } : options;
  return {
    ...request,
    data: data.map(change),
    newData: newData.map(change),
    options: changed as Options<B>,
  };
}

export const withNumbers = (request: Request): Request<number> =>
  mapPoints(request, (point) => point.map(Number));

/** The request as this subject is sent it. Decimal strings keep all their digits. */
export function requestFor(precision: Precision, request: Request): Request {
  const cell = (x: Cell): Cell =>
    typeof x === "string" && typeof precision === "object" ? x : cellFor(precision, Number(x));
  return mapPoints(request, (point) => point.map(cell));
}
