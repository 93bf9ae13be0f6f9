/**
 * Between a subject's conventions and the one that the laws are stated in: divisor n − 1, scores
 * centred and not whitened, means and reconstructions standardised like the data.
 */
import type { Cell, Field } from "../core/contract.js";
import {
  add,
  divide,
  dots,
  entrywise,
  multiply,
  shiftRows,
  sqrt,
  toNumber,
  type Matrix,
  type Real,
} from "./algebra.js";
import { divisorValue, type Conventions } from "./conventions.js";
import type { Problem } from "./problem.js";

export interface Conversion {
  toLaws(rows: Matrix): Matrix;
  toSubject(rows: Matrix): Matrix;
}

const unchanged: Conversion = { toLaws: (rows) => rows, toSubject: (rows) => rows };

const byColumn = (factor: (j: number) => Real): Conversion => ({
  toLaws: (rows) => entrywise(rows, (a, _, j) => multiply(a, factor(j))),
  toSubject: (rows) => entrywise(rows, (a, _, j) => divide(a, factor(j))),
});

/** A decimal too small for any double is zero to every law, and too long for the oracle. */
const asCells = (rows: Matrix): Cell[][] =>
  rows.map((row) =>
    row.map((a) => (typeof a === "number" ? a : a.toNumber() === 0 ? 0 : a.toString())),
  );

/** @param V the subject's own components */
export function conversionOf(
  field: Field,
  problem: Problem,
  conventions: Conventions,
  V: Matrix,
): Conversion {
  const { n, real, truth } = problem;
  const { scale, whiten } = problem.request.options;
  const toSample = (divisor: Conventions["divisor"]): Real =>
    divide(real(divisorValue(divisor, n)), n - 1);

  // Standard deviations over n are smaller, so data scaled by them has n/(n − 1) times the variance.
  const inflation = scale ? toSample(conventions.scaleDivisor) : real(1);
  const divisor = toSample(conventions.divisor);

  switch (field) {
    case "components":
    case "varianceRatios":
      return unchanged;

    case "variances":
      return byColumn(() => divide(divisor, inflation));

    // The variance that a singular value implies: σ²/(n − 1), keeping σ's sign.
    case "singularValues": {
      const rows = multiply(inflation, n - 1);
      const signedSquare = (σ: Real): Real => multiply(multiply(σ, σ), toNumber(σ) < 0 ? -1 : 1);
      return {
        toLaws: (values) => entrywise(values, (σ) => divide(signedSquare(σ), rows)),
        toSubject: (values) => entrywise(values, (λ) => sqrt(multiply(λ, rows))),
      };
    }

    case "scale":
      return byColumn(() => sqrt(inflation));

    case "mean":
    case "reconstruction":
      return {
        toLaws: (rows) => truth.standardise(asCells(rows)),
        toSubject: (rows) =>
          entrywise(rows, (x, _, j) => add(multiply(x, truth.scale[j]), truth.mean[j])),
      };

    case "scores":
    case "newScores": {
      const factors = problem.variances.map((λ) =>
        sqrt(whiten ? divide(λ, divisor) : divide(real(1), inflation)),
      );
      const scaling = whiten || scale ? byColumn((j) => factors[j]) : unchanged;
      if (conventions.scoresCentered || problem.kernel) return scaling;

      const [meanScore] = dots([problem.scaledMean], V);
      return {
        toLaws: (rows) => shiftRows(scaling.toLaws(rows), meanScore),
        toSubject: (rows) => scaling.toSubject(entrywise(rows, (z, _, j) => add(z, meanScore[j]))),
      };
    }
  }
}
