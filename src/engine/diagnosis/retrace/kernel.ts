/** The steps that kernel PCA has of its own. */
import type { Kernel } from "../../../core/features.js";
import { float64, symmetricEigen } from "../../../math/linalg/index.js";
import { projection } from "../../../spec/notation/algebra.js";
import { Matrix } from "../../../spec/notation/matrix.js";
import { average, columnsOf, less, mapped, meansOf, over, cellsOf, times } from "./cells.js";
import { total, turnedTo, unit } from "./cells.js";
import type { Premises, FormulasOf } from "./steps.js";

export interface KernelStages {
  kernel: Kernel;
  similarity(x: number[], y: number[]): number;
  /** The rows, and the new rows, against the rows. */
  rawK: Matrix;
  rawNewK: Matrix;
  /** The same, centred. */
  K: Matrix;
  eigenpairs: { values: number[]; U: Matrix };
  /** The first k unit eigenvectors, chosen as the subject chose them where there is a choice. */
  U: Matrix;
  newK: Matrix;
  embedding: Matrix;
  newEmbedding: Matrix;
}

export const squaredDistance = (x: number[], y: number[]): number =>
  total(x.map((a, j) => (a - y[j]) ** 2));

export function similarityOf(kernel: Kernel): KernelStages["similarity"] {
  const { type, gamma, degree, coef0 } = kernel;
  return (x, y) => {
    if (type === "rbf") return Math.exp(-gamma * squaredDistance(x, y));
    const product = total(x.map((a, j) => a * y[j]));
    return type === "linear" ? product : (gamma * product + coef0) ** degree;
  };
}

/** Takes off the column means of K, and then each row's own mean. */
export function centredOn(A: Matrix, K: Matrix): Matrix {
  const shifted = less(A, meansOf(K));
  const means = cellsOf(shifted).map(average);
  return mapped(shifted, (x, i) => x - means[i]);
}

/** Eigenvalues that differ by less than this share of the largest have one eigenspace. */
const TIED = 1e-6;

const roots = ({ values }: KernelStages["eigenpairs"]): number[] =>
  values.map((μ) => Math.sqrt(Math.max(μ, 0)));

export const kernelSteps: FormulasOf<Premises & { rows: Matrix; newRows: Matrix }, KernelStages> = {
  kernel: ({ asked }) => asked as Kernel,
  similarity: ({ kernel }) => similarityOf(kernel),
  rawK: ({ rows, similarity }) =>
    new Matrix(cellsOf(rows).map((x) => cellsOf(rows).map((y) => similarity(x, y)))),
  rawNewK: ({ newRows, rows, similarity }) =>
    new Matrix(cellsOf(newRows).map((x) => cellsOf(rows).map((y) => similarity(x, y)))),
  K: ({ rawK, evidence }) => (evidence.problem.centers ? centredOn(rawK, rawK) : rawK),
  eigenpairs({ K }) {
    const { values, vectors } = symmetricEigen(float64, float64.matrix(cellsOf(K)));
    return { values: [...values], U: Matrix.of(vectors).T };
  },
  U({ eigenpairs: { values, U }, evidence, returned, k }) {
    if (!evidence.has("scores")) return U.first(k);
    const nearest = (z: number[], i: number): number[] => {
      const isTied = (μ: number): boolean => Math.abs(μ - values[i]) <= TIED * values[0];
      const space = U.first(values.findLastIndex(isTied) + 1).after(values.findIndex(isTied));
      const within = projection(new Matrix([z]).T, space);
      return columnsOf(within.largest > 0 ? within : U.nth(i + 1))[0];
    };
    return unit(new Matrix(columnsOf(returned("scores")).map(nearest)).T);
  },
  newK: ({ rawNewK, rawK, evidence }) =>
    evidence.problem.centers ? centredOn(rawNewK, rawK) : rawNewK,
  embedding: ({ U, eigenpairs }) => times(U, roots(eigenpairs)),
  newEmbedding({ newK, U, eigenpairs, evidence, returned }) {
    const Z = over(newK.times(U), roots(eigenpairs));
    const isUnsigned = evidence.has("newScores") && !evidence.has("scores");
    return isUnsigned ? turnedTo(Z, returned("newScores")) : Z;
  },
};
