/** What the methods of finding principal axes have in common. */
import { InputError } from "../../core/errors.js";
import {
  difference,
  multiply,
  seededRandom,
  singularAxes,
  triangularFactor,
} from "../linalg/index.js";
import type { Arithmetic, Random, Rows, SingularAxes, Vector } from "../linalg/index.js";
import { ITERATION } from "./options.js";

/** The k largest singular values of a matrix, and their axes. A direct method has no iterations. */
export type TruncatedSvd<T> = SingularAxes<T> & { iterations?: number };

export type Method = <T>(
  F: Arithmetic<T>,
  X: Rows<T>,
  k: number,
  how: Iteration,
) => TruncatedSvd<T>;

export interface Iteration {
  /** The residual at which to stop, relative to the size of the data. Rounding level if absent. */
  tolerance?: number;
  maxIterations: number;
  /** Where starting vectors come from. */
  random: Random;
}

/** The seed is scrambled, so that a start does not echo data that was drawn from the same seed. */
export function iterationFrom(
  settings: Omit<Iteration, "random"> & { seed: number } = ITERATION.parse({}),
): Iteration {
  const { tolerance, maxIterations, seed } = settings;
  return { tolerance, maxIterations, random: seededRandom(seed ^ 0x5bd1e995) };
}

/** An iterative method ran out of iterations. What it had reached is not returned. */
export class ConvergenceError extends InputError {
  override name = "ConvergenceError";

  constructor(method: string, iterations: number, remedy: string = "Raise maxIterations.") {
    super(`${method} did not converge in ${iterations} iterations. ${remedy}`);
  }
}

/** Rayleigh–Ritz: the best axes in the span of the orthonormal rows of W, from the SVD of XWᵀ. */
export function axesWithin<T>(F: Arithmetic<T>, X: Rows<T>, W: Rows<T>): SingularAxes<T> {
  const { sigma, Vt } = singularAxes(F, F.dots(X, W), W.length);
  return { sigma, Vt: multiply(F, Vt, W) };
}

/**
 * The triangle R of X = QR has the same axes and singular values as X, and fewer rows to iterate
 * over. Finding it costs as much as d/2k iterations on k vectors, so for a large d this returns X.
 */
export function shortened<T>(F: Arithmetic<T>, X: Rows<T>, k: number): Rows<T> {
  const d = X[0].length;
  return d < X.length && d <= 50 * k ? triangularFactor(F, X) : X;
}

/** v and −v are the same axis. This picks the one whose largest entry is positive. */
export function withPositivePeak<T>(F: Arithmetic<T>, v: Vector<T>): Vector<T> {
  let peak = v[0];
  for (let j = 1; j < v.length; j++) if (F.less(F.abs(peak), F.abs(v[j]))) peak = v[j];
  return F.less(peak, F.zero) ? difference(F, F.zeros(v.length), v) : v;
}
