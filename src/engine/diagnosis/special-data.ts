/** Causes that show in what the failing data has in common, each confirmed by taking that away. */
import { octaveOf, powerOfTwo } from "../../math/linalg/portable.js";
import type { Evidence } from "../../spec/evidence.js";
import type { Judgement } from "../../spec/judge.js";
import { seededRandom } from "../../math/linalg/random.js";
import { cured, where, withCells, type Hypothesis, type Wording } from "./hypothesis.js";

/** The largest and the least standard deviation that matter, in the data's own units. */
function spreads({ problem, kept }: Evidence): { most: number; least: number } {
  const { truth, request, λ } = problem;
  const all = request.options.scale
    ? truth.scale.filter((_, j) => !truth.constant[j]).map(Number)
    : λ.first(Math.max(kept, problem.k)).toNumbers()[0].map(Math.sqrt);
  const positive = all.filter((spread) => spread > 0);
  return { most: Math.max(...positive), least: Math.min(...positive) };
}

const isWhole = ({ problem }: Evidence): boolean =>
  problem.rows.every((row) => row.every((x) => Number.isSafeInteger(+x)));

/**
 * Multiplying by a power of two changes no digit of a sound computation.
 * So if it cures the failure, the subject compares with some absolute size.
 */
const curedByUnits = (
  newSpread: number,
  isExtreme: (spread: { most: number; least: number }) => boolean,
  wording: Wording,
): Hypothesis => ({
  id: "absolute-threshold",
  explains: where((evidence) => !evidence.problem.kernel && spreads(evidence).most > 0),
  needsExperiment: true,
  share: 0.85,
  async survives(failure, retry) {
    const { evidence } = failure;
    const { most, least } = spreads(evidence);
    const reach = evidence.conventions.precision === "float32" ? powerOfTwo(20) : powerOfTwo(60);
    const factor = powerOfTwo(octaveOf(Math.min(newSpread / least, reach / most)));
    return cured(failure, await retry(withCells(evidence, (x) => x * factor)));
  },
  // Other units also cure a fault that only whole numbers have.
  wording: (failures) =>
    failures.some((each) => isExtreme(spreads(each)) && !isWhole(each)) ? wording : null,
});

/** Noise in the chosen columns cures the failure. */
const curedByNoise = (
  suspect: (evidence: Evidence) => boolean,
  noisy: (evidence: Evidence, column: number) => boolean,
  wording: Wording,
): Hypothesis => ({
  id: "zero-variance",
  explains: where((evidence) => evidence.problem.kind === "linear" && suspect(evidence)),
  needsExperiment: true,
  share: 0.9,
  async survives(failure: Judgement, retry) {
    const { evidence } = failure;
    const { n, k, request } = evidence.problem;
    const [random, size] = [seededRandom(n), Math.max(spreads(evidence).most, 0) || 1];
    const shaken = withCells(evidence, (x, j) => (noisy(evidence, j) ? x + size * random() : x));
    // The n-th axis of centred data has no variance whatever the cells are.
    const options = request.options.scale ? { scale: true } : {};
    return cured(failure, await retry({ ...shaken, k: Math.min(k, n - 1), options }));
  },
  wording,
});

/** Among the axes asked for, or else next after them where the shape alone does not force one. */
function hasNullAxis({ problem, bounds }: Evidence): boolean {
  const { n, d, k } = problem;
  return problem.variance(Math.max(k - 1, Math.min(k, d - 1, n - 2))) <= bounds.variance;
}

export const thresholdHypotheses: Hypothesis[] = [
  curedByUnits(1e7, ({ most }) => most < 1e-4, {
    cause:
      "An absolute threshold or constant: small data fails, and the same data in larger units passes.",
    remedy: "Make every tolerance and added epsilon relative to the size of the data.",
  }),
  curedByUnits(1e-3, ({ most }) => most > 1e7, {
    cause:
      "An absolute threshold or an overflow: large data fails, and the same data in smaller units passes.",
    remedy:
      "Make every tolerance relative to the size of the data, and rescale before raising to a power.",
  }),
];

export const zeroVarianceHypotheses: Hypothesis[] = [
  curedByNoise(
    ({ problem }) => problem.truth.constant.includes(true),
    ({ problem }, j) => problem.truth.constant[j],
    {
      cause:
        "A constant column is mishandled: its zero variance is divided by, or its rounding amplified.",
      remedy:
        "Detect it by comparing the cells, as its computed spread need not be 0. Let it contribute nothing, or refuse to scale it.",
    },
  ),
  curedByNoise(hasNullAxis, () => true, {
    cause: "An axis of zero variance is mishandled: it fails on data of low rank.",
    remedy:
      "Do not divide by, or take the root of, a variance that may be zero or just below. Complete the axes to an orthonormal set, or return fewer.",
  }),
];
