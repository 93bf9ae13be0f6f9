import type { Decimal } from "decimal.js";
import { divisorFor, whole } from "../../core/options.js";
import { multiply, quotientOrZero, square, type Arithmetic, type Rows } from "../linalg/index.js";
import { readData, type InputRows } from "../rows.js";
import { decompose } from "./decompose.js";
import { modelOf, type Pca, type PrincipalComponents } from "./model.js";
import { arithmeticFor, pcaSettings, type PcaOptions, type PcaSettings } from "./options.js";
import {
  centerColumns,
  divideColumns,
  scaleColumns,
  unchanged,
  type ColumnMap,
} from "./standardize.js";

/** The principal components of X, which has n rows (observations) and d columns (features). */
function principalComponents<T>(
  F: Arithmetic<T>,
  X: Rows<T>,
  settings: PcaSettings,
): PrincipalComponents<T> {
  const divisor = F.from(divisorFor(settings.divisor, X.length)); // n − 1 by default

  // 1. Centre: subtract from each column of X its mean.
  const centring = settings.center ? centerColumns(F, X) : unchanged<T>();

  // 2. Scale: divide each column of X by its standard deviation.
  const scaling = settings.scale ? scaleColumns(F, X, divisor) : unchanged<T>();

  // 3. Decompose: X = UΣVᵀ. Each row of Vᵀ is an axis, with variance σ²/(n − 1) and share σ²/‖X‖².
  const { sigma, Vt, norm, rank, iterations } = decompose(F, X, settings);
  const variances = sigma.map((s) => F.mul(s, F.div(s, divisor)));
  const ratios = sigma.map((s) => square(F, quotientOrZero(F, s, norm)));

  // 4. Keep the first k axes.
  const k = settings.k ?? fewestExplaining(F, ratios, settings.varianceTarget);
  const Vk = Vt.slice(0, k);

  // 5. Project: the scores are Z = XV, and X ≈ ZVᵀ. Whitening gives each score variance 1.
  const whitening = settings.whiten ? whiten(F, sigma.slice(0, k), rank, divisor) : unchanged<T>();
  const project = (Y: Rows<T>): Rows<T> => whitening.apply(F.dots(Y, Vk));
  const reconstruct = (Z: Rows<T>): Rows<T> => multiply(F, whitening.undo(Z), Vk);

  return { centring, scaling, Vk, sigma, variances, ratios, iterations, project, reconstruct };
}

/** Divides each score by its standard deviation. Past the rank that is rounding, and scores are 0. */
function whiten<T>(F: Arithmetic<T>, sigma: T[], rank: number, divisor: T): ColumnMap<T> {
  const deviations = sigma.map((s, i) => (i < rank ? F.div(s, F.sqrt(divisor)) : F.zero));
  return divideColumns(F, deviations);
}

/** How many leading shares add up to `target`: all without one, and 1 if there is no variance. */
function fewestExplaining<T>(F: Arithmetic<T>, ratios: T[], target: number | undefined): number {
  if (target === undefined) return ratios.length;
  let [k, explained] = [1, ratios[0]];
  while (k < ratios.length && !F.isZero(ratios[k]) && F.less(explained, F.from(target))) {
    explained = F.add(explained, ratios[k++]);
  }
  return k;
}

/** Principal component analysis of n rows (observations) of d cells (features). */
export function pca(data: InputRows, options?: PcaOptions & { digits?: undefined }): Pca<number>;
export function pca(data: InputRows, options: PcaOptions & { digits: number }): Pca<Decimal>;
export function pca(data: InputRows, options?: PcaOptions): Pca<number> | Pca<Decimal>;
export function pca(data: InputRows, options?: PcaOptions): Pca<number | Decimal> {
  return pcaIn(arithmeticFor(options?.digits), data, options);
}

/** The same in an arithmetic of the caller's choice, for code that is generic itself. */
export function pcaIn<T>(
  F: Arithmetic<T>,
  data: InputRows<T>,
  options: Omit<PcaOptions, "digits"> = {},
): Pca<T> {
  const settings = pcaSettings(options);
  const X = readData(F, data);
  const [n, d] = [X.length, X[0].length];
  if (settings.k) whole(1, Math.min(n, d)).parse(settings.k, `For ${n}×${d} data, k`);
  return modelOf(F, X, principalComponents(F, X, settings));
}
