/** The SVD that a PCA needs, by the chosen method and safe from overflow. */
import { rescaled, roundingLevel, singularAxes } from "../linalg/index.js";
import type { Arithmetic, Rows } from "../linalg/index.js";
import { finite } from "../rows.js";
import { byAls } from "./als.js";
import { byCovariance } from "./covariance.js";
import { byDeflation } from "./deflation.js";
import { iterationFrom, withPositivePeak, type Method, type TruncatedSvd } from "./method.js";
import type { MethodName, PcaSettings } from "./options.js";
import { byRandomizedSvd } from "./randomized.js";

const methods: Record<MethodName, Method> = {
  svd: singularAxes,
  covariance: byCovariance,
  als: byAls,
  deflation: byDeflation,
  randomized: byRandomizedSvd,
};

/**
 * The first k terms of X = UΣVᵀ, or all of them without k. `norm` is ‖X‖_F, and `rank` counts the
 * singular values found that are more than rounding.
 */
export function decompose<T>(
  F: Arithmetic<T>,
  X: Rows<T>,
  divisor: T,
  settings: PcaSettings,
): TruncatedSvd<T> & { norm: T; rank: number } {
  const { method, k = Math.min(X.length, X[0].length) } = settings;
  const norm = F.frobenius(X);
  finite(F, "The variance", F.mul(norm, F.div(norm, divisor)));

  // A method squares cells. If they are huge or tiny, it gets a copy of X in a better unit.
  const isModerate = Math.abs(Math.log10(F.toNumber(norm))) < 10;
  const { unit, B } = isModerate ? { unit: F.one, B: X } : rescaled(F, X);
  const found = methods[method](F, B, k, iterationFrom(settings));
  const sigma = found.sigma.map((σ) => F.mul(unit, σ));
  const Vt = found.Vt.map((v) => withPositivePeak(F, v));

  // The covariance method finds σ² to within rounding, and so σ only to within the root of that.
  const level = method === "covariance" ? F.sqrt(roundingLevel(F, X)) : roundingLevel(F, X);
  const rank = sigma.filter((σ) => F.less(F.mul(level, norm), σ)).length;
  return { sigma, Vt, norm, rank, iterations: found.iterations };
}
