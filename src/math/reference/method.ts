/** What the ways of finding principal axes have in common. */
import { InputError } from "../../core/errors.js";
import {
  argMax,
  columnCount,
  toArray,
  type Vector,
  multiply,
  singularAxes,
  triangularFactor,
  type Arithmetic,
  type Rows,
  type Random,
  type SingularAxes,
} from "../linalg/index.js";

export interface Iteration<T> {
  /** The residual at which to stop, relative to the size of the data. Rounding level if absent. */
  tolerance?: T;
  maxIterations: number;
  /** Where starting vectors come from. */
  random: Random;
}

export interface TruncatedSvd<T> extends SingularAxes<T> {
  /** Absent for a direct method. */
  iterations?: number;
}

/** Finds the k largest singular values of the prepared data X, and their axes. */
export type Method = <T>(
  F: Arithmetic<T>,
  X: Rows<T>,
  k: number,
  iteration: Iteration<T>,
) => TruncatedSvd<T>;

/** An iterative method ran out of iterations. What it had reached is not returned. */
export class ConvergenceError extends InputError {
  override name = "ConvergenceError";

  constructor(method: string, iterations: number, remedy: string) {
    super(`${method} did not converge in ${iterations} iterations. ${remedy}`);
  }
}

/** The principal axes within the span of the orthonormal rows of W: a PCA of the coordinates XWᵀ. */
export function axesWithin<T>(F: Arithmetic<T>, X: Rows<T>, W: Rows<T>): SingularAxes<T> {
  const { sigma, Vt } = singularAxes(F, F.dots(X, W), W.length);
  return { sigma, Vt: multiply(F, Vt, W) };
}

/**
 * Data with the same axes and singular values, and fewer rows to iterate over: the triangle R of
 * X = QR. It costs as much as d/2k iterations on k vectors, so a large d is left as it is.
 */
export function shortened<T>(F: Arithmetic<T>, X: Rows<T>, k: number): Rows<T> {
  const d = columnCount(X);
  return d < X.length && d <= 50 * k ? triangularFactor(F, X) : X;
}

/** v and −v are the same axis. This picks the one whose largest entry is positive. */
export function withPositivePeak<T>(F: Arithmetic<T>, v: Vector<T>): Vector<T> {
  const cells = toArray(v);
  const peak =
    cells[
      argMax(
        F,
        cells.map((cell) => F.abs(cell)),
      )
    ];
  return F.less(peak, F.zero) ? F.vector(cells.map((cell) => F.neg(cell))) : v;
}
