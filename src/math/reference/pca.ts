import type { Decimal } from "decimal.js";
import {
  frobenius,
  roundingLevel,
  scaleRows,
  singularAxes,
  square,
  toArray,
  toArrays,
  type Arithmetic,
} from "../linalg/index.js";
import { demandWhole, divisorFor } from "../../core/options.js";
import { readData, readRows, tooLarge, type InputRows } from "../rows.js";
import { byAls } from "./als.js";
import { alongAxes, whitened } from "./coordinates.js";
import { byCovariance } from "./covariance.js";
import { byDeflation } from "./deflation.js";
import { withLazyScores } from "./lazy-scores.js";
import { withPositivePeak, type Method } from "./method.js";
import {
  arithmeticFor,
  iterationFrom,
  settingsFrom,
  type MethodName,
  type PcaOptions,
  type PcaSettings,
} from "./options.js";
import { byRandomizedSvd } from "./randomized.js";
import { standardize } from "./standardize.js";

/** A fitted PCA. `T` is `number`, or `Decimal` with `digits`. */
export interface Pca<T = number> {
  /** k orthonormal axes, one a row. The largest entry of each is positive. */
  components: T[][];
  variances: T[];
  singularValues: T[];
  /** Shares of the total variance, kept or not; zeros if there is none. */
  varianceRatios: T[];
  /** Zeros without centring. */
  mean: T[];
  /** Ones without scaling, and for a constant column. */
  scale: T[];
  /** The data in the coordinates of the components. Computed when first read. */
  readonly scores: T[][];
  /** From iterative methods, which throw a ConvergenceError rather than return unconverged. */
  converged?: true;
  iterations?: number;
  /** The scores of other rows, under the mean and scale of the fitted data. */
  transform(rows: InputRows<T>): T[][];
  /** The rows, in the original units, that these scores stand for. */
  inverseTransform(scores: InputRows<T>): T[][];
}

const methods: Record<MethodName, Method> = {
  svd: singularAxes,
  covariance: byCovariance,
  als: byAls,
  deflation: byDeflation,
  randomized: byRandomizedSvd,
};

/** Principal component analysis of n rows (observations) of d cells (features). */
export function pca(data: InputRows, options?: PcaOptions & { digits?: undefined }): Pca<number>;
export function pca(data: InputRows, options: PcaOptions & { digits: number }): Pca<Decimal>;
export function pca(data: InputRows, options?: PcaOptions): Pca<number> | Pca<Decimal>;
export function pca(data: InputRows, options: PcaOptions = {}): Pca<number | Decimal> {
  const settings = settingsFrom(options);
  return fit(arithmeticFor(settings.digits), data, settings);
}

/** The same in an arithmetic of the caller's choice, for code that is generic itself. */
export const pcaIn = <T>(
  F: Arithmetic<T>,
  data: InputRows<T>,
  options: Omit<PcaOptions, "digits"> = {},
): Pca<T> => fit(F, data, settingsFrom(options));

function fit<T>(F: Arithmetic<T>, data: InputRows<T>, settings: PcaSettings): Pca<T> {
  const X = readData(F, data);
  const [n, d] = [X.length, X[0].length];
  const { center, scale, whiten, method, varianceTarget, k: most = Math.min(n, d) } = settings;
  demandWhole(`For ${n}×${d} data, k`, most, 1, Math.min(n, d));
  const divisor = F.from(divisorFor(settings.divisor, n));
  const varianceOf = (length: T): T => F.mul(length, F.div(length, divisor));

  // 1. Centre and scale.
  const standardization = standardize(F, X, { center, scale, divisor });
  const size = frobenius(F, X);
  if (!F.isFinite(varianceOf(size))) throw tooLarge("The variance");

  // 2. Find X ≈ UΣVᵀ, in a unit in which no square overflows or vanishes.
  const unit = F.magnitude(size);
  scaleRows(F, F.div(F.one, unit), X);
  const { sigma, Vt, iterations } = methods[method](F, X, most, iterationFrom(F, settings));
  const lengths = sigma.map((value) => F.mul(unit, value));

  // 3. Keep k axes. The share of each in the total variance is σ² / ‖X‖².
  const ratios = lengths.map((length) =>
    F.isZero(size) ? F.zero : square(F, F.div(length, size)),
  );
  const k = varianceTarget === undefined ? most : fewestReaching(F, ratios, varianceTarget);
  const singularValues = lengths.slice(0, k);
  const V = Vt.slice(0, k).map((axis) => withPositivePeak(F, axis));

  // 4. Give rows their coordinates. Whitening must not blow up a σ that may be all rounding.
  const rounding = method === "covariance" ? F.sqrt(roundingLevel(F, X)) : roundingLevel(F, X);
  const deviationOf = (length: T): T =>
    F.less(F.mul(rounding, size), length) ? F.div(length, F.sqrt(divisor)) : F.zero;
  const { encode, decode } = whiten
    ? whitened(F, V, singularValues.map(deviationOf))
    : alongAxes(F, V);

  const model: Omit<Pca<T>, "scores"> = {
    components: toArrays(V),
    variances: singularValues.map(varianceOf),
    singularValues,
    varianceRatios: ratios.slice(0, k),
    mean: toArray(standardization.mean),
    scale: toArray(standardization.scale),
    transform: (rows) => toArrays(encode(standardization.apply(readRows(F, rows, d)))),
    inverseTransform: (scores) => toArrays(standardization.undo(decode(readRows(F, scores, k)))),
    ...(iterations !== undefined && { converged: true, iterations }),
  };
  return withLazyScores(model, () => {
    scaleRows(F, unit, X);
    return toArrays(encode(X));
  });
}

/** How many leading shares add up to `target`. One will do where there is no variance. */
function fewestReaching<T>(F: Arithmetic<T>, ratios: T[], target: number): number {
  let [k, explained] = [1, ratios[0]];
  while (k < ratios.length && !F.isZero(ratios[k]) && F.less(explained, F.from(target))) {
    explained = F.add(explained, ratios[k++]);
  }
  return k;
}
