import type { Decimal } from "decimal.js";
import { refuse, whole } from "../../core/options.js";
import { multiply, quotientOrZero, square, type Arithmetic, type Rows } from "../linalg/index.js";
import { readData, type InputRows } from "../rows.js";
import { decompose } from "./decompose.js";
import { modelOf, type Pca } from "./model.js";
import { arithmeticFor, pcaSettings, type PcaOptions, type PcaSettings } from "./options.js";
import { centerColumns, centerOn, scaleColumns, unchanged, whiten } from "./standardize.js";
import { rowWeights } from "./weights.js";

/** The principal components of X, which has n rows (observations) and d columns (features). */
function principalComponents<T>(F: Arithmetic<T>, X: Rows<T>, settings: PcaSettings) {
  const weights = rowWeights(
    F,
    X.length,
    settings.weights && F.vector(settings.weights),
    settings.divisor,
  );
  const { divisor } = weights; // n − 1 by default

  // 1. Centre: subtract from each column of X its mean, or the one that is given.
  let centring = unchanged<T>();
  if (settings.mean) centring = centerOn(F, X, F.vector(settings.mean));
  else if (settings.center) centring = centerColumns(F, X, weights.mean);

  // 2. Scale: divide each column of X by its standard deviation.
  const scaling = settings.scale ? scaleColumns(F, X, weights) : unchanged<T>();

  // 3. Decompose: X = UΣVᵀ. The rows of Vᵀ are the principal axes. The variance along one is
  //    σ²/(n − 1), and its share of the total variance is σ²/‖X‖².
  const { sigma, Vt, norm, rank, iterations } = decompose(F, weights.weigh(X), divisor, settings);
  const variances = sigma.map((σ) => F.mul(σ, F.div(σ, divisor)));
  const total = F.mul(norm, F.div(norm, divisor));
  const ratios = sigma.map((σ) => square(F, quotientOrZero(F, σ, norm)));

  // 4. Keep the first k axes, the rows of Vₖᵀ.
  const k = settings.k ?? fewestExplaining(F, ratios, settings.varianceTarget);
  const axes = Vt.slice(0, k);

  // 5. Project: rows Y have the scores Z = YVₖ, and Y ≈ ZVₖᵀ. Whitening gives scores variance 1.
  const whitening = settings.whiten ? whiten(F, sigma.slice(0, k), rank, divisor) : unchanged<T>();
  const project = (Y: Rows<T>) => whitening.apply(F.dots(Y, axes));
  const reconstruct = (Z: Rows<T>) => multiply(F, whitening.undo(Z), axes);

  return {
    centring,
    scaling,
    axes,
    sigma,
    variances,
    total,
    ratios,
    iterations,
    project,
    reconstruct,
  };
}

export type PrincipalComponents<T> = ReturnType<typeof principalComponents<T>>;

/** The fewest leading shares that add up to `target`. Without a target, all are kept. */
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
  const { weights, mean } = settings;
  if (weights && weights.length !== n)
    refuse("The number of weights", `${n}, one for each row`, weights.length);
  if (mean && mean.length !== d) refuse("The length of mean", `${d}, that of a row`, mean.length);
  return modelOf(F, X, principalComponents(F, X, settings));
}
