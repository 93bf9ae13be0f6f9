/** A fit to proven digits. Scores follow from the proven axes, with guard digits. */
import type { Decimal } from "decimal.js";
import type { Cell } from "../../core/contract.js";
import { decimal } from "../../math/linalg/index.js";
import { exactPca } from "../../math/oracle/exact-pca.js";
import type { Axes, FitOptions } from "./fit.js";

/** Roots, ratios and sums of up to 1,000 proven figures lose fewer digits than this. */
const GUARD_DIGITS = 8;
/** A sum over millions of rows loses fewer than this. */
const SUM_DIGITS = 10;

export function provenAxes(data: Cell[][], options: FitOptions & { digits: number }): Axes {
  const { digits, variance, scale = false } = options;
  const truth = exactPca(data, { digits: digits + GUARD_DIGITS, scale });
  const F = decimal(digits + GUARD_DIGITS);
  const divisor = F.from(data.length - 1);

  const all = truth.variances.map((lambda) => F.from(lambda));
  const shareOf = (part: Decimal): Decimal =>
    part.isZero() ? part : part.div(truth.totalVariance);
  let explained = F.zero;
  const cumulative = all.map((lambda) => shareOf((explained = explained.plus(lambda))));
  // Rounded first, so that a share of exactly 0.8 reaches a target of 0.8.
  const reaches = (share: Decimal): boolean => share.toSD(digits + 4).gte(String(variance));
  const k = variance ? Math.max(1, cumulative.findIndex(reaches) + 1) : options.k;
  const [variances, components] = [all.slice(0, k), truth.components.slice(0, k)];

  const significant = (x: Decimal): string => (x.isZero() ? "0" : x.toPrecision(digits));
  // A score is known to so many digits of the data's spread, not of its own size.
  const scorePlace = `1e${all[0].sqrt().e + 1 - digits}`;
  return {
    components: components.map((axis) => axis.map((x) => x.toDP(digits).toFixed(digits))),
    variances: variances.map(significant),
    singularValues: variances.map((lambda) => significant(lambda.times(divisor).sqrt())),
    varianceRatios: variances.map((lambda) => significant(shareOf(lambda))),
    mean: truth.mean.map(significant),
    scale: truth.scale.map(significant),
    standardDeviations: variances.map((lambda) => significant(lambda.sqrt())),
    cumulativeRatios: cumulative.slice(0, k).map(significant),
    *scores() {
      // Taking the first row from each cancels, exactly, the digits that a column's cells share.
      const G = decimal(digits + GUARD_DIGITS + SUM_DIGITS);
      const origin = data[0].map((x) => G.from(x));
      const shifted = (row: Cell[]): Decimal[] => row.map((x, j) => G.from(x).minus(origin[j]));
      const rest = data
        .reduce(
          (sums, row) => shifted(row).map((x, j) => x.plus(sums[j])),
          origin.map(() => G.zero),
        )
        .map((sum) => sum.div(data.length));
      const V = F.matrix(components);
      for (const row of data) {
        const centred = shifted(row).map((x, j) => x.minus(rest[j]));
        const z = F.vector(scale ? centred.map((x, j) => x.div(truth.scale[j])) : centred);
        yield V.map((axis) => F.dot(axis, z).toNearest(scorePlace).toString());
      }
    },
  };
}
