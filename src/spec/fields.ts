/**
 * What each field of a reply means. The laws are stated in one convention: the divisor is n − 1,
 * scores are centred and not whitened, and whatever is in the data's units is standardised like the
 * data. Each field says how to get from a subject's conventions to that one, and back.
 */
import type { Divisor } from "../core/contract.js";
import type { Field } from "../core/fields.js";
import { divisorFor } from "../core/options.js";
import type { Evidence } from "./evidence.js";
import { filled, shifted } from "./notation/algebra.js";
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

/** A divisor over n − 1. */
const relative = (divisor: Divisor, { trueλ, n }: Evidence): Matrix =>
  trueλ.number(divisorFor(divisor, n)).over(n - 1);

/** Standard deviations over n are smaller, so data scaled by them has n/(n − 1) times the variance. */
const inflation = (evidence: Evidence): Matrix =>
  relative(evidence.options.scale ? evidence.conventions.scaleDivisor : "n-1", evidence);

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

export const MEANINGS: Record<Field, Meaning> = {
  components: { truth: ({ Θ }) => Θ.T },
  scores: { truth: ({ X, Θ }) => X.times(Θ), conversion: ofScores, isDefined: scoresAreDefined },
  newScores: { truth: ({ Y, Θ }) => Y.times(Θ), conversion: ofScores, isDefined: scoresAreDefined },
  reconstruction: { truth: ({ Y, Θ }) => Y.times(Θ).times(Θ.T), conversion: standardised },
  variances: {
    truth: ({ trueλ, kept }) => trueλ.first(kept),
    conversion: (evidence) =>
      factors(relative(evidence.conventions.divisor, evidence).over(inflation(evidence))),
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
  },
  varianceRatios: {
    truth: ({ trueλ, kept, totalVariance }) => trueλ.first(kept).over(totalVariance),
    isDefined: ({ problem, bounds }) => problem.totalVariance > bounds.variance,
  },
  mean: { truth: ({ problem }) => filled(problem.μ.T, 0), conversion: standardised },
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
};
