/** What people do with a fitted PCA. */
import { argMax, difference, type Arithmetic } from "../linalg/index.js";
import { readRows, type InputRows } from "../rows.js";
import type { Pca } from "./model.js";

/**
 * How many components come before the elbow of a scree plot: the point that lies farthest below
 * the straight line from the first variance to the last. The elbow itself begins the flat part.
 */
export function elbow<T>(F: Arithmetic<T>, variances: T[]): number {
  const last = variances.length - 1;
  if (last < 2) return 1;
  const slope = F.div(F.sub(variances[last], variances[0]), F.from(last));
  // The height of the line over each point, but for the constant λ₁.
  const depths = variances.map((variance, i) => F.sub(F.mul(slope, F.from(i)), variance));
  return Math.max(1, argMax(F, depths));
}

/** Each row moved to the closest point of the fitted subspace. Noise across it is gone. */
export const denoise = <T>(model: Pca<T>, rows: InputRows<T>): T[][] =>
  model.inverseTransform(model.transform(rows));

/**
 * Each row's reconstruction loss: its squared distance from the fitted subspace, in the scaled
 * units if the model scales. A row that breaks the pattern of the data has a large one.
 */
export function anomalyScores<T>(F: Arithmetic<T>, model: Pca<T>, rows: InputRows<T>): T[] {
  const scale = F.vector(model.scale);
  const X = readRows(F, rows);
  return denoise(model, rows).map((rebuilt, i) => {
    const residual = difference(F, X[i], F.vector(rebuilt));
    F.divideEach(residual, scale);
    return F.dot(residual, residual);
  });
}
