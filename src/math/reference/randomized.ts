import { gaussianMatrix, multiply, orthonormalize } from "../linalg/index.js";
import type { Arithmetic, Random, Rows } from "../linalg/index.js";
import { leadingAxes } from "./lanczos.js";
import { axesWithin, type Method } from "./method.js";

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
export const byRandomizedSvd: Method = (F, X, k, iteration) => {
  const size = Math.min(k + OVERSAMPLING, X.length, X[0].length);
  const sketch = rangeFinder(F, X, size, iteration.random);
  const { vectors, iterations } = leadingAxes(F, X, k, sketch, iteration);
  return { ...axesWithin(F, X, vectors), iterations };
};
