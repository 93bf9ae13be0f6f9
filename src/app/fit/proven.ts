/** A fit to proven digits. Scores follow from the proven axes, with guard digits. */
import type { Decimal } from "decimal.js";
import type { Cell } from "../../core/contract.js";
import { decimal } from "../../math/linalg/index.js";
import { exactPca } from "../../math/oracle/exact-pca.js";
import { centerColumns, scaleColumns } from "../../math/reference/standardize.js";
import type { Axes, FitOptions } from "./fit.js";

/** Roots, ratios and sums of up to 1,000 proven figures lose fewer digits than this. */
const GUARD_DIGITS = 8;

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
    scores() {
      // Centring cancels the digits that a column's cells have in common.
      const G = decimal(digits + GUARD_DIGITS + longestCell(data));
      const X = G.matrix(data);
      centerColumns(G, X);
      if (scale) scaleColumns(G, X, divisor);
      const scores = F.dots(X, F.matrix(components));
      return scores.map((row) => Array.from(row, (x) => x.toNearest(scorePlace).toString()));
    },
  };
}

/** In digits, where a double counts for the 17 that tell it from its neighbours. */
const longestCell = (data: Cell[][]): number =>
  data.flat().reduce<number>((most, x) => Math.max(most, String(x).length), 17);
