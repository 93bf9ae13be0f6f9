/** PCA through the d×d covariance, for n ≥ d. */
import type { InputRows } from "../rows.js";
import { exactCell } from "./cells.js";
import { exact, over, unitTimes, wholePart, type Exact } from "./exact.js";
import { toNumbers, type Fixed } from "./matrix.js";
import { momentsOf } from "./moments.js";
import { rankOf } from "./rank.js";
import { eigensystem } from "./refine.js";
import { shiftOf, spreadsOf, type Covariance, type ProvenPca, type Task } from "./solution.js";
import { finest, scaled, unscaled } from "./weights.js";

/** n·Σ(x − a/n)(y − b/n) = n·Σxy − Σx·Σy + (Σx − a)(Σy − b). One pass loses nothing in integers. */
export function covarianceOf(data: InputRows, task: Task): Covariance {
  const n = BigInt(data.length);
  const { units, sums, products } = momentsOf(data);
  const shifts = sums.map((sum, j) =>
    shiftOf(task, n, sum, () =>
      wholePart(over(exactCell(data[0][j], 0, j), exact(1n, 1n, units[j])), 0, 0),
    ),
  );
  const rests = sums.map((sum, j) => sum - shifts[j]);
  return {
    scatter: products.map((row, j) =>
      row.map((x, k) => n * x - sums[j] * sums[k] + rests[j] * rests[k]),
    ),
    count: n * BigInt(task.divisor),
    units,
    means: shifts.map((shift, j) => exact(shift, n, units[j])),
    aboutMean: sums.map((sum, j) => n * products[j][j] - sum * sum),
  };
}

export const entryOf = ({ scatter, count, units }: Covariance, j: number, k: number): Exact =>
  exact(scatter[j][k], count, unitTimes(units[j], units[k]));

export function solveTall(data: InputRows, task: Task): ProvenPca {
  const covariance = covarianceOf(data, task);
  const { scatter, count, units, means, aboutMean } = covariance;
  const squares = scatter.map((row, j) => row[j]);
  const spreads = spreadsOf(task, squares, (j) => aboutMean[j]);
  const weighting = task.scale ? scaled(squares, spreads) : unscaled(squares, units, count);
  const enclose = (wanted: number): Fixed => {
    const { factors, bits } = weighting.weights(wanted + 1);
    const rows = scatter.map((row, j) => row.map((x, k) => x * factors[j] * factors[k]));
    return { rows, bits: 2 * bits };
  };
  const rank = rankOf(scatter, data.length - (task.center ? 1 : 0));
  const { values, bits, vectors } = eigensystem(finest(enclose, task), rank, () => task.accuracy);
  const components = (wanted: number): Fixed => ({
    ...vectors,
    rows: vectors.rows.slice(0, wanted),
  });
  return {
    columns: means.map((mean, j) => ({
      mean,
      variance: entryOf(covariance, j, j),
      spread: exact(spreads[j], count, unitTimes(units[j], units[j])),
    })),
    rank,
    variances: values.map((value) => weighting.varianceOf(value, bits)),
    totalVariance: weighting.totalVariance,
    components,
    floatComponents: () => toNumbers(components(rank)),
    covariance: () => covariance,
  };
}
