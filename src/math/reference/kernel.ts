/** Kernel PCA: the PCA of features φ(x) that are known only by their dot products. */
import type { Kernel } from "../../core/features.js";
import { divisorFor, whole } from "../../core/options.js";
import type { Arithmetic, Rows, Vector } from "../linalg/arithmetic.js";
import { symmetricEigen, type Eigen } from "../linalg/eigen.js";
import { columnCount, toArrays } from "../linalg/matrix.js";
import { gaussianMatrix } from "../linalg/random.js";
import { difference, scaled, squaredDistance, sum } from "../linalg/vector.js";
import { finite, readData, readRows, type InputRows } from "../rows.js";
import { leadingEigen } from "./lanczos.js";
import { iterationFrom, withPositivePeak } from "./method.js";
import { demandPositiveDefinite, KERNEL_PCA_OPTIONS, type KernelPcaOptions } from "./options.js";
import { centerColumns, divideColumns } from "./standardize.js";

/** The axes live in the space of features, which is never built, so there are no components. */
export interface KernelPca<T = number> {
  /** The eigenvalues of the centred kernel matrix, over the divisor. */
  variances: T[];
  scores: T[][];
  transform(rows: InputRows<T>): T[][];
}

/** The kernel matrix has n² cells. */
const MOST_ROWS = 10_000;

/** The steps of a PCA, for the matrix Φ whose rows are the features of the data. */
export function kernelPca<T>(
  F: Arithmetic<T>,
  data: InputRows<T>,
  options: KernelPcaOptions,
): KernelPca<T> {
  const X = readData(F, data);
  const [n, d] = [X.length, X[0].length];
  const { kernel: chosen, k = n - 1, divisor } = KERNEL_PCA_OPTIONS.parse(options);
  const kernel = { ...chosen, gamma: chosen.gamma ?? 1 / d };
  demandPositiveDefinite(kernel);
  whole(2, MOST_ROWS).parse(n, "For kernel PCA, the number of rows");
  whole(1, n - 1).parse(k, `For kernel PCA of ${n} rows, k`);

  // 1. Centre: subtracting the mean from the rows of Φ centres the columns and rows of K = ΦΦᵀ.
  const K = kernelMatrix(F, kernel, X, X);
  const rounding = F.mul(F.mul(F.from(8), F.epsilon), F.frobenius(K));
  const centring = centerColumns(F, K);
  centerRows(F, K);

  // 2. Decompose, and keep k terms: if Φ = UΣVᵀ, then K = UΣ²Uᵀ.
  const { values, vectors } = largestEigen(F, K, k);
  const sigma = values.map((value) => (F.less(rounding, value) ? F.sqrt(value) : F.zero));
  const Ut = vectors.map((u) => withPositivePeak(F, u));

  // 3. Project: the scores are ΦV = UΣ. As V = ΦᵀUΣ⁻¹, a new row y scores φ(y)ΦᵀUΣ⁻¹.
  return {
    variances: sigma.map((σ) => F.div(F.mul(σ, σ), F.from(divisorFor(divisor, n)))),
    scores: toArrays(F.transpose(Ut.map((u, i) => scaled(F, sigma[i], u)))),
    transform(rows) {
      const products = centring.apply(kernelMatrix(F, kernel, readRows(F, rows, d), X));
      centerRows(F, products);
      return toArrays(divideColumns(F, sigma).apply(F.dots(products, Ut)));
    },
  };
}

/** κ(y, x) = φ(y)·φ(x) for every row y of Y and x of X. */
function kernelMatrix<T>(F: Arithmetic<T>, kernel: Kernel, Y: Rows<T>, X: Rows<T>): Rows<T> {
  const [gamma, coef0] = [F.from(kernel.gamma), F.from(kernel.coef0)];
  const formulas: Record<Kernel["type"], (y: Vector<T>, x: Vector<T>) => T> = {
    linear: (y, x) => F.dot(y, x),
    polynomial: (y, x) => F.pow(F.add(F.mul(gamma, F.dot(y, x)), coef0), kernel.degree),
    rbf: (y, x) => F.exp(F.neg(F.mul(gamma, squaredDistance(F, y, x)))),
  };
  const kappa = formulas[kernel.type];
  // Linear features are measured from the first row, so that a large offset costs no digits.
  // Centring removes any such shift.
  const [A, B] = [Y, X].map((rows) =>
    kernel.type === "linear" ? rows.map((row) => difference(F, row, X[0])) : rows,
  );
  const K = A.map((y) => F.vector(B.map((x) => kappa(y, x))));
  finite(F, "The kernel", F.frobenius(K));
  return K;
}

/** Subtracts from each row of K the mean of its cells. */
function centerRows<T>(F: Arithmetic<T>, K: Rows<T>): void {
  const ones = F.vector(Array(columnCount(K)).fill(F.one));
  for (const row of K) F.axpy(F.div(sum(F, row), F.from(-row.length)), ones, row);
}

/** The k leading eigenpairs. When they are a small part of the whole, the rest is not computed. */
function largestEigen<T>(F: Arithmetic<T>, K: Rows<T>, k: number): Eigen<T> {
  if (K.length < 20 * (k + 2)) return symmetricEigen(F, K, k);
  const iteration = iterationFrom();
  const start = gaussianMatrix(F, k + 2, K.length, iteration.random);
  return leadingEigen(F, (block) => F.dots(block, K), k, start, iteration);
}
