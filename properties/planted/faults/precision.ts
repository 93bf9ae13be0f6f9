/** Faults of cancellation, rounding and thresholds. */
import { faultsOfKind } from "../catalogue.js";
import { divideColumns, dot, mapCells, scatterMatrix, transpose } from "../pipeline/arrays.js";
import { eigenAxes, type Axis } from "../pipeline/axes.js";
import { decimalPca } from "../pipeline/decimal.js";
import { byJacobi } from "../pipeline/jacobi.js";
import { sound, type Known } from "../pipeline/pca.js";
import { float32Storage } from "../pipeline/styles.js";

/** The axes of XᵀX − n·μμᵀ, whose two terms cancel when the mean is large. */
function onePassAxes({ rows, mean, scale, n, d }: Known, round = (x: number): number => x): Axis[] {
  const S = mapCells(
    scatterMatrix(rows),
    (raw, i, j) => (round(raw) - round(n * (mean[i] * mean[j]))) / (scale[i] * scale[j]),
  );
  return eigenAxes(S).slice(0, Math.min(n, d));
}

export const precisionFaults = faultsOfKind("precision", [
  {
    id: "one-pass",
    summary: "Forms the covariance as E[xxᵀ] − μμᵀ.",
    breaks: ["spectrum", "eigen-equation"],
    diagnoses: ["one-pass"],
    declares: { limits: { maxColumns: 64 } },
    steps: { axes: onePassAxes },
  },
  {
    id: "one-pass-when-tall",
    summary: "Switches to E[xxᵀ] − μμᵀ at ten rows for each column.",
    breaks: ["spectrum", "eigen-equation"],
    diagnoses: ["one-pass", "only-when"],
    steps: { axes: (fit) => (fit.n >= 10 * fit.d ? onePassAxes(fit) : sound.axes(fit)) },
  },
  {
    id: "one-pass-scale",
    summary: "Only the standard deviations under `scale` come from E[x²] − μ².",
    breaks: ["preprocessing"],
    diagnoses: ["one-pass", "only-when"],
    steps: {
      scale: ({ options, rows, mean, n }) =>
        transpose(rows).map((x, j) =>
          options.scale ? Math.sqrt((dot(x, x) - n * mean[j] ** 2) / (n - 1)) || 1 : 1,
        ),
    },
  },
  {
    id: "float32-one-pass",
    summary: "A float32 subject that forms the covariance as E[xxᵀ] − μμᵀ.",
    breaks: ["spectrum", "eigen-equation"],
    diagnoses: ["one-pass"],
    declares: { precision: "float32", features: [], limits: { maxColumns: 64 } },
    steps: { ...float32Storage, axes: (fit) => onePassAxes(fit, Math.fround) },
  },
  {
    id: "float32-two-digits",
    summary: "A float32 subject that stores its components to two significant digits.",
    breaks: ["orthonormality"],
    diagnoses: ["low-precision"],
    declares: { precision: "float32" },
    steps: {
      ...float32Storage,
      basis: (fit) => mapCells(sound.basis(fit), (x) => +x.toPrecision(2)),
    },
  },
  {
    id: "float32-inside",
    summary: "Declares float64, and keeps the centred data in float32.",
    breaks: ["spectrum", "eigen-equation"],
    diagnoses: ["low-precision"],
    steps: { prepared: float32Storage.prepared },
  },
  {
    id: "float32-mean",
    summary: "Declares float64, and keeps only the mean in float32.",
    breaks: ["preprocessing"],
    diagnoses: ["absolute-threshold", "low-precision"],
    steps: { mean: float32Storage.mean },
  },
  {
    id: "components-ten-decimals",
    summary: "Rounds the components to ten decimals.",
    breaks: ["orthonormality", "eigen-equation"],
    diagnoses: ["low-precision"],
    steps: { basis: (fit) => mapCells(sound.basis(fit), (x) => +x.toFixed(10)) },
  },
  {
    id: "variances-ten-digits",
    summary: "The variances pass through text with ten significant digits.",
    breaks: ["spectrum"],
    diagnoses: ["low-precision"],
    steps: { variances: (fit) => sound.variances(fit).map((x) => +x.toPrecision(10)) },
  },
  {
    id: "integer-centring",
    summary: "Centres whole numbers in an array of integers, which truncates the differences.",
    breaks: ["spectrum", "scores"],
    diagnoses: ["low-precision", "only-when"],
    steps: {
      centred: (fit) =>
        fit.rows.every((row) => row.every(Number.isInteger))
          ? mapCells(sound.centred(fit), Math.trunc)
          : sound.centred(fit),
    },
  },
  {
    id: "small-variances-zeroed",
    summary: "Treats any variance below 1e-12 as zero, whatever the units.",
    breaks: ["spectrum"],
    diagnoses: ["absolute-threshold"],
    steps: { variances: (fit) => sound.variances(fit).map((x) => (x < 1e-12 ? 0 : x)) },
  },
  {
    id: "ridge-on-covariance",
    summary: "Adds 1e-10 to the diagonal of the covariance, for safety.",
    breaks: ["spectrum"],
    diagnoses: ["added-constant", "absolute-threshold"],
    steps: { variances: (fit) => sound.variances(fit).map((x) => x + 1e-10) },
  },
  {
    id: "jacobi-absolute-tolerance",
    summary: "Leaves off-diagonal entries below 1e-30, which for tiny data is all of them.",
    breaks: ["eigen-equation", "spectrum"],
    diagnoses: ["absolute-threshold", "stopped-early"],
    declares: { limits: { maxColumns: 64 } },
    steps: { axes: byJacobi({ negligible: (entry) => entry < 1e-30 }) },
  },
  {
    id: "small-scale-is-constant",
    summary: "Under `scale`, takes a column with a spread below 1e-15 for a constant one.",
    breaks: ["preprocessing", "spectrum"],
    diagnoses: ["option-ignored", "absolute-threshold", "only-when"],
    steps: { scale: (fit) => sound.scale(fit).map((s) => (s < 1e-15 ? 1 : s)) },
  },
  {
    id: "rank-cut-too-high",
    summary: "Drops components that explain less than 1e-9 of the variance, as if they were null.",
    breaks: ["well-formed"],
    diagnoses: ["only-when"],
    steps: { kept: (fit) => sound.kept(fit).filter((_, i) => fit.explained[i] >= 1e-9) },
  },
  {
    id: "scores-centred-afterwards",
    summary: "Projects the raw rows and the mean apart, in float32, and subtracts afterwards.",
    breaks: ["scores"],
    diagnoses: ["low-precision", "one-pass"],
    steps: {
      scores: ({ rows, mean, scale, basis, whitening }) => {
        const [origin, ...points] = divideColumns([mean, ...rows], scale);
        return points.map((x) =>
          basis.map((v, j) => (Math.fround(dot(x, v)) - dot(origin, v)) / whitening[j]),
        );
      },
    },
  },
  {
    id: "decimal-read-as-double",
    summary: "Declares 30 digits, and reads its input through doubles.",
    breaks: ["spectrum", "preprocessing"],
    diagnoses: ["low-precision", "only-when"],
    subject: decimalPca({ read: Number }),
  },
  {
    id: "decimal-default-precision",
    summary: "Declares 30 digits, and leaves decimal.js at its default of 20.",
    breaks: ["spectrum", "orthonormality"],
    diagnoses: ["low-precision"],
    subject: decimalPca({ workingDigits: 20 }),
  },
  {
    id: "float32-rank-cut",
    summary: "A float32 subject that drops the components below 1e-4 of the largest variance.",
    breaks: ["well-formed"],
    diagnoses: ["only-when"],
    declares: { precision: "float32" },
    steps: {
      ...float32Storage,
      kept: (fit) =>
        sound.kept(fit).filter(({ scatter }) => scatter >= 1e-4 * fit.sorted[0].scatter),
    },
  },
  {
    id: "float32-whitening-floor",
    summary: "A float32 subject that whitens by no less than a thousandth of the largest variance.",
    breaks: ["scores"],
    diagnoses: ["wrong-factor", "only-when"],
    declares: { precision: "float32" },
    steps: {
      ...float32Storage,
      whitening: (fit) =>
        sound.whitening(fit).map((σ, _, [σ1]) => Math.max(σ, σ1 * Math.sqrt(1e-3))),
    },
  },
  {
    id: "one-pass-when-sparse",
    summary: "Takes E[xxᵀ] − μμᵀ where two cells in three are zero, so as to keep them so.",
    breaks: ["spectrum", "eigen-equation"],
    diagnoses: ["one-pass"],
    declares: { limits: { maxColumns: 64 } },
    steps: {
      axes: (fit) =>
        fit.rows.flat().filter(Boolean).length < (fit.n * fit.d) / 3
          ? onePassAxes(fit)
          : sound.axes(fit),
    },
  },
]);
