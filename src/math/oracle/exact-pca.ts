import type { Decimal } from "decimal.js";
import { InputError } from "../../core/errors.js";
import { DIVISOR, divisorFor, flag, optionsOf, whole, type InputOf } from "../../core/options.js";
import { decimal } from "../linalg/index.js";
import { demandDataShape, type InputRows } from "../rows.js";
import { runsOf } from "./certificate.js";
import { toDecimal, type Exact } from "./exact.js";
import { toDecimalAxes } from "./matrix.js";
import { accuracyFor, solve } from "./solve.js";

const OPTIONS = optionsOf({
  /** Every error is below 10^−digits: of the figure's own size, or of a component's length. Default: 50. */
  digits: whole(1, 10_000).default(50),
  /** Subtract each column's mean. Default: true. */
  center: flag.default(true),
  /** Divide each column by its standard deviation (about zero, without centring). */
  scale: flag.default(false),
  /** Of variances and standard deviations alike. Default: "n-1". */
  divisor: DIVISOR.default("n-1"),
});
export type ExactPcaOptions = InputOf<typeof OPTIONS>;

/** A PCA with proven errors. Its figures carry one guard digit beyond those asked for. */
export interface ExactPca {
  /** Zeros without centring. */
  mean: Decimal[];
  /** Ones without scaling, and for a constant column. */
  scale: Decimal[];
  /** All min(n, d) of them, descending. A variance is 0 only if it is exactly zero. */
  variances: Decimal[];
  totalVariance: Decimal;
  /** One row for each variance, null axes included. The largest entry of each is positive. */
  components: Decimal[][];
  /** How many variances are not zero. */
  rank: number;
  /** The indices of each group of equal variances. Any basis of a group's span is as right. */
  ties: number[][];
  /** No figure is further than its bound from the truth. Computed when first read. */
  readonly bounds: ErrorBounds;
}

export interface ErrorBounds {
  mean: Decimal[];
  scale: Decimal[];
  variances: Decimal[];
  totalVariance: Decimal;
  /**
   * For every entry of that component, against a true eigenvector. Within `ties` it is against an
   * orthonormal basis of the group's span: variances that differ past `digits` may be mixed.
   */
  components: Decimal[];
}

/** The work grows with the cube of min(n, d). */
export const MOST_EXACT_COMPONENTS = 1000;

/** A number means its exact binary value, a string or a Decimal its exact decimal value. */
export function exactPca(data: InputRows, options: ExactPcaOptions = {}): ExactPca {
  const { digits, center, scale, divisor } = OPTIONS.parse(options);
  demandDataShape(data);
  const [n, d] = [data.length, data[0].length];
  if (Math.min(n, d) > MOST_EXACT_COMPONENTS) {
    throw new InputError(
      `An exact PCA takes at most ${MOST_EXACT_COMPONENTS} rows or at most that many columns, not ${n}×${d}.`,
    );
  }

  const kept = digits + 1;
  const accuracy = accuracyFor(kept);
  const solved = solve(data, { center, scale, divisor: divisorFor(divisor, n), accuracy });

  const F = decimal(kept);
  const round = (x: Exact): Decimal => toDecimal(x, kept);
  const variances = solved.variances.map(round);
  const figures = {
    mean: solved.columns.map(({ mean }) => round(mean)),
    scale: scale ? solved.scales.map(round) : solved.scales.map(() => F.one),
    variances,
    totalVariance: round(solved.totalVariance),
  };
  // The proof allows a quarter of a unit in the last place, and rounding adds half of one.
  const units: Record<number, Decimal> = {};
  const tenTo = (exponent: number): Decimal => (units[-exponent] ??= F.from(`1e${exponent}`));
  const lastPlace = (x: Decimal): Decimal => (x.isZero() ? F.zero : tenTo(x.e - digits));
  let bounds: ErrorBounds | undefined;
  return {
    ...figures,
    components: toDecimalAxes(solved.components(variances.length), kept),
    rank: solved.rank,
    ties: runsOf([...variances.keys()], (i, j) => variances[i].eq(variances[j])).filter(
      (group) => group.length > 1,
    ),
    get bounds() {
      return (bounds ??= {
        mean: figures.mean.map(lastPlace),
        scale: figures.scale.map(lastPlace),
        variances: variances.map(lastPlace),
        totalVariance: lastPlace(figures.totalVariance),
        components: variances.map(() => tenTo(-kept)),
      });
    },
  };
}
