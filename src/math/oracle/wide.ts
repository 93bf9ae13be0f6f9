/**
 * PCA through the n×n matrix ZZᵀ of the standardised data Z, for n < d. It has the covariance's
 * non-zero eigenvalues, and its eigenvector u gives the component Zᵀu/√λ.
 */
import type { InputRows } from "../rows.js";
import { columnsOf } from "./cells.js";
import { exact, unitTimes } from "./exact.js";
import { bitsToCount, dot, shifted, squareRoot, sum } from "./integers.js";
import { transpose, withBits, type Fixed } from "./matrix.js";
import { withNullAxes } from "./null-axes.js";
import { gram, roundedProduct, timesTransposed } from "./products.js";
import { rankOf } from "./rank.js";
import { eigensystem } from "./refine.js";
import { shiftOf, spreadsOf, type ProvenPca, type Task } from "./solution.js";
import { covarianceOf } from "./tall.js";
import { finest, scaled, unscaled } from "./weights.js";

export function solveWide(data: InputRows, task: Task): ProvenPca {
  const [n, d] = [data.length, data[0].length];
  const size = BigInt(n);
  const columns = columnsOf(data);
  const units = columns.map(({ unit }) => unit);
  const shifts = columns.map(({ counts }) => shiftOf(task, size, sum(counts), () => counts[0]));
  const centred = columns.map(({ counts }, j) => counts.map((x) => size * x - shifts[j]));
  const squares = centred.map((column) => dot(column, column));
  const count = size * size * BigInt(task.divisor);
  const aboutMean = (j: number): bigint => squares[j] - sum(centred[j]) ** 2n / size;
  const spreads = spreadsOf(task, squares, aboutMean);
  const weighting = task.scale ? scaled(squares, spreads) : unscaled(squares, units, count);

  /** Zᵀ to within 2^−(wanted+2), which puts ZZᵀ within 2^−wanted. */
  const enclose = (wanted: number): { transposed: Fixed; matrix: Fixed } => {
    const { factors, bits } = weighting.weights(wanted + 3);
    const kept = Math.min(bits, wanted + 3 + Math.ceil(bitsToCount(n * d) / 2));
    const dropped = BigInt(bits - kept);
    const rows = centred.map((column, j) => column.map((x) => (x * factors[j]) >> dropped));
    return {
      transposed: { rows, bits: kept },
      matrix: { rows: gram(transpose(rows)), bits: 2 * kept },
    };
  };
  const enclosure = finest(enclose, task);

  // Weights do not change the rank, and a few columns usually show that it is full.
  const full = n - (task.center ? 1 : 0);
  let rank = rankOf(gram(transpose(centred.slice(0, n + 8))), full);
  if (rank < full && d > n + 8) rank = rankOf(gram(transpose(centred)), full);

  // Null axes inherit the errors of all the others, and Zᵀu/√λ magnifies those of u by 1/√λ.
  const fine = task.accuracy + bitsToCount(n) + 4;
  const { values, bits, vectors, accuracy } = eigensystem(
    (wanted) => enclosure(wanted).matrix,
    rank,
    (depth) => fine + 3 + Math.ceil(depth / 2),
  );

  const kept = accuracy + bitsToCount(n);
  const { transposed } = enclosure(accuracy);
  /** Each u/√λ. */
  const mixtures = {
    rows: withBits(vectors, kept)
      .rows.slice(0, rank)
      .map((u, i) => {
        const root = squareRoot(shifted(values[i], bits));
        return u.map((x) => shifted(x, bits) / root);
      }),
    bits: kept,
  };

  return {
    columns: units.map((unit, j) => ({
      mean: exact(shifts[j], size, unit),
      variance: exact(squares[j], count, unitTimes(unit, unit)),
      spread: exact(spreads[j], count, unitTimes(unit, unit)),
    })),
    rank,
    variances: values.map((value) => weighting.varianceOf(value, bits)),
    totalVariance: weighting.totalVariance,
    components: (wanted) => {
      const axes = timesTransposed(mixtures, transposed);
      return wanted > rank ? withNullAxes(axes, wanted, d, fine) : axes;
    },
    floatComponents: () => roundedProduct(mixtures, transposed, task.accuracy),
    covariance: () => covarianceOf(data, task),
  };
}
