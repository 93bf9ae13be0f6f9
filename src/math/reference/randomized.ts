import {
  columnCount,
  gaussianMatrix,
  multiply,
  orthonormalize,
  type Arithmetic,
  type Rows,
  type Random,
} from "../linalg/index.js";
import { leadingAxes } from "./lanczos.js";
import { axesWithin, type Iteration, type TruncatedSvd } from "./method.js";

/** Random directions beyond the k that are wanted. They make an unlucky draw all but impossible. */
const OVERSAMPLING = 2;

/**
 * The randomized range finder: an orthonormal basis Q, one vector a row, for `size` ≤ min(n, d)
 * random mixtures of the rows of X. Large axes dominate every mixture, so X ≈ XQᵀQ.
 */
export const rangeFinder = <T>(
  F: Arithmetic<T>,
  X: Rows<T>,
  size: number,
  random: Random,
): Rows<T> => orthonormalize(F, multiply(F, gaussianMatrix(F, size, X.length, random), X));

/**
 * Randomized SVD. The range finder alone is only as good as the spectrum is steep, so its basis is
 * refined until the residuals are small, rather than for a fixed number of steps.
 */
export function byRandomizedSvd<T>(
  F: Arithmetic<T>,
  X: Rows<T>,
  k: number,
  iteration: Iteration<T>,
): TruncatedSvd<T> {
  const size = Math.min(k + OVERSAMPLING, X.length, columnCount(X));
  const sketch = rangeFinder(F, X, size, iteration.random);
  const { vectors, iterations } = leadingAxes(F, X, k, sketch, iteration);
  return { ...axesWithin(F, X, vectors), iterations };
}
