/** Right axes, with values that are a simple function of the right ones. */
import type { Field } from "../../core/fields.js";
import { squaredNorm, sum } from "../../spec/notation/algebra.js";
import type { Matrix } from "../../spec/notation/matrix.js";
import { divide, multiply, sqrt, toNumber, type Real } from "../../spec/notation/real.js";
import { withRows } from "../../spec/answer.js";
import { divisorFor } from "../../core/options.js";
import type { Evidence } from "../../spec/evidence.js";
import { isReadable, type Judgement } from "../../spec/judge.js";
import type { Law } from "../../spec/statement.js";
import { mendedBy, predicts, whereReadable, type Hypothesis, type Wording } from "./hypothesis.js";

/** For each field that a divisor enters: by what factor is the variance behind it too large? */
function observedFactors(evidence: Evidence): Partial<Record<Field, number>> {
  const { reply, options, trueλ, totalVariance, n } = evidence;
  const λ = trueλ.nth(1);
  const factor = (list: Matrix, truth: Matrix): number => list.nth(1).over(truth).value;
  const firstScores = options.whiten && reply.scores?.nth(1);
  const whitening = firstScores && factor(λ.times(n - 1), squaredNorm(firstScores));
  const { variances, singularValues, varianceRatios } = reply;
  return {
    ...(variances && { variances: factor(variances, λ) }),
    ...(singularValues && { singularValues: factor(singularValues, λ) }),
    ...(varianceRatios && { varianceRatios: factor(varianceRatios, λ.over(totalVariance)) }),
    ...(whitening && { scores: whitening, newScores: whitening }),
  };
}

/** The fields that lie nearer to the factor than to the truth. */
const fieldsOffBy = (evidence: Evidence, factor: number): Field[] =>
  Object.entries(observedFactors(evidence))
    .filter(([, seen]) => Math.abs(seen - factor) < Math.abs(factor - 1) / 10)
    .map(([field]) => field as Field)
    .filter((field) => evidence.has(field));

/** Takes the factor out of each field that shows it, and asks the laws again. */
function mendedWithout(factor: Real, failure: Judgement, laws: readonly Law[]): string[] {
  const { evidence } = failure;
  const off = fieldsOffBy(evidence, toNumber(factor));
  const undo = (field: Field, x: Real): Real =>
    field === "singularValues"
      ? divide(x, sqrt(factor))
      : field === "scores" || field === "newScores"
        ? multiply(x, sqrt(factor))
        : divide(x, factor);
  const fields = off.reduce(
    (so, field) => withRows(so, field, evidence.returned(field).map((x) => undo(field, x)).cells),
    evidence.answer.fields,
  );
  return off.length > 0 ? mendedBy(failure, { fields }, laws) : [];
}

const NAMES: Partial<Record<Field, string>> = {
  variances: "variances",
  singularValues: "singular values",
  varianceRatios: "variance ratios",
  scores: "whitened scores",
};

const namesOf = (fields: Field[]): string =>
  new Intl.ListFormat("en").format([...new Set(fields.flatMap((field) => NAMES[field] ?? []))]);

const DIVISOR_REMEDY =
  'Divide sums of squares by n − 1 or by n, the same one throughout; or declare `divisor: "1"` for none.';

/** Some fields are off by a factor that follows from the shape. */
const offBy = (
  factorOf: (evidence: Evidence) => Real,
  cause: (fields: string, due: string) => string,
): Hypothesis => ({
  id: "wrong-factor",
  explains: (failure, laws) =>
    isReadable(failure) ? mendedWithout(factorOf(failure.evidence), failure, laws) : [],
  wording(failures): Wording {
    const fields = namesOf(failures.flatMap((each) => fieldsOffBy(each, toNumber(factorOf(each)))));
    const due = failures[0].conventions.divisor.replace("-", " − ");
    return { cause: `Wrong divisor: ${cause(fields, due)}.`, remedy: DIVISOR_REMEDY };
  },
});

/** The sum of squares was divided by `count` in place of the subject's usual divisor. */
const dividedBy = (name: string, count: (evidence: Evidence) => number): Hypothesis =>
  offBy(
    (evidence) => {
      const { problem, conventions } = evidence;
      return divide(problem.real(divisorFor(conventions.divisor, problem.n)), count(evidence));
    },
    (fields, due) =>
      `the ${fields} come from sums of squares divided by ${name}, where ${due} is due`,
  );

const strangestFactor = (evidence: Evidence): number =>
  Object.values(observedFactors(evidence)).reduce(
    (a, b) => (Math.abs(b - 1) > Math.abs(a - 1) ? b : a),
    1,
  );

/** Any single variance is off by some factor, so it takes several with the same one. */
const constantFactor: Hypothesis = {
  id: "wrong-factor",
  explains(failure, laws) {
    if (!isReadable(failure)) return [];
    const factor = strangestFactor(failure.evidence);
    const usable = factor > 0 && Number.isFinite(factor);
    return usable ? mendedWithout(failure.evidence.problem.real(factor), failure, laws) : [];
  },
  wording(failures) {
    const factors = failures.map(strangestFactor).sort((a, b) => a - b);
    const factor = factors[factors.length >> 1];
    const same = factors.filter((each) => Math.abs(each - factor) <= Math.abs(factor - 1) / 100);
    const several =
      failures.length > 2 ||
      failures.some(({ problem, kept }) => kept > 1 && problem.variance(1) > 0);
    if (same.length < 0.9 * factors.length || !several) return null;

    const fields = failures.flatMap((each) => fieldsOffBy(each, factor));
    if (Math.round(factor) === 100 && fields.every((field) => field === "varianceRatios")) {
      return { cause: "Wrong factor: the ratios are percentages.", remedy: "Divide them by 100." };
    }
    const excess = Math.abs(factor - 1);
    const shown =
      excess < 1e-3
        ? `1 ${factor > 1 ? "+" : "−"} ${excess.toPrecision(2)}`
        : factor.toPrecision(4);
    return {
      cause: `Wrong factor: the ${namesOf(fields)} stand for ${shown} times the true variances.`,
      remedy: `Look for a stray constant. ${DIVISOR_REMEDY}`,
    };
  },
};

const otherScaleDivisor: Hypothesis = {
  id: "wrong-factor",
  explains(failure, laws) {
    const { problem, conventions } = failure.evidence;
    if (!problem.request.options.scale || !isReadable(failure)) return [];
    const scaleDivisor = conventions.scaleDivisor === "n" ? "n-1" : "n";
    return mendedBy(failure, { conventions: { scaleDivisor } }, laws);
  },
  wording: {
    cause: "Wrong divisor: the standard deviations of `scale` mix up n and n − 1.",
    remedy: "Scale the data by, and return, standard deviations with one divisor, as declared.",
  },
};

/** `variances` holds the root of what it should, times a factor. */
const rootsOf = (timesDivisor: boolean, wording: Wording): Hypothesis => ({
  id: "standard-deviations",
  explains(failure, laws) {
    const { answer, problem, conventions } = failure.evidence;
    if (!isReadable(failure) || !answer.fields.variances) return [];
    // The divisor could not be detected from such values, so either may be the subject's.
    const mended = (["n-1", "n"] as const).map((divisor) => {
      const by = timesDivisor ? divisorFor(divisor, problem.n) : 1;
      const variances = answer.fields.variances?.map((x) => divide(multiply(x, x), by));
      const change = {
        fields: { ...answer.fields, variances },
        conventions: { ...conventions, divisor },
      };
      return mendedBy(failure, change, laws);
    });
    return mended.find((each) => each.length > 0) ?? [];
  },
  wording,
});

/** The ratios are the shares of f(λ) among all variances, or among the kept ones. */
const ratiosOf = (
  id: string,
  f: (λ: Matrix) => Matrix,
  amongKept: boolean,
  wording: Wording,
): Hypothesis => ({
  id,
  explains: whereReadable(
    (evidence) => {
      const { trueλ, kept, d, totalVariance, bounds } = evidence;
      const { varianceRatios } = evidence.reply;
      const top = trueλ.first(kept);
      const predicted = f(top).over(sum(f(amongKept ? top : trueλ)));
      const bound = (d * bounds.variance) / totalVariance.value;
      return (
        !!varianceRatios && predicts(predicted, varianceRatios, top.over(totalVariance), bound)
      );
    },
    ["variance-ratios"],
  ),
  wording,
});

export const factorHypotheses: Hypothesis[] = [
  dividedBy("n", ({ problem }) => problem.n),
  dividedBy("n − 1", ({ problem }) => problem.n - 1),
  dividedBy("1 (no divisor at all)", () => 1),
  dividedBy("d, the number of columns", ({ problem }) => problem.d),
  dividedBy("d − 1, for d columns", ({ problem }) => problem.d - 1),
  dividedBy("n + 1", ({ problem }) => problem.n + 1),
  dividedBy("n − 2", ({ problem }) => problem.n - 2),
  dividedBy("k", ({ kept }) => kept),
  dividedBy("n·d, the number of cells", ({ problem }) => problem.n * problem.d),
  offBy(
    ({ problem: { n, real } }) => divide(real(n), n - 1),
    (fields) => `the ${fields} are off by the factor n/(n − 1), as if the two divisors were mixed`,
  ),
  offBy(
    ({ problem: { n, real } }) => divide(real(1), n - 1),
    (fields) => `the ${fields} come from sums of squares divided by n − 1 once too often`,
  ),
  otherScaleDivisor,
  rootsOf(false, {
    cause: "`variances` holds standard deviations: the square roots of the variances.",
    remedy: "Square them.",
  }),
  rootsOf(true, {
    cause: "`variances` holds singular values, which grow like standard deviations, not variances.",
    remedy: "Square them and divide by n − 1, or return them as `singularValues`.",
  }),
  ratiosOf("ratios-over-kept", (λ) => λ, true, {
    cause: "The ratios are normalised over the kept components only, so they always sum to 1.",
    remedy: "Divide by the total variance: the sum of the variances of all the columns.",
  }),
  ratiosOf("ratios-of-deviations", (λ) => λ.sqrt(), false, {
    cause:
      "The ratios are shares of the singular values or standard deviations, not of the variances.",
    remedy: "Square them before dividing by their sum.",
  }),
  {
    id: "unsorted",
    explains: whereReadable(
      ({ problem, reply: { varianceRatios }, trueλ, bounds }) => {
        const [shares] = varianceRatios?.times(problem.totalVariance).toNumbers() ?? [[]];
        const isVariance = (x: number): boolean =>
          trueλ.toNumbers()[0].some((λ) => Math.abs(λ - x) <= problem.d * bounds.variance);
        return shares.every(isVariance) && shares.some((x) => x > bounds.variance);
      },
      ["variance-ratios"],
    ),
    share: 0.9,
    wording: {
      cause:
        "The ratios are unsorted: they are true shares, but not in the order of the components.",
      remedy: "Compute them from the variances, after sorting.",
    },
  },
  constantFactor,
];
