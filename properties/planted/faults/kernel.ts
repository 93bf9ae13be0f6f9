/** Faults of kernel PCA. */
import { faultsOfKind } from "../catalogue.js";
import { columnMeans, divideColumns, length, minus } from "../pipeline/arrays.js";
import { centreKernel, kernelPca, soundKernel } from "../pipeline/kernel.js";

export const kernelFaults = faultsOfKind("kernel", [
  {
    id: "kernel-not-centred",
    summary: "Decomposes the kernel matrix without centring it.",
    breaks: ["kernel-spectrum"],
    diagnoses: ["kernel-not-centred", "not-centred"],
    subject: kernelPca({
      declares: { kernelOnly: true },
      steps: { centredK: ({ K }) => K, centredNewK: ({ newK }) => newK },
    }),
  },
  {
    id: "kernel-new-rows-not-centred",
    summary: "Centres the training kernel, but not the kernel of new rows.",
    breaks: ["kernel-scores"],
    diagnoses: ["kernel-not-centred", "scores-not-centred", "only-when"],
    subject: kernelPca({ steps: { centredNewK: ({ newK }) => newK } }),
  },
  {
    id: "kernel-new-rows-own-mean",
    summary: "Centres the kernel of new rows on its own column means.",
    breaks: ["kernel-scores"],
    diagnoses: ["new-data-own-mean", "only-when"],
    subject: kernelPca({ steps: { centredNewK: ({ newK }) => centreKernel(newK, newK) } }),
  },
  {
    id: "kernel-of-centred-rows",
    summary: "Centres the rows before the kernel sees them, which changes a polynomial kernel.",
    breaks: ["kernel-spectrum"],
    diagnoses: ["wrong-kernel", "only-when"],
    subject: kernelPca({
      steps: {
        similarity: (fit) => {
          const [similarity, mean] = [soundKernel.similarity(fit), columnMeans(fit.rows)];
          return (x, y) => similarity(minus(x, mean), minus(y, mean));
        },
      },
    }),
  },
  {
    id: "rbf-distance-not-squared",
    summary: "The RBF kernel uses the distance instead of its square.",
    breaks: ["kernel-spectrum"],
    diagnoses: ["wrong-kernel", "only-when"],
    subject: kernelPca({ steps: { squaredDistance: () => (x, y) => length(minus(x, y)) } }),
  },
  {
    id: "coef0-ignored",
    summary: "The polynomial kernel always uses coef0 = 1.",
    breaks: ["kernel-spectrum"],
    diagnoses: ["wrong-kernel", "option-ignored", "only-when"],
    subject: kernelPca({ steps: { kernel: (fit) => ({ ...soundKernel.kernel(fit), coef0: 1 }) } }),
  },
  {
    id: "degree-ignored",
    summary: "The polynomial kernel is always quadratic.",
    breaks: ["kernel-spectrum"],
    diagnoses: ["wrong-kernel", "option-ignored", "only-when"],
    subject: kernelPca({ steps: { kernel: (fit) => ({ ...soundKernel.kernel(fit), degree: 2 }) } }),
  },
  {
    id: "kernel-scores-unit-length",
    summary: "Returns the unit eigenvectors of the kernel matrix as the scores.",
    breaks: ["kernel-scores"],
    diagnoses: ["whitened-unasked"],
    subject: kernelPca({
      declares: { kernelOnly: true },
      steps: { scores: (fit) => divideColumns(soundKernel.scores(fit), fit.roots) },
    }),
  },
  {
    id: "kernel-new-scores-over-eigenvalue",
    summary: "Divides new scores by the eigenvalue instead of its square root.",
    breaks: ["kernel-scores"],
    diagnoses: ["whitened-unasked", "only-when"],
    subject: kernelPca({
      steps: { newScores: (fit) => divideColumns(soundKernel.newScores(fit), fit.roots) },
    }),
  },
  {
    id: "kernel-divides-by-n",
    summary: "Divides by n with a kernel, and by n − 1 without one.",
    breaks: ["kernel-spectrum"],
    diagnoses: ["wrong-factor", "only-when"],
    subject: kernelPca({ steps: { divisor: ({ rows }) => rows.length } }),
  },
  {
    id: "float32-kernel-reversed",
    summary: "A float32 subject whose solver for over 100 rows lists the axes from last to first.",
    breaks: ["kernel-scores"],
    diagnoses: ["only-when", "unsorted"],
    subject: kernelPca({
      declares: { precision: "float32", limits: { maxRows: 130 } },
      steps: {
        U: (fit) => (fit.rows.length > 100 ? soundKernel.U(fit).reverse() : soundKernel.U(fit)),
      },
    }),
  },
]);
