/** A correct PCA of something other than what was asked for. */
import { numbersOf } from "../../core/contract.js";
import type { Options } from "../../core/features.js";
import type { Evidence } from "../../spec/evidence.js";
import { isReadable } from "../../spec/judge.js";
import { Problem } from "../../spec/problem.js";
import { decompositionHolds, mendedBy, type Hypothesis, type Wording } from "./hypothesis.js";

/** What the subject may have analysed instead. */
interface Instead {
  data?: number[][];
  options?: Options;
  centers?: boolean;
}

const meanOf = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

function problemOf({ problem, kept }: Evidence, instead: Instead): Problem | undefined {
  const { request, setting } = problem;
  const { data = request.data, options = request.options, centers = setting.centers } = instead;
  if (data.length < 2 || (!problem.kernel && kept > data.length)) return undefined;
  const { scale, kernel } = options;
  return new Problem(
    { ...request, data, k: kept, options: { scale, kernel } },
    { ...setting, centers },
  );
}

/** Each other problem costs a proof. On a user's larger table only the likeliest is worth it. */
const MOST_CELLS = 250_000;

/** The axes and variances are wrong for this problem and right for one of the others. */
const solvesInstead = (
  id: string,
  others: (evidence: Evidence) => Instead[] | false | undefined,
  wording: Wording,
  mostCells: number = MOST_CELLS,
): Hypothesis => ({
  id,
  explains(failure, laws) {
    const { evidence } = failure;
    if (evidence.n * evidence.d > mostCells) return [];
    const instead = others(evidence);
    const usable = evidence.problem.kind === "missing" ? evidence.kept > 0 : isReadable(failure);
    if (!instead || !usable || decompositionHolds(evidence, laws)) return [];

    // A subject that solves another problem showed no divisor when it was calibrated.
    const either = ["n-1", "n"] as const;
    const solves = (problem: Problem | undefined): boolean =>
      problem?.kind !== "missing" &&
      problem !== undefined &&
      [...new Set([evidence.conventions.divisor, ...either])].some((divisor) =>
        (problem.request.options.scale ? either : either.slice(0, 1)).some((scaleDivisor) =>
          decompositionHolds(evidence, laws, { problem, conventions: { divisor, scaleDivisor } }),
        ),
      );
    return instead.some((each) => solves(problemOf(evidence, each))) ? failure.broken : [];
  },
  wording,
});

const isLinear = ({ problem }: Evidence): boolean => problem.kind === "linear";
const dataOf = ({ problem }: Evidence): number[][] => numbersOf(problem.request.data);
const less = (data: number[][], centre: (row: number[]) => number): number[][] =>
  data.map((row) => row.map((x) => x - centre(row)));

/** Each NaN replaced by a value made from the rest of its column. */
const filledIn = (data: number[][], value: (column: number[]) => number): Instead => ({
  data: data.map((row) =>
    row.map((x, j) =>
      Number.isNaN(x) ? value(data.map((other) => other[j]).filter(Number.isFinite)) : x,
    ),
  ),
});

/** The scores are right for the opposite setting of `whiten`. */
const whitening = (id: string, asked: boolean, wording: Wording): Hypothesis => ({
  id,
  explains(failure, laws) {
    const { problem, kept, bounds } = failure.evidence;
    const { k, options } = problem.request;
    const possible = isReadable(failure) && problem.variance(kept - 1) > bounds.variance;
    if (!possible || problem.kernel || Boolean(options.whiten) !== asked) return [];
    return mendedBy(failure, { problem: problem.asking(k, { ...options, whiten: !asked }) }, laws);
  },
  wording,
});

export const otherProblemHypotheses: Hypothesis[] = [
  solvesInstead(
    "not-centred",
    (evidence) => isLinear(evidence) && evidence.problem.centers && [{ centers: false }],
    {
      cause:
        "The data is not centred: this is the best subspace through the origin, not through the mean.",
      remedy: "Subtract each column's mean first; or declare `centers: false` for a truncated SVD.",
    },
    Infinity,
  ),
  solvesInstead(
    "centred-unasked",
    (evidence) => isLinear(evidence) && !evidence.problem.centers && [{ centers: true }],
    {
      cause: "The data is centred, although the subject declares `centers: false`.",
      remedy: "Leave the mean in, or drop that declaration.",
    },
  ),
  solvesInstead(
    "rows-centred",
    (evidence) =>
      isLinear(evidence) &&
      [false, true].map((centers) => ({ data: less(dataOf(evidence), meanOf), centers })),
    {
      cause: "The rows are centred: each row has its own mean subtracted.",
      remedy: "Take the mean of each column, over the rows, and subtract only that.",
    },
  ),
  solvesInstead(
    "not-centred",
    (evidence) => {
      const data = dataOf(evidence);
      const grandMean = meanOf(data.flat());
      return isLinear(evidence) && [{ data: less(data, () => grandMean), centers: false }];
    },
    {
      cause:
        "The columns are not centred: one mean of all the cells is subtracted from every column.",
      remedy: "Take the mean of each column separately.",
    },
  ),
  solvesInstead(
    "scaled-unasked",
    (evidence) => isLinear(evidence) && !evidence.options.scale && [{ options: { scale: true } }],
    {
      cause: "The columns are scaled unasked: this is the PCA of the correlation matrix.",
      remedy: "Divide by the standard deviations only when `options.scale` is true.",
    },
  ),
  solvesInstead(
    "option-ignored",
    (evidence) => isLinear(evidence) && evidence.options.scale && [{ options: {} }],
    {
      cause: "The option `scale` is ignored: this is the PCA of the unscaled data.",
      remedy: 'Divide each column by its standard deviation, or take "scale" out of `features`.',
    },
  ),
  solvesInstead(
    "rows-dropped",
    (evidence) => {
      const data = dataOf(evidence);
      const { batches = [] } = evidence.options;
      const [first, last] = [batches[0], batches[batches.length - 1]];
      const parts = batches.length > 1 ? [[0, first], [-last], [0, -last]] : [];
      return (
        isLinear(evidence) &&
        [[1], [0, -1], ...parts].map((ends) => ({ data: data.slice(...ends) }))
      );
    },
    {
      cause:
        "Rows are dropped: this is the PCA of the data without its first or last row or batches.",
      remedy: "Check the bounds of the loop over the rows, and that every batch adds to the fit.",
    },
  ),
  solvesInstead(
    "missing-as-number",
    (evidence) =>
      evidence.problem.kind === "missing" &&
      [() => 0, meanOf].map((value) => filledIn(dataOf(evidence), value)),
    {
      cause: "A missing cell is silently read as a number: as 0, or as its column's mean.",
      remedy:
        "Refuse NaN, or drop its row; or declare `limits: { missing: false }` if it imputes by design.",
    },
  ),
  solvesInstead("kernel-not-centred", ({ problem }) => problem.kernel && [{ centers: false }], {
    cause: "The kernel matrix is not centred.",
    remedy: "Subtract its row means and its column means, and add back its grand mean.",
  }),
  whitening("option-ignored", true, {
    cause: "The option `whiten` is ignored: the scores keep their variances.",
    remedy:
      'Divide each column of scores by its standard deviation, or take "whiten" out of `features`.',
  }),
  whitening("whitened-unasked", false, {
    cause: "The scores are whitened unasked: each column has variance 1.",
    remedy: "Return the centred data times the components, unless `options.whiten` is true.",
  }),
];
