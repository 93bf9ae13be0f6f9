import type { Arithmetic, Rows } from "../linalg/arithmetic.js";
import { roundingLevel, transposeTimes } from "../linalg/matrix.js";
import { orthonormalize, residualOf } from "../linalg/orthonormal.js";
import { gaussianMatrix } from "../linalg/random.js";
import { axesWithin, ConvergenceError, shortened, type Method } from "./method.js";

/** X ≈ ZW, with Z n×k and W k×d, just after one of the two was solved for. */
export interface HalfStep<T> {
  solved: "Z" | "W";
  Z: Rows<T>;
  W: Rows<T>;
}

/**
 * Alternating least squares, without end: minimise ‖X − ZW‖ over Z, then over W, and again.
 * The best product depends only on the span of the factor that is held still. So that factor is
 * first made orthonormal, which turns its pseudo-inverse into its transpose.
 */
export function* alsSteps<T>(
  F: Arithmetic<T>,
  X: Rows<T>,
  start: Rows<T>,
): Generator<HalfStep<T>, never> {
  let W = start;
  for (;;) {
    W = orthonormalize(F, W);
    let Z = F.dots(X, W); // Z = XW⁺ = XWᵀ
    yield { solved: "Z", Z, W };

    Z = F.transpose(orthonormalize(F, F.transpose(Z)));
    W = transposeTimes(F, Z, X); // W = Z⁺X = ZᵀX
    yield { solved: "W", Z, W };
  }
}

/**
 * Alternates from a random start until a round no longer moves W out of its span. The error
 * shrinks by λₖ₊₁/λₖ each round, so this is slow where those two are close.
 */
export const byAls: Method = (F, data, k, { tolerance, maxIterations, random }) => {
  const X = shortened(F, data, k);
  const enough = F.mul(tolerance ? F.from(tolerance) : roundingLevel(F, X), F.frobenius(X));

  const steps = alsSteps(F, X, gaussianMatrix(F, k, X[0].length, random));
  for (let iterations = 1; iterations <= maxIterations; iterations++) {
    const { W } = steps.next().value;
    const movement = residualOf(F, steps.next().value.W, W);
    // W spans k exact axes of a matrix that is only ‖movement‖ away from X.
    if (F.atMost(F.frobenius(movement), enough)) return { ...axesWithin(F, X, W), iterations };
  }
  throw new ConvergenceError(
    "Alternating least squares",
    maxIterations,
    `It is slow when variances ${k} and ${k + 1} are close: use the method "svd", or another k.`,
  );
};
