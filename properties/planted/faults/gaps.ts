/** Faults that were aimed at gaps in the bounds and the inputs. Each keeps its gap shut. */
import { faultsOfKind, type Fault } from "../catalogue.js";
import { divideColumns, dot, dots, isConstant, length, mapCells } from "../pipeline/arrays.js";
import { scatterMatrix, sum, times, transpose } from "../pipeline/arrays.js";
import { eigenAxes } from "../pipeline/axes.js";
import { kernelPca, soundKernel } from "../pipeline/kernel.js";
import { hasMissing, sound } from "../pipeline/pca.js";
import { float32Storage, rawRowScores } from "../pipeline/styles.js";

/** The tolerance that the approximate subjects declare. */
const LOOSE = 1e-2;

const largest = (x: number[]): number => x.reduce((most, v) => Math.max(most, Math.abs(v)), 0);

/** x rounded to so many binary digits. */
function toBits(x: number, bits: number): number {
  if (x === 0) return 0;
  const step = 2 ** (Math.floor(Math.log2(Math.abs(x))) + 1 - bits);
  return Math.round(x / step) * step;
}

/** eˣ = 2ᵏ·eʳ, with k written straight into the eleven bits of the exponent. */
function unclampedExp(x: number): number {
  const k = Math.round(x / Math.LN2);
  return Math.exp(x - k * Math.LN2) * 2 ** (((k + 1023) & 2047) - 1023);
}

export const gapFaults: Fault[] = [
  ...faultsOfKind("solver", [
    {
      id: "tolerance-as-rank-cut",
      summary: "Uses its tolerance as a rank cut too, and so returns fewer than k components.",
      breaks: ["well-formed"],
      diagnoses: ["only-when"],
      declares: { tolerance: LOOSE },
      steps: {
        kept: (fit) =>
          sound.kept(fit).filter(({ scatter }) => scatter >= LOOSE * fit.sorted[0].scatter),
      },
    },
    {
      id: "workspace-of-twenty",
      summary: "The solver for at most half of the components has room for only 20 of them.",
      breaks: ["well-formed"],
      diagnoses: [],
      steps: {
        kept: (fit) =>
          sound.kept(fit).slice(0, 2 * fit.k <= Math.min(fit.n, fit.d) ? 20 : undefined),
      },
    },
  ]),

  ...faultsOfKind("transform", [
    {
      id: "small-scores-flushed",
      summary: "Declares a tolerance, and zeroes training scores below 1e-3 of the largest.",
      breaks: ["scores"],
      diagnoses: [],
      declares: { tolerance: LOOSE },
      steps: {
        scores: ({ prepared, basis, whitening }) => {
          const Z = dots(prepared, basis);
          const floor = 1e-3 * largest(Z.flat());
          return mapCells(Z, (z, _, j) => (Math.abs(z) < floor ? 0 : z / whitening[j]));
        },
      },
    },
    {
      id: "training-rows-from-cache",
      summary: "Given the training table again, returns stored scores that are not yet whitened.",
      breaks: ["new-data"],
      diagnoses: ["only-when", "option-ignored"],
      steps: {
        newScores: (fit) => {
          const { data, newData } = fit.request;
          const isSame =
            newData.length === data.length &&
            newData.every((row, i) => row.every((x, j) => x === data[i][j]));
          return isSame ? dots(fit.prepared, fit.basis) : sound.newScores(fit);
        },
      },
    },
    {
      id: "far-new-rows-clipped",
      summary: "Under `scale`, clips the cells of new rows at 100 standard deviations.",
      breaks: ["new-data"],
      diagnoses: ["only-when"],
      steps: {
        newPrepared: (fit) =>
          mapCells(sound.newPrepared(fit), (x) =>
            fit.options.scale ? Math.max(-100, Math.min(x, 100)) : x,
          ),
      },
    },
  ]),

  ...faultsOfKind("centring", [
    {
      id: "mean-within-tolerance",
      summary: "Does not centre the training scores where the mean is within its tolerance of 0.",
      breaks: ["scores"],
      diagnoses: ["scores-not-centred"],
      declares: { tolerance: LOOSE },
      steps: {
        scores: (fit) => {
          const [mean] = divideColumns([fit.mean], fit.scale);
          const isSmall = length(mean) < LOOSE * Math.sqrt(fit.sorted[0].scatter / fit.n);
          return isSmall ? rawRowScores.scores(fit) : sound.scores(fit);
        },
      },
    },
  ]),

  ...faultsOfKind("degenerate", [
    {
      id: "constant-by-first-rows",
      summary: "Under `scale`, takes a column for constant if its first 100 cells are equal.",
      breaks: ["preprocessing", "spectrum"],
      diagnoses: ["wrong-scale", "only-when"],
      steps: {
        scale: (fit) => {
          const heads = transpose(fit.rows.slice(0, 100));
          return sound.scale(fit).map((s, j) => (isConstant(heads[j]) ? 1 : s));
        },
      },
    },
  ]),

  ...faultsOfKind("shape", [
    {
      id: "missing-cells-counted-as-rows",
      summary: "Drops incomplete rows, and takes one off the divisor for each missing cell.",
      breaks: ["non-finite-input"],
      diagnoses: ["only-when"],
      steps: {
        rows: ({ request }) => request.data.filter((row) => !hasMissing(row)),
        divisor: ({ request: { data } }) =>
          data.length - sum(data.map((row) => row.filter(Number.isNaN).length)) - 1,
      },
    },
  ]),

  ...faultsOfKind("precision", [
    {
      id: "float32-rough-reciprocal-root",
      summary: "In float32, normalises the axes with the processor's 12-bit estimate of 1/√x.",
      breaks: ["orthonormality"],
      diagnoses: ["low-precision"],
      declares: { precision: "float32" },
      steps: {
        ...float32Storage,
        basis: ({ kept }) =>
          kept.map(({ direction, scatter }) => {
            const σ = Math.sqrt(scatter) || 1;
            return times(direction, σ * toBits(1 / σ, 12)).map(Math.fround);
          }),
      },
    },
    {
      id: "binary-products-in-bytes",
      summary: "Keeps a table of 0s and 1s in bytes, where the counts in XᵀX wrap at 256.",
      breaks: ["spectrum", "eigen-equation"],
      diagnoses: ["only-when"],
      steps: {
        axes: (fit) => {
          const { rows, n, d, scale } = fit;
          const isBinary = rows.every((row) => row.every((x) => x === 0 || x === 1));
          if (!isBinary || n < d || d > 150) return sound.axes(fit);
          const sums = transpose(rows).map(sum);
          return eigenAxes(
            mapCells(
              scatterMatrix(rows),
              (count, i, j) => (n * (count & 255) - sums[i] * sums[j]) / n / (scale[i] * scale[j]),
            ),
          );
        },
      },
    },
    {
      id: "constant-beside-widest-column",
      summary: "Under `scale`, takes a spread below 1e-12 of the widest column's for none.",
      breaks: ["preprocessing", "spectrum"],
      diagnoses: ["only-when"],
      steps: {
        scale: (fit) => {
          const sizes = transpose(fit.centred).map((x) => Math.sqrt(dot(x, x)));
          const floor = 1e-12 * largest(sizes);
          return sound.scale(fit).map((s, j) => (sizes[j] < floor ? 1 : s));
        },
      },
    },
  ]),

  ...faultsOfKind("kernel", [
    {
      id: "gamma-in-float32",
      summary: "Declares float64, and keeps only the seven digits of γ that float32 holds.",
      breaks: ["kernel-spectrum"],
      diagnoses: ["only-when"],
      subject: kernelPca({
        steps: {
          kernel: (fit) => {
            const kernel = soundKernel.kernel(fit);
            // Only the lost digits are modelled, not float32's smaller range.
            return { ...kernel, gamma: toBits(kernel.gamma, 24) };
          },
        },
      }),
    },
    {
      id: "degree-one-as-linear",
      summary: "Takes a polynomial kernel of degree 1 for the linear one, and so forgets γ.",
      breaks: ["kernel-spectrum"],
      diagnoses: ["wrong-kernel", "wrong-factor", "only-when"],
      subject: kernelPca({
        steps: {
          similarity: (fit) =>
            fit.kernel.type === "polynomial" && fit.kernel.degree === 1
              ? dot
              : soundKernel.similarity(fit),
        },
      }),
    },
    {
      id: "rbf-exponent-wraps",
      summary: "The fast exp for the training kernel has no clamp, so it wraps below −709.",
      breaks: ["well-formed"],
      diagnoses: ["only-when"],
      subject: kernelPca({
        steps: {
          K: (fit) => {
            const { rows, kernel, squaredDistance } = fit;
            if (kernel.type !== "rbf") return soundKernel.K(fit);
            const entry = (x: number[], y: number[]): number =>
              unclampedExp(-kernel.gamma * squaredDistance(x, y));
            return rows.map((x) => rows.map((y) => entry(x, y)));
          },
        },
      }),
    },
    {
      id: "rbf-last-panel-only",
      summary: "Sums RBF distances in panels of 256 columns, and each panel overwrites the last.",
      breaks: ["kernel-spectrum"],
      diagnoses: ["only-when"],
      subject: kernelPca({
        steps: {
          squaredDistance: (fit) => {
            const whole = soundKernel.squaredDistance(fit);
            const from = 256 * Math.floor((fit.rows[0].length - 1) / 256);
            return (x, y) => whole(x.slice(from), y.slice(from));
          },
        },
      }),
    },
  ]),
];
