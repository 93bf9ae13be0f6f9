import {
  apply,
  columnCount,
  gaussianMatrix,
  max,
  orthonormalize,
  rescaled,
  residualOf,
  type Arithmetic,
  type Rows,
  type Vector,
} from "../linalg/index.js";
import { leadingAxes } from "./lanczos.js";
import { axesWithin, shortened, type Iteration, type TruncatedSvd } from "./method.js";
import { iterationFrom } from "./options.js";

export interface DeflationRound<T> {
  /** The best line for what the rounds before left over. */
  axis: Vector<T>;
  /** The length of the scores along it. Its square over the divisor is the variance. */
  sigma: T;
  /** What this round leaves over. */
  residual: Rows<T>;
}

/**
 * PCA by repeating on residuals: find the best line, subtract each row's projection on it, and do
 * the same with what is left. After min(n, d) rounds nothing is left.
 */
export function* deflationRounds<T>(
  F: Arithmetic<T>,
  X: Rows<T>,
  iteration: Iteration<T> = iterationFrom(F),
): Generator<DeflationRound<T>, void> {
  const axes: Rows<T> = [];
  let residual = X;
  while (axes.length < Math.min(X.length, columnCount(X))) {
    const [axis] = bestLines(F, residual, axes, 1, iteration).lines;
    const sigma = F.norm(apply(F, residual, axis));
    axes.push(axis);
    residual = residualOf(F, residual, [axis]);
    yield { axis, sigma, residual };
  }
}

/** The search for one line turns up the next few at little extra cost. */
const LINES_AT_ONCE = 16;

/** The truncated eigensolver: the same, a few lines a round, and only until there are k. */
export function byDeflation<T>(
  F: Arithmetic<T>,
  data: Rows<T>,
  k: number,
  iteration: Iteration<T>,
): TruncatedSvd<T> {
  const X = shortened(F, data, k);
  const axes: Rows<T> = [];
  let residual = X;
  for (let iterations = 0; ;) {
    const found = bestLines(F, residual, axes, Math.min(k - axes.length, LINES_AT_ONCE), iteration);
    axes.push(...found.lines);
    iterations += found.iterations;
    if (axes.length === k) return { ...axesWithin(F, X, axes), iterations };
    residual = residualOf(F, residual, found.lines);
  }
}

/** The best line for X, and as many of the next ones, up to `most` in all, as can be trusted. */
function bestLines<T>(
  F: Arithmetic<T>,
  X: Rows<T>,
  earlier: Rows<T>,
  most: number,
  iteration: Iteration<T>,
): { lines: Rows<T>; iterations: number } {
  // Two starting vectors show a repeated eigenvalue as a pair, however many copies it has.
  const start = gaussianMatrix(F, 2, columnCount(X), iteration.random);
  const { values, vectors, iterations } = leadingAxes(F, rescaled(F, X).B, most, start, iteration);

  // So stop at a pair: unseen copies may come next. Values too small to tell apart stop it too.
  const close = F.mul(values[0], F.sqrt(max(F, F.epsilon, iteration.tolerance ?? F.zero)));
  const pair = values.findIndex((value, i) =>
    F.atMost(F.sub(value, values[i + 1] ?? F.zero), close),
  );
  const trusted = pair < 0 ? vectors : vectors.slice(0, Math.max(1, pair));
  // Once a residual is mere rounding, its best line can point anywhere, even along an earlier one.
  return { lines: orthonormalize(F, trusted, earlier), iterations };
}
