/** A correct kernel PCA, cut into steps. Without a kernel it is the ordinary pipeline. */
import type { Reply, Subject } from "../../../src/core/contract.js";
import type { Kernel } from "../../../src/core/features.js";
import {
  centre,
  centreRows,
  columnMeans,
  divideColumns,
  dot,
  dots,
  minus,
  multiplyColumns,
  transpose,
} from "./arrays.js";
import { byVariance, eigenAxes, type Axis } from "./axes.js";
import { complete, sound } from "./pca.js";
import { assemble, evaluate, type Steps, type Variant } from "./steps.js";

type Similarity = (x: number[], y: number[]) => number;

export interface KernelQuantities {
  rows: number[][];
  divisor: number;
  kernel: Kernel;
  squaredDistance: Similarity;
  similarity: Similarity;
  /** The training rows against themselves, n×n. */
  K: number[][];
  /** The new rows against the training rows. */
  newK: number[][];
  centredK: number[][];
  centredNewK: number[][];
  /** Eigenvectors u of `centredK`; each `scatter` is an eigenvalue. */
  kept: Axis[];
  /** The kept u as rows. */
  U: number[][];
  /** The square roots σ of their eigenvalues. */
  roots: number[];
  variances: number[];
  scores: number[][];
  newScores: number[][];
  reply: Reply | Promise<Reply>;
}

/** Centres in feature space: takes off the training column means, then each row's own mean. */
export const centreKernel = (rows: number[][], K: number[][]): number[][] =>
  centreRows(centre(rows, columnMeans(K)));

export const soundKernel: Steps<KernelQuantities> = {
  rows: ({ request }) => complete(request.data),
  divisor: ({ rows }) => rows.length - 1,
  kernel: ({ options }) => options.kernel as Kernel,
  squaredDistance: () => (x, y) => {
    const difference = minus(x, y);
    return dot(difference, difference);
  },
  similarity: ({ kernel: { type, gamma, degree, coef0 }, squaredDistance }) => {
    if (type === "rbf") return (x, y) => Math.exp(-gamma * squaredDistance(x, y));
    if (type === "polynomial") return (x, y) => (gamma * dot(x, y) + coef0) ** degree;
    return dot;
  },

  K: ({ rows, similarity }) => rows.map((x) => rows.map((y) => similarity(x, y))),
  newK: ({ request, rows, similarity }) =>
    request.newData.map((x) => rows.map((y) => similarity(x, y))),
  centredK: ({ K }) => centreKernel(K, K),
  centredNewK: ({ newK, K }) => centreKernel(newK, K),

  // New scores divide by σ, so eigenvalues at the level of K's rounding are dropped.
  kept: ({ centredK, K, request }) => {
    const rounding = 4 * K.length * Number.EPSILON * Math.max(...K.map((row, i) => row[i]));
    const real = eigenAxes(centredK).filter(({ scatter }) => scatter > rounding);
    return real.sort(byVariance).slice(0, request.k);
  },
  U: ({ kept }) => kept.map(({ direction }) => direction),
  roots: ({ kept }) => kept.map(({ scatter }) => Math.sqrt(scatter)),
  variances: ({ kept, divisor }) => kept.map(({ scatter }) => scatter / divisor),
  scores: ({ U, roots, rows }) =>
    U.length > 0 ? multiplyColumns(transpose(U), roots) : rows.map(() => []),
  newScores: ({ centredNewK, U, roots }) => divideColumns(dots(centredNewK, U), roots),

  reply: (fit) =>
    fit.options.kernel
      ? { variances: fit.variances, scores: fit.scores, newScores: fit.newScores }
      : evaluate(sound, fit.request).reply,
};

/** Makes the subject of a variant. The row limit keeps the n×n eigenproblem quick. */
export const kernelPca =
  (variant: Variant<KernelQuantities>) =>
  (name: string): Subject =>
    assemble({ name, features: ["kernel"], limits: { maxRows: 64 } }, soundKernel, variant);
