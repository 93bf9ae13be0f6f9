/** Correct PCAs, each with its own route to the answer and its own habits. */
import { specimens } from "../catalogue.js";
import { average, divideColumns, dot, mapCells, transpose } from "../pipeline/arrays.js";
import { covarianceAxes, eigenAxes } from "../pipeline/axes.js";
import { decimalPca } from "../pipeline/decimal.js";
import { powerAxes, subspaceAxes } from "../pipeline/iteration.js";
import { jacobiAxes } from "../pipeline/jacobi.js";
import { kernelPca } from "../pipeline/kernel.js";
import { fullPca } from "../pipeline/full.js";
import { only, sound } from "../pipeline/pca.js";
import { float32Storage, rawRowScores, throughOrigin } from "../pipeline/styles.js";
import { float32Arithmetic } from "./float32.js";
import * as habit from "./habits.js";
import { approximateKernelAxes, nipals } from "./approximate.js";
import { incrementalAxes, welford } from "./streaming.js";

/** For subjects whose habit has nothing to do with size, so that many seeds can be afforded. */
const MODEST = { maxRows: 600, maxColumns: 24 };

export const soundSubjects = specimens([
  {
    id: "svd",
    summary: "The pipeline that the faults are planted in, with random signs and mixed tied axes.",
    steps: habit.arbitraryAxes,
  },
  {
    id: "covariance",
    summary:
      "QR steps on the covariance or Gram matrix, with negative null variances; NaN propagates.",
    steps: {
      ...habit.propagatingNaN(({ prepared }) => covarianceAxes(prepared)),
      ...habit.negativeNullVariances,
    },
  },
  {
    id: "jacobi",
    summary:
      "Cyclic Jacobi. It divides by n, leaving that to be detected, and drops incomplete rows.",
    steps: {
      axes: ({ prepared }) => covarianceAxes(prepared, jacobiAxes),
      divisor: ({ n }) => n,
      scaleDivisor: ({ n }) => n,
      ...habit.dropsIncompleteRows,
    },
  },
  {
    id: "power-iteration",
    summary: "The power method, under a declared tolerance and gap. It returns only components.",
    declares: { features: ["scale"], tolerance: 1e-7, limits: { minGap: 0.05, ...MODEST } },
    steps: {
      // A start that is almost a lesser eigenvector has a small residual too, so ask for much less.
      axes: ({ prepared, k }) => powerAxes(prepared, k, { rounds: 1e4, residual: 1e-12 }),
      fields: only("components"),
    },
  },
  {
    id: "subspace-iteration",
    summary: "Uses half of a loose declared tolerance, and throws on the shapes that it declines.",
    declares: {
      features: ["scale", "whiten"],
      tolerance: 1e-4,
      limits: { minGap: 0.1, wide: false, fullK: false, minColumns: 2 },
    },
    steps: {
      axes: ({ prepared, n, d, k }) => {
        if (n < d || k >= d) throw new RangeError("needs k < d ≤ n");
        return subspaceAxes(prepared, k, { rounds: 1e4, residual: 5e-5 });
      },
    },
  },
  {
    id: "nipals",
    summary: "NIPALS under the loosest tolerance. Its scores come from the deflated data.",
    declares: {
      features: ["scale", "whiten", "varianceTarget"],
      tolerance: 1e-2,
      limits: { minGap: 0.3, maxRows: 300, maxColumns: 12 },
    },
    steps: nipals(1e-3),
  },
  {
    id: "incremental",
    summary:
      "Updates a truncated SVD after each batch. It declares the divisor 1, and that it imputes.",
    declares: { divisor: "1", limits: { missing: false } },
    steps: {
      rows: ({ request }) => mapCells(request.data, (x) => x || 0),
      axes: incrementalAxes,
      divisor: () => 1,
    },
  },
  {
    id: "welford",
    summary: "Streams the mean and the covariance with Welford's update, and drops null axes.",
    declares: { limits: { maxColumns: 64 } },
    steps: {
      mean: ({ rows }) => welford(rows).mean,
      axes: ({ rows, scale }) =>
        eigenAxes(divideColumns(transpose(divideColumns(welford(rows).S, scale)), scale)),
      ...habit.dropsNullAxes,
    },
  },
  {
    id: "naive-sums",
    summary:
      "Plain sums. It scales with n, refuses to scale a constant, and answers in typed arrays.",
    steps: {
      mean: ({ rows }) => transpose(rows).map(average),
      scaleDivisor: ({ n }) => n,
      ...habit.refusesToScaleConstants,
      ...habit.asyncTypedArrays,
    },
  },
  {
    id: "float32-arithmetic",
    summary: "Plain sums and Jacobi on the covariance, with every operation rounded to float32.",
    declares: { precision: "float32", limits: { maxColumns: 64 } },
    steps: float32Arithmetic,
  },
  {
    id: "float32-storage",
    summary:
      "Stores float32. It returns singular values, so that only whitening shows its divisor, n.",
    declares: { precision: "float32" },
    steps: {
      ...float32Storage,
      divisor: ({ n }) => n,
      fields: only("components", "singularValues", "scores"),
    },
  },
  {
    id: "decimal",
    summary: "decimal.js at 30 digits, with no guard digit.",
    subject: decimalPca({}),
  },
  {
    id: "uncentred",
    summary: "A truncated SVD: the best subspace through the origin.",
    declares: { centers: false, limits: MODEST },
    steps: throughOrigin,
  },
  {
    id: "raw-row-scores",
    summary: "Fits centred data and projects raw rows, as it declares.",
    declares: { scoresCentered: false, limits: MODEST },
    steps: rawRowScores,
  },
  {
    id: "everything",
    summary:
      "Every option and field, with random signs and mixed tied axes. Its weights count rows.",
    subject: fullPca({ steps: habit.arbitraryAxes }),
  },
  {
    id: "statistician",
    summary:
      "The same from the covariance, with reliability weights, a model over n, and standard deviations even without centring.",
    subject: fullPca({ declares: { limits: MODEST }, steps: habit.statistical }),
  },
  {
    id: "everything-float32",
    summary: "Every option and field, stored in float32. It leaves the weights out of its divisor.",
    subject: fullPca({
      declares: { precision: "float32", limits: MODEST },
      steps: { ...habit.inFloat32, count: ({ n }) => n },
    }),
  },
  {
    id: "scores-alone",
    summary:
      "Returns no axes, with random signs and mixed ties, and drops what is below its rank cut-off.",
    subject: fullPca({
      declares: { rankCutoff: 1e-8, limits: MODEST },
      steps: () => ({
        ...habit.arbitraryAxes(),
        kept: (fit) =>
          sound.kept(fit).filter(({ scatter }) => scatter >= 1e-8 * fit.sorted[0].scatter),
        fields: only("scores", "newScores", "reconstruction", "varianceRatios", "tSquared"),
      }),
    }),
  },
  {
    id: "loadings-alone",
    summary: "Returns loadings in place of axes, from the covariance, and divides by n.",
    subject: fullPca({
      declares: { limits: MODEST },
      steps: {
        axes: ({ prepared, weigh }) =>
          covarianceAxes(weigh(prepared)).map((axis) => ({
            ...axis,
            scatter: Math.max(axis.scatter, 0),
          })),
        divisor: ({ count }) => count,
        fields: only("loadings", "scores", "reconstruction", "modelCovariance", "logLikelihood"),
      },
    }),
  },
  {
    id: "variances-alone",
    summary: "Returns nothing but variances.",
    declares: { features: ["scale", "varianceTarget"], limits: MODEST },
    steps: { fields: only("variances") },
  },
  {
    id: "kernel-only",
    summary:
      "Needs a kernel, leaves its eigenvalues undivided, and expands ‖x − y‖² into dot products.",
    subject: kernelPca({
      declares: { kernelOnly: true, divisor: "1" },
      steps: {
        divisor: () => 1,
        squaredDistance: () => (x, y) => Math.max(dot(x, x) + dot(y, y) - 2 * dot(x, y), 0),
      },
    }),
  },
  {
    id: "kernel-approximate",
    summary: "Kernel axes that are turned until they use a fifth of the declared tolerance.",
    subject: kernelPca({
      declares: { kernelOnly: true, tolerance: 1e-3, limits: { maxRows: 16 } },
      steps: { kept: approximateKernelAxes(2e-4) },
    }),
  },
]);
