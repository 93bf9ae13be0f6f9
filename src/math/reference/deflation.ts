/**
 * PCA by deflation: find the best line, subtract each row's projection on it, and do the same with
 * the residual. After min(n, d) lines the residual is zero.
 */
import type { Arithmetic, Rows, Vector } from "../linalg/arithmetic.js";
import { apply, rescaled } from "../linalg/matrix.js";
import { orthonormalize, residualOf } from "../linalg/orthonormal.js";
import { gaussianMatrix } from "../linalg/random.js";
import { max } from "../linalg/vector.js";
import { leadingAxes } from "./lanczos.js";
import { axesWithin, iterationFrom, shortened, type Iteration, type Method } from "./method.js";

/** Finds k axes, a few at a time. Each step yields its lines and the residual that they fit. */
function* deflationSteps<T>(
  F: Arithmetic<T>,
  X: Rows<T>,
  k: number,
  linesAtOnce: number,
  iteration: Iteration,
): Generator<{ lines: Rows<T>; residual: Rows<T>; iterations: number }, void> {
  const axes: Rows<T> = [];
  let residual = X;
  for (;;) {
    const found = bestLines(F, residual, axes, Math.min(k - axes.length, linesAtOnce), iteration);
    yield { ...found, residual };
    axes.push(...found.lines);
    if (axes.length === k) return;
    residual = residualOf(F, residual, found.lines);
  }
}

/** The search for one line turns up the next few at little extra cost. */
const LINES_AT_ONCE = 16;

export const byDeflation: Method = (F, data, k, iteration) => {
  const X = shortened(F, data, k);
  const axes: typeof X = [];
  let iterations = 0;
  for (const step of deflationSteps(F, X, k, LINES_AT_ONCE, iteration)) {
    axes.push(...step.lines);
    iterations += step.iterations;
  }
  return { ...axesWithin(F, X, axes), iterations };
};

/** One line at a time: its axis, the length σ of the scores along it, and what it leaves over. */
export function* deflationRounds<T>(
  F: Arithmetic<T>,
  X: Rows<T>,
): Generator<{ axis: Vector<T>; sigma: T; residual: Rows<T> }, void> {
  const all = Math.min(X.length, X[0].length);
  for (const { lines, residual } of deflationSteps(F, X, all, 1, iterationFrom())) {
    const sigma = F.norm(apply(F, residual, lines[0]));
    yield { axis: lines[0], sigma, residual: residualOf(F, residual, lines) };
  }
}

/** The best line for X, and as many of the next ones as can be trusted, up to `most` in all. */
function bestLines<T>(
  F: Arithmetic<T>,
  X: Rows<T>,
  earlier: Rows<T>,
  most: number,
  iteration: Iteration,
): { lines: Rows<T>; iterations: number } {
  const start = gaussianMatrix(F, 2, X[0].length, iteration.random);
  const { values, vectors, iterations } = leadingAxes(F, rescaled(F, X).B, most, start, iteration);

  // From two starting vectors, Lanczos sees at most two copies of a repeated eigenvalue. More
  // copies may come next, so the lines are trusted only up to the first two values that are close.
  const close = F.mul(values[0], F.sqrt(max(F, F.epsilon, F.from(iteration.tolerance ?? 0))));
  const gaps = values.map((value, i) => F.sub(value, values[i + 1] ?? F.zero));
  const pair = gaps.findIndex((gap) => F.atMost(gap, close));
  const trusted = pair < 0 ? vectors : vectors.slice(0, Math.max(1, pair));
  // Once a residual is mere rounding, its best line can point anywhere, even along an earlier one.
  return { lines: orthonormalize(F, trusted, earlier), iterations };
}
