import { dot, type Markish } from "@observablehq/plot";
import { float64 as F } from "../../../math/linalg/index.js";
import { kernelPca } from "../../../math/reference/kernel.js";
import { pca } from "../../../math/reference/pca.js";
import { colour, direction, handle, noise, plane } from "./drawing.js";
import { picture, type Scene } from "./picture.js";

const PER_RING = 45;

/** The inner ring's points, then the outer ring's. */
const points = noise(2 * PER_RING, 2, 4).map((jitter, i) =>
  direction((360 * i) / PER_RING).map(
    (cell, j) => (i < PER_RING ? 0.8 : 3) * cell + 0.1 * jitter[j],
  ),
);

/** Whether one threshold on the first score tells the rings apart. */
function separated(scores: number[][]): string {
  const first = scores.map(([score]) => score);
  const [inner, outer] = [first.slice(0, PER_RING), first.slice(PER_RING)];
  const below = (a: number[], b: number[]): boolean => Math.max(...a) < Math.min(...b);
  return below(inner, outer) || below(outer, inner) ? "separates the rings" : "mixes them";
}

const marks = (rows: number[][], newRow: number[]): Markish[] => [
  dot(rows, { fill: (_, i) => (i < PER_RING ? colour.orange : colour.blue), r: 4 }),
  handle(newRow, colour.ink),
];

export const rings = picture({
  id: "rings",
  chapter: "kernels",
  title: "Two rings, separated by kernel PCA",
  caption: String.raw`No direction in the plane tells these rings apart, but the first component of
    the RBF kernel $e^{-\gamma\lVert x - y\rVert^2}$ does. Drag the new point from one ring to the
    other and watch its scores follow. Lower $\gamma$ and kernel PCA turns into linear PCA.`,
  sliders: {
    gamma: { label: "γ", min: 0.02, max: 1, step: 0.02, start: 0.4 },
    x: { label: "New point, x", min: -3.8, max: 3.8, step: 0.05, start: 1.2 },
    y: { label: "New point, y", min: -3.8, max: 3.8, step: 0.05, start: 1.2 },
  },
  draw({ gamma, x, y }): Scene {
    const model = kernelPca(F, points, { k: 2, kernel: { type: "rbf", gamma } });
    const key = { "inner ring": colour.orange, "outer ring": colour.blue };
    return {
      panels: [
        {
          title: "The data, and a new point",
          key,
          drag: (x, y) => ({ x, y }),
          ...plane(marks(points, [x, y])),
        },
        {
          title: "Their kernel scores",
          key,
          plot: {
            inset: 16,
            x: { label: "first score", ticks: 5, grid: true },
            y: { label: "second score", ticks: 5, grid: true },
            marks: marks(model.scores, model.transform([[x, y]])[0]),
          },
        },
      ],
      readings: {
        "first kernel score": separated(model.scores),
        "first linear score": separated(pca(points).scores),
      },
    };
  },
});
