import { dot, line, ruleY } from "@observablehq/plot";
import { float64 as F, frobenius, subtract } from "../../../math/linalg/index.js";
import { pca } from "../../../math/reference/pca.js";
import { denoise } from "../../../math/reference/uses.js";
import { curves } from "./curves.js";
import { colour, dashed, range } from "./drawing.js";
import { picture, type Scene } from "./picture.js";

const [COLUMNS, RANK, MOST_KEPT] = [40, 3, 15];

/** The root mean square of the cells of A − B. */
const distance = (A: number[][], B: number[][]): number =>
  frobenius(F, subtract(F, F.matrix(A), F.matrix(B))) / Math.sqrt(A.length * COLUMNS);

const numbered = (row: number[]): number[][] => row.map((cell, j) => [j + 1, cell]);

export const denoising = picture({
  id: "denoising",
  chapter: "uses",
  title: "Denoising",
  caption: `Each row is a curve made of ${RANK} waves, measured at ${COLUMNS} places with noise.
    PCA sees only the noisy rows. Drag across the second chart to choose $k$: too few components
    lose the signal, and too many let the noise back in.`,
  sliders: {
    k: { label: "Components kept", min: 1, max: MOST_KEPT, step: 1, start: RANK },
    level: { label: "Noise", min: 0.05, max: 1.5, step: 0.05, start: 0.5 },
    row: { label: "Row shown", min: 1, max: 20, step: 1, start: 1 },
  },
  draw({ k, level, row }): Scene {
    const { clean, noisy } = curves(COLUMNS, RANK, level);
    const rebuilt = range(1, MOST_KEPT).map((kept) => denoise(pca(noisy, { k: kept }), noisy));
    const errors = rebuilt.map((rows) => distance(rows, clean));
    const before = distance(noisy, clean);
    return {
      panels: [
        {
          title: "One row",
          key: { measured: colour.orange, denoised: colour.blue, signal: colour.ink },
          plot: {
            x: { label: "column", domain: [0, COLUMNS + 1], ticks: 4 },
            y: { label: "value", ticks: 5, nice: true },
            marks: [
              dot(numbered(noisy[row - 1]), { fill: colour.orange, r: 3.5 }),
              line(numbered(rebuilt[k - 1][row - 1]), { stroke: colour.blue, strokeWidth: 3 }),
              line(numbered(clean[row - 1]), dashed),
            ],
          },
        },
        {
          title: "Distance from the signal, over all rows",
          key: { measured: colour.orange, denoised: colour.blue },
          drag: (x) => ({ k: x }),
          plot: {
            x: { label: "k", domain: [0.4, MOST_KEPT + 0.6], ticks: [1, 3, 5, 10, 15] },
            y: { label: "root mean square", zero: true, nice: true, ticks: 5, grid: true },
            marks: [
              ruleY([before], { stroke: colour.orange, strokeWidth: 2 }),
              line(numbered(errors), { stroke: colour.blue, strokeWidth: 2.5 }),
              dot([[k, errors[k - 1]]], { fill: colour.blue, r: 7 }),
            ],
          },
        },
      ],
      readings: { "error before": before.toFixed(3), "error after": errors[k - 1].toFixed(3) },
    };
  },
});
