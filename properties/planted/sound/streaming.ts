/** Correct PCAs that see the rows one at a time, or one batch at a time. */
import {
  centre,
  columnMeans,
  divideColumns,
  fill,
  minus,
  plus,
  scatterMatrix,
  split,
  times,
} from "../pipeline/arrays.js";
import { singularAxes, type Axis } from "../pipeline/axes.js";
import type { Known } from "../pipeline/pca.js";

/** Welford's update, one row at a time: S ← S + (i/(i + 1))·δδᵀ, where δ = x − mean so far. */
export function welford(rows: number[][]): { mean: number[]; S: number[][] } {
  let mean = rows[0];
  const updates = rows.map((row, i) => {
    const delta = minus(row, mean);
    mean = plus(mean, times(delta, 1 / (i + 1)));
    return times(delta, Math.sqrt(i / (i + 1)));
  });
  return { mean, S: scatterMatrix(updates) };
}

/**
 * Keeps only k axes between batches. Each batch is stacked with them, as rows σ·v, and with one
 * row that accounts for the move of the mean.
 */
export function incrementalAxes({ rows, scale, options, request, d }: Known): Axis[] {
  let [axes, mean, seen]: [Axis[], number[], number] = [[], fill(d, () => 0), 0];
  for (const batch of split(rows, options.batches)) {
    const batchMean = columnMeans(batch);
    const move = minus(batchMean, mean);
    const share = batch.length / (seen + batch.length);
    const fresh = [...centre(batch, batchMean), times(move, Math.sqrt(seen * share))];
    const earlier = axes.map(({ direction, scatter }) => times(direction, Math.sqrt(scatter)));
    axes = singularAxes([...earlier, ...divideColumns(fresh, scale)]).slice(0, request.k);
    mean = plus(mean, times(move, share));
    seen += batch.length;
  }
  return axes;
}
