/** The reference PCA as a subject. It needs nothing from Node, so it also runs in a browser. */
import type { Decimal } from "decimal.js";
import type { Cell, Description, Reply, Request, Subject } from "../../core/contract.js";
import { kernelPca, probabilisticPca, tSquared } from "../../math/reference/library.js";
import type { Pca } from "../../math/reference/model.js";
import { arithmeticFor, type PcaOptions } from "../../math/reference/options.js";
import { pca } from "../../math/reference/pca.js";
import { MOST_MODEL_COLUMNS } from "../../core/fields.js";

export type ReferenceOptions = Pick<PcaOptions, "method" | "digits"> & Partial<Description>;

type Figure = number | Decimal;

/** A model without variance in some direction has no density. */
function modelFields(model: Pca<Figure>, newData: Cell[][]): Reply<Figure> {
  const { noiseVariance, covariance, precision, logLikelihood } = probabilisticPca(model);
  if (model.mean.length > MOST_MODEL_COLUMNS) return { noiseVariance };
  const fields = { noiseVariance, modelCovariance: covariance() };
  try {
    return { ...fields, modelPrecision: precision(), logLikelihood: logLikelihood(newData) };
  } catch {
    return fields;
  }
}

function fit({ data, k, newData, options }: Request, how: PcaOptions): Reply<Figure> {
  const {
    kernel,
    scale,
    whiten,
    varianceTarget,
    mean,
    weights,
    center = mean ? true : how.center,
  } = options;
  if (kernel) {
    const model = kernelPca(data, { kernel, k, divisor: how.divisor, digits: how.digits });
    return { ...model, newScores: model.transform(newData) };
  }
  const model = pca(data, {
    k,
    scale,
    whiten,
    varianceTarget,
    mean,
    weights,
    ...how,
    center,
  }) as Pca<Figure>;
  const newScores = model.transform(newData);
  const F = arithmeticFor(how.digits);
  const stretched = (axis: Figure[], j: number): Figure[] =>
    axis.map((x) => F.mul(x, F.sqrt(model.variances[j])));
  return {
    ...model,
    loadings: model.components.map(stretched),
    newScores,
    reconstruction: model.inverseTransform(newScores),
    fitScores: model.scores,
    tSquared: tSquared(model, data),
    ...modelFields(model, newData),
  };
}

/** The reference by `method` and at `digits`, doing what the rest of the options declare. */
export function referenceSubject(options: ReferenceOptions = {}): Subject<Cell> {
  const { method, digits, ...description } = options;
  const { centers: center, divisor } = description;
  // An iteration stops on a residual relative to ‖X‖, which can be √d times the largest σ.
  const tolerance = description.tolerance ? description.tolerance / 100 : undefined;
  return {
    name: "reference",
    precision: digits === undefined ? "float64" : { digits },
    features: ["scale", "whiten", "varianceTarget", "center", "mean", "weights"],
    ...description,
    // Decimals travel as their strings.
    fit: (request) => fit(request, { method, digits, center, divisor, tolerance }) as Reply,
  };
}

export const svd = referenceSubject();

export const covariance = referenceSubject({ name: "reference:covariance", method: "covariance" });

export const als = referenceSubject({
  name: "reference:als",
  method: "als",
  tolerance: 1e-8,
  limits: { minGap: 0.05 },
});

export const decimal = referenceSubject({
  name: "reference:decimal",
  digits: 50,
  limits: { maxRows: 40, maxColumns: 8 },
});

export const kernel = referenceSubject({
  name: "reference:kernel",
  features: ["kernel"],
  kernelOnly: true,
});
