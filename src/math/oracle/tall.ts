/** PCA through the d×d covariance, for n ≥ d. */
import type { InputRows } from "../rows.js";
import { exact, unitTimes, type Exact } from "./exact.js";
import { toNumbers, type Fixed } from "./matrix.js";
import { momentsOf } from "./moments.js";
import { rankOf } from "./rank.js";
import { eigensystem } from "./refine.js";
import type { Covariance, ProvenPca, Task } from "./solution.js";
import { finest, scaled, unscaled } from "./weights.js";

/** The one-pass formula n·Σxy − Σx·Σy, which loses nothing in integers. */
export function covarianceOf(data: InputRows, { center, divisor }: Task): Covariance {
  const n = BigInt(data.length);
  const { units, sums, products } = momentsOf(data);
  const shifts = center ? sums : sums.map(() => 0n);
  return {
    scatter: products.map((row, j) => row.map((x, k) => n * x - shifts[j] * shifts[k])),
    count: n * BigInt(divisor),
    units,
    means: shifts.map((shift, j) => exact(shift, n, units[j])),
  };
}

export const entryOf = ({ scatter, count, units }: Covariance, j: number, k: number): Exact =>
  exact(scatter[j][k], count, unitTimes(units[j], units[k]));

export function solveTall(data: InputRows, task: Task): ProvenPca {
  const covariance = covarianceOf(data, task);
  const { scatter, count, units, means } = covariance;
  const squares = scatter.map((row, j) => row[j]);
  const weighting = task.scale ? scaled(squares) : unscaled(squares, units, count);
  const enclose = (wanted: number): Fixed => {
    const { factors, bits } = weighting.weights(wanted + 1);
    const rows = scatter.map((row, j) => row.map((x, k) => x * factors[j] * factors[k]));
    return { rows, bits: 2 * bits };
  };
  const rank = rankOf(scatter, data.length - Number(task.center));
  const { values, bits, vectors } = eigensystem(finest(enclose, task), rank, () => task.accuracy);
  const components = (wanted: number): Fixed => ({
    ...vectors,
    rows: vectors.rows.slice(0, wanted),
  });
  return {
    columns: means.map((mean, j) => ({ mean, variance: entryOf(covariance, j, j) })),
    rank,
    variances: values.map((value) => weighting.varianceOf(value, bits)),
    totalVariance: weighting.totalVariance,
    components,
    floatComponents: () => toNumbers(components(rank)),
    covariance: () => covariance,
  };
}
