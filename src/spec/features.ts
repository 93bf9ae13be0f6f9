/** What each feature means: how it changes the truth, and how it is drawn, admitted and shrunk. */
import type { Cell, Declared, Request } from "../core/contract.js";
import { OPTION_NAMES, type OptionName, type Options } from "../core/features.js";
import type { Field } from "../core/fields.js";
import { octaveOf, powerOfTwo, square } from "../math/linalg/portable.js";
import { integerIn, oneOf, type Random } from "../math/linalg/random.js";
import type { TruthOptions } from "../math/oracle/truth.js";
import { Bounds } from "./bounds.js";
import { squaredNorm, variance } from "./notation/algebra.js";
import { Matrix } from "./notation/matrix.js";
import type { ColumnSummary, Problem } from "./problem.js";

export interface FeatureRules<Value = unknown> {
  /** The value that is the same as leaving it out. By default, `false`. */
  off?: Value;
  /** What it changes in the question that the oracle is asked. */
  truth?(value: Value): Partial<TruthOptions>;
  /** It changes the variances, so it is drawn before k is chosen. The others are drawn after. */
  beforeK?: boolean;
  /** The least k to send it with this time. */
  leastK?(problem: Problem, random: Random): number;
  /** A request that has it has no k. */
  replacesK?: boolean;
  /** The protocol combines it with no other. */
  alone?: boolean;
  /** Nor with these. */
  excludes?: OptionName[];
  /** Most requests go without it, since it takes the place of what they are to test. */
  rare?: boolean;
  /** Replies with it show one of the subject's conventions, or which fields it gives. */
  revealing?: boolean;
  /** Only these fields show whether it was obeyed. By default, any does. */
  shownIn?: Field[];
  /** A value for this problem, or undefined to go without. `wanted` are all that are being drawn. */
  draw(problem: Problem, random: Random, wanted: OptionName[]): Value | undefined;
  /** Whether a problem that has it has one right answer, at the subject's accuracy. */
  isAdmissible(value: Value, problem: Problem, subject: Declared): boolean;
  /** Its value once rows have been removed or added. By default it stays as it is. */
  withOtherRows?(value: Value, changed: Request): Value;
}

/** A variance target stays this far from any boundary, besides what the bounds ask for. */
const TARGET_MARGIN = 1e-4;

/** A kernel's truth is an n×n eigenproblem, so a longer table has one only where that is planned. */
const MOST_KERNEL_ROWS = 300;

const MOST_BATCHES = 200;

/** Weights are whole multiples of one of these, so that their truth is that of repeated rows. */
const WEIGHT_UNITS = [1, 0.5, 0.25];
const MOST_REPEATS = 32;

function repeatsFor(weights: number[]): number[] | undefined {
  const choices = WEIGHT_UNITS.map((unit) => weights.map((weight) => weight / unit));
  return choices.find((counts) => counts.every((x) => Number.isInteger(x) && x <= MOST_REPEATS));
}

const canWeigh = ({ n, d, kind }: Problem): boolean =>
  kind === "linear" && d <= 60 && n * d <= 20_000;

/** Without centring, a standard deviation is asked for only of columns this close to the origin. */
const MOST_UNCENTRED_OFFSET = 10;

const rules: { [F in OptionName]: FeatureRules<NonNullable<Options[F]>> } = {
  center: {
    off: true,
    truth: (center) => ({ center }),
    beforeK: true,
    rare: true,
    excludes: ["mean"],
    draw: ({ setting }) => (setting.centers ? false : undefined),
    isAdmissible: () => true,
  },

  mean: {
    truth: (center) => ({ center }),
    beforeK: true,
    rare: true,
    // Libraries differ on whether a standard deviation is then about this point.
    excludes: ["scale"],
    draw({ rows, request }, random) {
      const known = [...rows.slice(0, 100), ...request.newData];
      return rows[0].map((_, j) => oneOf(random, known)[j]);
    },
    isAdmissible: (point, { d }) => point.length === d,
  },

  weights: {
    truth: (weights) => ({ counts: repeatsFor(weights) }),
    beforeK: true,
    rare: true,
    revealing: true,
    excludes: ["batches"],
    draw(problem, random) {
      if (!canWeigh(problem)) return undefined;
      const unit = problem.n < 8 || random() < 0.5 ? 1 : oneOf(random, WEIGHT_UNITS.slice(1));
      return problem.rows.map(() => unit * integerIn(random, 1, 5));
    },
    // As counts of rows they must leave a positive divisor.
    isAdmissible: (weights, problem) =>
      canWeigh(problem) &&
      weights.length === problem.n &&
      repeatsFor(weights) !== undefined &&
      weights.reduce((a, b) => a + b) >= 2,
    withOtherRows: (weights, { data }) => data.map((_, i) => weights[i % weights.length]),
  },

  scale: {
    truth: (scale) => ({ scale }),
    beforeK: true,
    revealing: true,
    draw: () => true,
    isAdmissible(_, problem, subject) {
      const { rows } = problem;
      const isConstant = (cell: Cell, j: number): boolean => rows.every((row) => row[j] === cell);
      // A spread that is lost in the rounding of the mean cannot be divided by.
      const bounds = new Bounds(problem, subject);
      if (!(bounds.scale < 0.1)) return false;
      // A null axis may lean on a constant column, and what that is divided by is left open.
      const mayLean = !bounds.isClear(problem.variance(problem.k - 1));
      if (mayLean && problem.leavesConstantColumn) return false;
      // Without centring, a constant column could be taken to have a spread or to have none.
      if (problem.centers || rows[0].some(isConstant)) return problem.centers;
      const isNear = ({ mean, spread }: ColumnSummary): boolean =>
        Math.abs(mean) <= MOST_UNCENTRED_OFFSET * spread;
      return subject.uncentredScale !== "sd" || problem.columns.every(isNear);
    },
  },

  sparse: {
    rare: true,
    // A solver for sparse data finds a given few components, and never all.
    excludes: ["varianceTarget", "batches"],
    draw: () => true,
    isAdmissible: (_, { k, n, d }) => k < Math.min(n, d),
  },

  varianceTarget: {
    replacesK: true,
    // Anywhere between two boundaries, so that a small slip to either side shows.
    draw({ explained, k }, random, wanted) {
      // Batches need a k, so where both are wanted, chance picks one.
      if (wanted.includes("batches") && random() < 0.5) return undefined;
      const [from, to] = [explained[k - 2] ?? 0, explained[k - 1]];
      const target = from + (to - from) * oneOf(random, [0.02, 0.25, 0.5, 0.75, 0.98]);
      return Math.min(Math.max(Number(target.toPrecision(4)), 0.001), 0.9999);
    },
    isAdmissible(target, problem, subject) {
      // The share of i components is a sum of i variances over their total.
      const { variance, cutOff } = new Bounds(problem, subject);
      const each = (variance + problem.d * cutOff) / problem.totalVariance;
      return problem.explained
        .slice(0, problem.k)
        .every((share, i) => Math.abs(share - target) > TARGET_MARGIN + (i + 2) * each);
    },
  },

  batches: {
    // An incremental PCA truncates after each batch. At full rank that loses nothing.
    leastK: ({ rank }, random) => (random() < 0.5 ? rank : 0),
    // Two to five of uneven size where n allows, or else many short ones.
    draw({ n, request: { k } }, random) {
      if (k === undefined) return undefined;
      const isMany = n > 1000 || random() < 0.4;
      const short = Math.max(k, Math.ceil(n / MOST_BATCHES));
      const batches: number[] = [];
      let left = n;
      while (left >= 2 * short && (isMany || batches.length < 4)) {
        batches.push(integerIn(random, short, Math.min(left - short, isMany ? 2 * short : n)));
        left -= batches[batches.length - 1];
      }
      return [...batches, left];
    },
    isAdmissible: (batches, { k }) => batches.every((rows) => rows >= k),
    // Each shrinks in proportion, and one that is then too short joins the next.
    withOtherRows(batches, { data: { length: n }, k = 1 }) {
      const before = batches.reduce((a, b) => a + b);
      const shorter: number[] = [];
      let [reached, used] = [0, 0];
      for (const rows of batches) {
        const end = Math.min(Math.ceil((n * (reached += rows)) / before), n - k);
        if (end - used < k) continue;
        shorter.push(end - used);
        used = end;
      }
      return [...shorter, n - used];
    },
  },

  whiten: {
    revealing: true,
    shownIn: ["scores", "newScores"],
    draw: () => true,
    isAdmissible: (_, problem, subject) =>
      new Bounds(problem, subject).isClear(problem.variance(problem.k - 1)),
  },

  // It makes another kind of problem, whose truth is in kernel-truth.ts.
  kernel: {
    beforeK: true,
    alone: true,
    revealing: true,
    // γ is a power of two, which every precision holds exactly, near 1 over the data's squared size.
    draw({ n, rows, digits }, random) {
      if (n > MOST_KERNEL_ROWS) return undefined;
      const wanted = oneOf(random, ["linear", "rbf", "polynomial"] as const);
      const X = Matrix.of(rows);
      const size = (wanted === "rbf" ? variance(X) : squaredNorm(X).over(n)).value;
      const exponent = integerIn(random, -2, 1) - octaveOf(size || 1);
      const [degree, coef0] = [integerIn(random, 2, 4), oneOf(random, [0, 0.5, 1, 2])];
      // Written out in decimals, a power of two is short only near 1.
      const type = digits && Math.abs(exponent) > 20 ? "linear" : wanted;
      return { type, gamma: powerOfTwo(exponent), degree, coef0 };
    },
    isAdmissible({ type, gamma }, problem, subject) {
      // Where γ is too large for the data, the kernel overflows or vanishes.
      const origin = type === "rbf" ? problem.rows[0] : [];
      const isFar = (x: Cell, j: number): boolean => gamma * square(+x - +(origin[j] ?? 0)) > 1e5;
      if (type !== "linear" && problem.rows.some((row) => row.some(isFar))) return false;
      return problem.variance(0) > 10 * new Bounds(problem, { ...subject, tolerance: 0 }).variance;
    },
  },
};

/** In the order in which they are drawn. */
export const RULES: Record<OptionName, FeatureRules> = rules;

/** The features that these options turn on. */
export const featuresIn = (options: Options): OptionName[] =>
  OPTION_NAMES.filter((each) => ![undefined, RULES[each].off ?? false].includes(options[each]));

/** Requests that differ in this reach different code. */
export const pathOf = ({ options }: Request): string =>
  [...featuresIn(options), options.kernel?.type].join();

export const areCompatible = (a: OptionName, b: OptionName): boolean =>
  a === b ||
  ![
    [a, b],
    [b, a],
  ].some(([x, y]) => RULES[x].alone || RULES[x].excludes?.includes(y));
