/** Right axes, with variances, ratios or a count that come from the wrong formula. */
import { Matrix } from "../../../spec/notation/matrix.js";
import { about, partsIn, where, wrongFigures, wrongStep } from "../hypothesis.js";
import type { Hypothesis, Wording } from "../hypothesis.js";
import { total } from "../retrace/cells.js";
import { fewestReaching, SOUND, type Retraced } from "../retrace/steps.js";

/** The sums of squares were divided by this in place of the subject's usual divisor. */
const dividedBy = (
  name: string,
  divisor: (known: Retraced) => number,
  unless?: Wording["unless"],
): Hypothesis =>
  wrongStep({ divisor }, (shown) => {
    const due = shown[0].evidence.conventions.divisor.replace("-", " − ");
    const stated = shown.filter(({ part }) => part === "variances");
    const what =
      stated.length > 0 ? "the variances come" : `the whitening of ${partsIn(shown)} comes`;
    return {
      id: "wrong-factor",
      cause: `Wrong divisor: ${what} from sums of squares divided by ${name}, where ${due} is due.`,
      remedy: "Divide sums of squares by n − 1 or by n, the same one throughout.",
      unless,
    };
  });

const divisors: Hypothesis[] = [
  dividedBy("n", ({ n }) => n, { divisor: "n" }),
  dividedBy("n − 1", ({ n }) => n - 1, { divisor: "n-1" }),
  dividedBy("1 (no divisor at all)", () => 1, { divisor: "1" }),
  dividedBy("d, the number of columns", ({ d }) => d),
  dividedBy("d − 1, for d columns", ({ d }) => d - 1),
  dividedBy("n + 1", ({ n }) => n + 1),
  dividedBy("n − 2", ({ n }) => n - 2),
  dividedBy("k", ({ k }) => k),
  dividedBy("n − k", ({ n, k }) => n - k),
  dividedBy("min(n, d)", ({ n, d }) => Math.min(n, d)),
  dividedBy("max(n, d) − 1", ({ n, d }) => Math.max(n, d) - 1),
  dividedBy("n·d, the number of cells", ({ n, d }) => n * d),
  dividedBy(
    "n less the number of batches",
    ({ n, options }) => n - (options.batches?.length ?? 1) || 1,
  ),
  dividedBy("the number of new rows", ({ newRows }) => newRows.rows),
  dividedBy("one less than the number of new rows", ({ newRows }) => newRows.rows - 1 || 1),
  ...[0, 1].map((lost) =>
    dividedBy(
      "a count that includes the dropped rows",
      ({ evidence }) => evidence.problem.request.data.length - lost,
    ),
  ),
];

/** One field holds these figures in place of its own. */
const holds = (
  field: "variances" | "singularValues" | "varianceRatios",
  figures: (known: Retraced) => number[],
  wording: Wording,
): Hypothesis =>
  about(
    [field],
    wrongFigures((_due, _returned, trace) => new Matrix([figures(trace)]), wording),
  );

const sharesOf = (values: number[]): number[] => values.map((x) => x / total(values));

const powers: Hypothesis[] = [
  holds("variances", ({ variances }) => variances.map(Math.sqrt), {
    id: "standard-deviations",
    cause: "`variances` holds standard deviations: the square roots of the variances.",
    remedy: "Square them.",
  }),
  holds("variances", ({ singularValues }) => singularValues, {
    id: "standard-deviations",
    cause: "`variances` holds singular values, which grow like standard deviations, not variances.",
    remedy: "Square them and divide by n − 1, or return them as `singularValues`.",
  }),
  holds("variances", ({ singularValues, divisor }) => singularValues.map((σ) => σ / divisor), {
    id: "standard-deviations",
    cause: "`variances` comes from the singular values, which are not squared first.",
    remedy: "Square each singular value before dividing it.",
  }),
  holds("variances", ({ varianceRatios }) => varianceRatios, {
    id: "wrong-factor",
    cause: "`variances` holds shares of the total variance.",
    remedy: "Return the eigenvalues themselves, and their shares as `varianceRatios`.",
  }),
  holds("singularValues", ({ variances }) => variances.map(Math.sqrt), {
    id: "standard-deviations",
    cause: "`singularValues` holds standard deviations: the square roots of the variances.",
    remedy: "Multiply each variance by its divisor before taking the root.",
  }),
  holds("singularValues", ({ variances }) => variances, {
    id: "wrong-power",
    cause: "`singularValues` holds the variances.",
    remedy: "Multiply each variance by its divisor, and take the root.",
  }),
];

const overKept = holds("varianceRatios", ({ scatter }) => sharesOf(scatter), {
  id: "ratios-over-kept",
  cause: "The ratios are normalised over the kept components only, so they always sum to 1.",
  remedy: "Divide by the total variance: the sum of the variances of all the columns.",
});

const ratios: Hypothesis[] = [
  {
    ...overKept,
    // With nothing dropped, the ratios of any wrong variances sum to 1 as well.
    weigh(symptom) {
      const [support, { kept, problem }] = [overKept.weigh(symptom), symptom.evidence];
      return support === "shown" && kept >= problem.rank ? "possible" : support;
    },
  },
  ...[false, true].map((ofKept) =>
    holds(
      "varianceRatios",
      ({ spectrum, k }) =>
        sharesOf(spectrum.slice(0, ofKept ? k : Infinity).map(Math.sqrt)).slice(0, k),
      {
        id: "ratios-of-deviations",
        cause:
          "The ratios are shares of the singular values or standard deviations, not of the variances.",
        remedy: "Square them, and divide by the total variance.",
      },
    ),
  ),
  holds("varianceRatios", ({ shares, k }) => sharesOf(shares.map((x) => x * x)).slice(0, k), {
    id: "wrong-power",
    cause: "The ratios are shares of the squared variances.",
    remedy: "An eigenvalue of the covariance is a variance already: do not square it again.",
  }),
  ...(
    [
      ["the largest variance", ({ scatter }) => scatter[0]],
      [
        "the sum of squares of the data before it is centred",
        ({ rows, scale }) =>
          total(rows.toNumbers().flatMap((row) => row.map((x, j) => (x / scale[j]) ** 2))),
      ],
      ["the total variance of the data before it is scaled", ({ centred }) => centred.size ** 2],
    ] satisfies [string, (known: Retraced) => number][]
  ).map(([what, whole]) =>
    holds("varianceRatios", (known) => known.scatter.map((x) => x / whole(known)), {
      id: "wrong-total",
      cause: `The ratios are over the wrong total: ${what}.`,
      remedy: "Divide by the sum of the variances of all the columns, as they are decomposed.",
    }),
  ),
];

const TARGET_REMEDY =
  "Keep the fewest components whose cumulative share of the variance reaches the target.";

/** Under a variance target it keeps as many components as `count` says. */
const keeps = (
  id: Wording["id"],
  cause: string,
  count: (known: Retraced, target: number) => number,
): Hypothesis =>
  where(({ part, evidence }) => part === "count" && evidence.options.varianceTarget, {
    ...wrongStep(
      { count: (known) => count(known, known.options.varianceTarget ?? 1) },
      { id, cause, remedy: TARGET_REMEDY },
    ),
    pliable: true,
  });

const counts: Hypothesis[] = [
  keeps(
    "target-off-by-one",
    "The count for a variance target is off by one: one component too many.",
    (known) => SOUND.count(known) + 1,
  ),
  keeps(
    "target-off-by-one",
    "The count for a variance target is off by one: it stops just short of the target.",
    (known) => SOUND.count(known) - 1,
  ),
  keeps(
    "option-ignored",
    "The option `varianceTarget` is ignored: every component is kept.",
    ({ n, d }) => Math.min(n, d),
  ),
  keeps(
    "ratios-of-deviations",
    "The variance target is applied to singular values or standard deviations, not variances.",
    ({ shares }, target) => fewestReaching(target, sharesOf(shares.map(Math.sqrt))),
  ),
  keeps(
    "wrong-power",
    "The variance target is applied to the squares of the variances.",
    ({ shares }, target) => fewestReaching(target, sharesOf(shares.map((x) => x * x))),
  ),
  keeps("wrong-factor", "The variance target is read as a percentage.", ({ shares }, target) =>
    fewestReaching(target / 100, shares),
  ),
  about(["count"], {
    ...wrongStep(
      { count: (known) => SOUND.count(known) - 1 },
      {
        id: "target-off-by-one",
        cause: "The count is off by one: one component fewer is returned than is due.",
        remedy: "Check whether the range that keeps the first k includes its end.",
      },
    ),
    pliable: true,
  }),
];

export const variances: Hypothesis[] = [...divisors, ...powers, ...ratios, ...counts];
