import type { Arithmetic, Rows } from "../linalg/arithmetic.js";
import { symmetricEigen, type Eigen } from "../linalg/eigen.js";
import { inGroups, multiply, roundingLevel } from "../linalg/matrix.js";
import { orthonormalize, projectOut } from "../linalg/orthonormal.js";
import { ConvergenceError, type Iteration } from "./method.js";

/**
 * The k leading eigenpairs of a symmetric matrix C that is known only by its products (block
 * Lanczos). It sees at most as many copies of a repeated eigenvalue as the start has rows.
 *
 * The power method multiplies a start S by C again and again, and keeps only the last product.
 * This keeps them all, and takes the best axes in their span, the Krylov subspace of S, SC, SC², ….
 * That needs about the square root of the power method's steps, and is exact once the span is the
 * whole space. It stops when the residuals Cv − λv are together at most `tolerance`·λ₁.
 */
export function leadingEigen<T>(
  F: Arithmetic<T>,
  timesC: (rows: Rows<T>) => Rows<T>,
  k: number,
  start: Rows<T>,
  { tolerance, maxIterations }: Iteration,
): Eigen<T> & { iterations: number } {
  const d = start[0].length;
  const enough = tolerance ? F.from(tolerance) : roundingLevel(F, start);
  const basis: Rows<T> = [];
  const lowerTriangle: Rows<T> = []; // Of C in the coordinates of the basis.
  let block = start;
  let checkAt = k;

  for (let iterations = 1; iterations <= maxIterations; iterations++) {
    const fresh = orthonormalize(F, block.slice(0, d - basis.length), basis);
    basis.push(...fresh);
    block = timesC(fresh);
    lowerTriangle.push(...F.dots(block, basis));
    projectOut(F, basis, block);

    // A check costs an eigenproblem, so wait until the basis has grown by a quarter.
    if (basis.length < Math.min(checkAt, d)) continue;
    checkAt = 1.25 * basis.length;

    // The Ritz pairs are the eigenpairs of C within the span, in the coordinates of the basis.
    const { values, vectors: ritz } = symmetricEigen(F, mirrored(F, lowerTriangle), k);
    // C takes all but the fresh vectors back into the span, so only these leave a residual.
    const freshParts = ritz.map((coordinates) => coordinates.slice(-fresh.length));
    const residual = F.frobenius(multiply(F, freshParts, block));
    if (basis.length === d || F.atMost(residual, F.mul(enough, values[0]))) {
      return { values, vectors: multiply(F, ritz, basis), iterations };
    }
  }
  throw new ConvergenceError("The Lanczos iteration", maxIterations);
}

/** The same for C = XᵀX, which is never formed. */
export function leadingAxes<T>(
  F: Arithmetic<T>,
  X: Rows<T>,
  k: number,
  start: Rows<T>,
  iteration: Iteration,
): Eigen<T> & { iterations: number } {
  const timesC = (rows: Rows<T>): Rows<T> => {
    const product = F.zeroMatrix(rows.length, X[0].length);
    // A few rows of X at a time, so that they are still in the cache for their second use.
    for (const part of inGroups(X, 32)) F.addOuterProducts(F.dots(part, rows), part, product);
    return product;
  };
  return leadingEigen(F, timesC, k, start, iteration);
}

/** The symmetric matrix with this lower triangle. */
const mirrored = <T>(F: Arithmetic<T>, L: Rows<T>): Rows<T> =>
  F.matrix(L.map((_, i) => L.map((_, j) => (j <= i ? L[i][j] : L[j][i]))));
