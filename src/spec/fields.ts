/**
 * What each field of a reply means. The laws are stated in one convention: the divisor is n − 1,
 * scores are centred and not whitened, and whatever is in the data's units is standardised like the
 * data. With weights, the divisor is their sum. Each field says how to get from a subject's conventions to that one, and back.
 */
import { MOST_MODEL_COLUMNS, type Field } from "../core/fields.js";
import { inflation, relative } from "./divisors.js";
import type { Evidence } from "./evidence.js";
import { diag, filled, reciprocals, shifted, squaredLengths } from "./notation/algebra.js";
import type { Matrix } from "./notation/matrix.js";
import { add, divide, multiply, toNumber, type Real } from "./notation/real.js";

export interface Conversion {
  toLaws(values: Matrix): Matrix;
  toSubject(values: Matrix): Matrix;
}

interface Meaning {
  /** Its true value in the laws' convention, given the subject's own axes. */
  truth(evidence: Evidence): Matrix;
  conversion?(evidence: Evidence): Conversion;
  /** Whether this problem gives it one right value. By default every problem does. */
  isDefined?(evidence: Evidence): boolean;
}

export const UNCHANGED: Conversion = { toLaws: (A) => A, toSubject: (A) => A };

/** Column j is multiplied by entry j of the list, or every column by one number. */
function factors(list: Matrix): Conversion {
  const factor = (j: number): Real => list.cells[0][j] ?? list.cells[0][0];
  return {
    toLaws: (A) => A.map((x, _, j) => multiply(x, factor(j))),
    toSubject: (A) => A.map((x, _, j) => divide(x, factor(j))),
  };
}

function ofScores(evidence: Evidence): Conversion {
  const { problem, options, conventions, trueλ } = evidence;
  const variances = options.whiten
    ? trueλ.over(relative(conventions.divisor, evidence))
    : trueλ.number(1).over(inflation(evidence));
  const scaling = options.whiten || options.scale ? factors(variances.sqrt()) : UNCHANGED;
  if (conventions.scoresCentered || problem.kernel) return scaling;

  const meanScore = evidence.Θ.T.times(problem.μ);
  return {
    toLaws: (Z) => shifted(scaling.toLaws(Z), meanScore.times(-1)),
    toSubject: (Z) => scaling.toSubject(shifted(Z, meanScore)),
  };
}

/** A decimal too small for any double is zero to every law, and too long for the oracle. */
const asCell = (x: Real): number | string =>
  typeof x === "number" ? x : x.toNumber() === 0 ? 0 : x.toString();

const standardised = ({ problem, problem: { truth } }: Evidence): Conversion => ({
  toLaws: (A) => problem.matrix(truth.standardise(A.cells.map((row) => row.map(asCell)))),
  toSubject: (A) => A.map((x, _, j) => add(multiply(x, truth.scale[j]), truth.mean[j])),
});

/** A raw score depends on what a constant column was divided by, which is left open. */
const scoresAreDefined = ({ problem, conventions }: Evidence): boolean =>
  conventions.scoresCentered || !problem.scalesConstantColumn;

/** What the subject's variances are multiplied by. */
const varianceFactor = (evidence: Evidence): Matrix =>
  relative(evidence.conventions.divisor, evidence).over(inflation(evidence));

/** The scores of more rows than this are judged a block at a time, as copies would fill the heap. */
export const MOST_ROWS = 2_000_000;

/** Truncating after each batch loses the variance that the model is made of. */
const hasModel = ({ kept, bounds, d, n }: Evidence): boolean =>
  0 < kept && kept <= Math.min(n, d) && bounds.truncation === 0;

const hasMatrices = (evidence: Evidence): boolean =>
  hasModel(evidence) && evidence.d <= MOST_MODEL_COLUMNS;

const hasDensity = (evidence: Evidence): boolean =>
  hasMatrices(evidence) && !evidence.flawIn(evidence.required) && evidence.model.isInvertible;

export const MEANINGS: Record<Field, Meaning> = {
  components: { truth: ({ Θ }) => Θ.T },
  scores: { truth: ({ X, Θ }) => X.times(Θ), conversion: ofScores, isDefined: scoresAreDefined },
  newScores: { truth: ({ Y, Θ }) => Y.times(Θ), conversion: ofScores, isDefined: scoresAreDefined },
  reconstruction: { truth: ({ Y, Θ }) => Y.times(Θ).times(Θ.T), conversion: standardised },
  variances: {
    truth: ({ trueλ, kept }) => trueλ.first(kept),
    conversion: (evidence) => factors(varianceFactor(evidence)),
  },
  singularValues: {
    truth: ({ trueλ, kept }) => trueλ.first(kept),
    // The laws see the variance that σ implies, σ²/(n − 1), with the sign of σ.
    conversion(evidence) {
      const divisor = inflation(evidence).times(evidence.n - 1);
      const signedSquare = (σ: Real): Real => multiply(multiply(σ, σ), toNumber(σ) < 0 ? -1 : 1);
      return {
        toLaws: (σ) => σ.map(signedSquare).over(divisor),
        toSubject: (λ) => λ.times(divisor).sqrt(),
      };
    },
    // Those of weighted rows depend on what the weights are made to add up to.
    isDefined: ({ options }) => !options.weights,
  },
  varianceRatios: {
    truth: ({ trueλ, kept, totalVariance }) => trueλ.first(kept).over(totalVariance),
    isDefined: ({ problem, bounds }) => problem.totalVariance > bounds.variance,
  },
  mean: {
    truth: ({ problem }) => filled(problem.μ.T, 0),
    conversion: standardised,
    isDefined: ({ options }) => options.center !== false,
  },
  scale: {
    truth: ({ problem }) => filled(problem.μ.T, 1),
    // The laws see it relative to the true one. That of a constant column is left open.
    conversion(evidence) {
      const { scale, constant } = evidence.problem.truth;
      const unit = factors(evidence.problem.matrix([scale]).over(inflation(evidence).sqrt()));
      return {
        toLaws: (s) => unit.toSubject(s).map((x, _, j) => (constant[j] ? 1 : x)),
        toSubject: unit.toLaws,
      };
    },
    isDefined: ({ options }) => Boolean(options.scale),
  },
  loadings: {
    truth: ({ Θ, trueλ, kept }) => Θ.times(diag(trueλ.first(kept).sqrt())).T,
    conversion: (evidence) => factors(varianceFactor(evidence).sqrt()),
  },
  fitScores: {
    truth: ({ X, Θ }) => X.times(Θ),
    conversion: ofScores,
    isDefined: (evidence) => scoresAreDefined(evidence) && evidence.n <= MOST_ROWS,
  },
  tSquared: {
    truth: ({ X, Θ, trueλ, kept }) =>
      squaredLengths(X.times(Θ).times(diag(reciprocals(trueλ.first(kept).sqrt())))),
    conversion: (evidence) =>
      factors(reciprocals(relative(evidence.conventions.divisor, evidence))),
    isDefined: ({ problem, bounds, conventions, kept, n }) =>
      kept > 0 &&
      bounds.isClear(problem.variance(kept - 1)) &&
      conventions.scoresCentered &&
      n <= MOST_ROWS,
  },
  noiseVariance: {
    truth: ({ model }) => model.noise,
    isDefined: (evidence) => hasModel(evidence) && evidence.kept < evidence.d,
  },
  modelCovariance: { truth: ({ model }) => model.covariance, isDefined: hasMatrices },
  modelPrecision: { truth: ({ model }) => model.precision, isDefined: hasDensity },
  // Under `scale`, a density could be that of the rows before scaling or after.
  logLikelihood: {
    truth: ({ model }) => model.logLikelihood,
    isDefined: (evidence) => !evidence.options.scale && hasDensity(evidence),
  },
};
