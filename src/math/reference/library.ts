/**
 * The reference as the package exports it: plain arrays in and out, input checked, and the
 * arithmetic chosen by `digits`. The mathematics is in the files that these functions call.
 */
import type { Decimal } from "decimal.js";
import { InputError } from "../../core/errors.js";
import {
  rescaled,
  scaled,
  toArray,
  toArrays,
  type Arithmetic,
  type Rows,
  type Vector,
} from "../linalg/index.js";
import { demand, demandOptions, demandWhole } from "../../core/options.js";
import { readMatrix, readRows, tooLarge, type InputRows } from "../rows.js";
import * as kernel from "./kernel.js";
import * as kmeans from "./kmeans.js";
import { arithmeticFor, iterationFrom, type IterationOptions } from "./options.js";
import type { Pca } from "./pca.js";
import * as subspace from "./subspace.js";
import * as uses from "./uses.js";

type Row = InputRows[number];

interface Digits {
  /** Compute on decimal.js with this many significant digits, and return Decimals. */
  digits?: number;
}

/** The type of the results under options O. */
type NumberFor<O> = O extends { digits: number }
  ? Decimal
  : "digits" extends keyof O
    ? number | Decimal
    : number;

function arithmeticOf<O extends Digits>(
  options: O = {} as O,
  ...others: string[]
): Arithmetic<NumberFor<O>> {
  demandOptions(options, [...others, "digits"]);
  return arithmeticFor(options.digits) as Arithmetic<NumberFor<O>>;
}

/** The Moore–Penrose inverse, of a matrix of any shape and rank. */
export function pseudoInverse<O extends Digits = object>(
  A: InputRows,
  options?: O,
): NumberFor<O>[][] {
  const F = arithmeticOf(options);
  return toArrays(subspace.pseudoInverse(F, readMatrix(F, A)));
}

/** The closest point to x among the combinations of the vectors `span`, which may be dependent. */
export function project<O extends Digits = object>(
  span: InputRows,
  x: Row,
  options?: O,
): NumberFor<O>[] {
  const F = arithmeticOf(options);
  return toArray(subspace.project(F, ...spanAndPoint(F, span, x)));
}

/** How far x is from that point. */
export function distanceToSubspace<O extends Digits = object>(
  span: InputRows,
  x: Row,
  options?: O,
): NumberFor<O> {
  const F = arithmeticOf(options);
  return subspace.distanceToSubspace(F, ...spanAndPoint(F, span, x));
}

function spanAndPoint<T>(F: Arithmetic<T>, span: InputRows, x: Row): [Rows<T>, Vector<T>] {
  const vectors = readMatrix(F, span);
  const d = vectors[0].length;
  demand(
    x?.length === d,
    "The point",
    `an array of ${d} numbers, as each vector of the span is`,
    x,
  );
  return [vectors, readRows(F, [x])[0]];
}

/** PCA in the space of features of a linear, polynomial or RBF kernel. */
export function kernelPca<O extends kernel.KernelPcaOptions & Digits>(
  data: InputRows,
  options: O,
): kernel.KernelPca<NumberFor<O>> {
  return kernel.kernelPca(arithmeticOf(options, "kernel", "k", "divisor"), data, options ?? {});
}

export interface KMeansOptions extends Omit<IterationOptions, "tolerance">, Digits {
  k: number;
}

export interface KMeans<T = number> {
  centers: T[][];
  labels: number[];
  loss: T;
  converged: true;
  iterations: number;
}

/** k centres, each the mean of the rows nearest to it. */
export function kMeans<O extends KMeansOptions>(data: InputRows, options: O): KMeans<NumberFor<O>> {
  const F = arithmeticOf(options, "k", "maxIterations", "seed");
  const X = readMatrix(F, data);
  demandWhole(`For ${X.length} rows, k`, options?.k, 1, X.length);
  const { unit, B } = rescaled(F, X);
  const found = kmeans.kMeans(F, B, options.k, iterationFrom(F, options));
  const loss = F.mul(unit, F.mul(unit, found.loss));
  if (!F.isFinite(loss)) throw tooLarge("The loss");
  const centers = found.centers.map((center) => toArray(scaled(F, unit, center)));
  return { ...found, centers, loss, converged: true };
}

/** How many components come before the elbow of a scree plot of these descending variances. */
export function elbow(variances: Row, options?: Digits): number {
  const F = arithmeticOf(options);
  const values = toArray(readMatrix(F, [variances])[0]);
  if (values.some((value, i) => i > 0 && F.less(values[i - 1], value))) {
    throw new InputError("The variances must be in descending order.");
  }
  return uses.elbow(F, values);
}

/** Each row's squared distance from the subspace that `model` fitted. */
export function anomalyScores<T extends number | Decimal>(model: Pca<T>, rows: InputRows): T[] {
  const sample: number | Decimal = model.components[0][0];
  const digits =
    typeof sample === "number" ? undefined : (sample.constructor as Decimal.Constructor).precision;
  return uses.anomalyScores(arithmeticFor(digits) as Arithmetic<T>, model, rows);
}

export { denoise } from "./uses.js";
