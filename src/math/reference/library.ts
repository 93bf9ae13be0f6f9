/**
 * The rest of the reference as the package exports it: plain arrays in and out, input checked, and
 * the arithmetic chosen by `digits`. The mathematics is in the files that these functions call.
 */
import type { Decimal } from "decimal.js";
import { InputError } from "../../core/errors.js";
import { refuse, whole, type InputOf } from "../../core/options.js";
import { rescaled, scaled, toArray, toArrays } from "../linalg/index.js";
import type { Arithmetic, Rows, Vector } from "../linalg/index.js";
import { finite, readData, readRows, type InputRows } from "../rows.js";
import * as kernel from "./kernel.js";
import * as kmeans from "./kmeans.js";
import { iterationFrom } from "./method.js";
import type { Pca } from "./model.js";
import { arithmeticFor, K_MEANS_OPTIONS, PRECISION } from "./options.js";
import type { KernelPcaOptions, KMeansOptions } from "./options.js";
import * as probabilistic from "./probabilistic.js";
import * as subspace from "./subspace.js";
import * as uses from "./uses.js";

type Row = InputRows[number];
type Digits = InputOf<typeof PRECISION>;

/** The type of the results under options O. */
type NumberFor<O> = O extends { digits: number }
  ? Decimal
  : "digits" extends keyof O
    ? number | Decimal
    : number;

const arithmeticOf = <O>(options: Digits = {}): Arithmetic<NumberFor<O>> =>
  arithmeticFor(PRECISION.parse(options).digits) as Arithmetic<NumberFor<O>>;

/** The Moore–Penrose inverse, of a matrix of any shape and rank. */
export function pseudoInverse<O extends Digits = object>(
  A: InputRows,
  options?: O,
): NumberFor<O>[][] {
  const F = arithmeticOf<O>(options);
  return toArrays(subspace.pseudoInverse(F, readData(F, A, 1)));
}

/** The closest point to x among the combinations of the vectors `span`, which may be dependent. */
export function project<O extends Digits = object>(
  span: InputRows,
  x: Row,
  options?: O,
): NumberFor<O>[] {
  const F = arithmeticOf<O>(options);
  return toArray(subspace.project(F, ...spanAndPoint(F, span, x)));
}

/** How far x is from that point. */
export function distanceToSubspace<O extends Digits = object>(
  span: InputRows,
  x: Row,
  options?: O,
): NumberFor<O> {
  const F = arithmeticOf<O>(options);
  return subspace.distanceToSubspace(F, ...spanAndPoint(F, span, x));
}

function spanAndPoint<T>(F: Arithmetic<T>, span: InputRows, x: Row): [Rows<T>, Vector<T>] {
  const vectors = readData(F, span, 1);
  const d = vectors[0].length;
  if (x?.length !== d)
    refuse("The point", `an array of ${d} numbers, as the span's vectors are`, x);
  return [vectors, readRows(F, [x])[0]];
}

/** PCA in the space of features of a linear, polynomial or RBF kernel. */
export const kernelPca = <O extends KernelPcaOptions & Digits>(
  data: InputRows,
  options: O,
): kernel.KernelPca<NumberFor<O>> =>
  kernel.kernelPca(arithmeticOf<O>({ digits: options?.digits }), data, options ?? {});

export interface KMeans<T = number> {
  centers: T[][];
  labels: number[];
  /** The sum of the squared distances from the rows to their centres. */
  loss: T;
  converged: true;
  iterations: number;
}

/** k centres, each the mean of the rows nearest to it. */
export function kMeans<O extends KMeansOptions>(data: InputRows, options: O): KMeans<NumberFor<O>> {
  const { k, digits, ...iteration } = K_MEANS_OPTIONS.parse(options ?? {});
  const F = arithmeticOf<O>({ digits });
  const { unit, B } = rescaled(F, readData(F, data, 1));
  whole(1, B.length).parse(k, `For ${B.length} rows, k`);
  const found = kmeans.kMeans(F, B, k, iterationFrom(iteration));
  const centers = found.centers.map((center) => toArray(scaled(F, unit, center)));
  const loss = finite(F, "The loss", F.mul(unit, F.mul(unit, found.loss)));
  return { ...found, centers, loss, converged: true };
}

/** How many components come before the elbow of a scree plot of these descending variances. */
export function elbow(variances: Row, options?: Digits): number {
  const F = arithmeticOf(options);
  const values = toArray(readData(F, [variances], 1)[0]);
  if (values.some((value, i) => i > 0 && F.less(values[i - 1], value))) {
    throw new InputError("The variances must be in descending order.");
  }
  return uses.elbow(F, values);
}

/** The arithmetic that a model was fitted in. */
function arithmeticIn<T extends number | Decimal>(model: Pca<T>): Arithmetic<T> {
  const sample: number | Decimal = model.components[0][0];
  const digits =
    typeof sample === "number" ? undefined : (sample.constructor as Decimal.Constructor).precision;
  return arithmeticFor(digits) as Arithmetic<T>;
}

/** Each row's squared distance from the subspace that `model` fitted. */
export const anomalyScores = <T extends number | Decimal>(model: Pca<T>, rows: InputRows): T[] =>
  uses.anomalyScores(arithmeticIn(model), model, rows);

/** Hotelling's T² of each row: how far out it lies within that subspace. */
export const tSquared = <T extends number | Decimal>(model: Pca<T>, rows: InputRows): T[] =>
  probabilistic.tSquared(arithmeticIn(model), model, rows);

/** The normal distribution that probabilistic PCA makes of a fitted model. */
export const probabilisticPca = <T extends number | Decimal>(
  model: Pca<T>,
): probabilistic.ProbabilisticPca<T> => probabilistic.probabilisticPca(arithmeticIn(model), model);

export { denoise } from "./uses.js";
