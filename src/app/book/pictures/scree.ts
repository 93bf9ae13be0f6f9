import { dot, line, rectY, ruleY, text } from "@observablehq/plot";
import { float64 as F, sum } from "../../../math/linalg/index.js";
import { pca } from "../../../math/reference/pca.js";
import { elbow } from "../../../math/reference/uses.js";
import { curves } from "./curves.js";
import { colour, dashed, percent, range } from "./drawing.js";
import { picture, type Scene } from "./picture.js";

const COLUMNS = 12;
const TARGET = 0.95;

export const scree = picture({
  id: "scree",
  chapter: "residuals",
  title: "A scree plot",
  caption: `The data is a signal of low rank plus noise, in ${COLUMNS} columns. Drag across either
    chart to choose $k$. Then raise the noise: the elbow stays at the rank of the signal long after
    the 95% rule has begun to keep noise.`,
  sliders: {
    k: { label: "Components kept", min: 1, max: COLUMNS, step: 1, start: 3 },
    rank: { label: "Rank of the signal", min: 1, max: 6, step: 1, start: 3 },
    level: { label: "Noise", min: 0, max: 2, step: 0.05, start: 0.4 },
  },
  draw({ k, rank, level }): Scene {
    const { noisy } = curves(COLUMNS, rank, level);
    const { variances, varianceRatios } = pca(noisy);
    const beforeElbow = elbow(F, variances);
    const components = variances.map((variance, i) => ({
      number: i + 1,
      variance,
      explained: sum(F, varianceRatios.slice(0, i + 1)),
      fill: i < k ? colour.blue : colour.grey,
    }));
    const x = { domain: [0.4, COLUMNS + 0.6], ticks: range(1, COLUMNS), tickFormat: "d" };
    const drag = (number: number): { k: number } => ({ k: number });
    return {
      panels: [
        {
          title: "The variance of each component",
          key: { kept: colour.blue, dropped: colour.grey },
          drag,
          plot: {
            x: { ...x, label: "component" },
            y: { label: "variance", grid: true, nice: true },
            marks: [
              rectY(components, {
                x1: (c) => c.number - 0.4,
                x2: (c) => c.number + 0.4,
                y: "variance",
                fill: "fill",
              }),
              text([components[beforeElbow]], {
                x: "number",
                y: "variance",
                text: () => "↙ elbow",
                textAnchor: "start",
                dy: -14,
              }),
            ],
          },
        },
        {
          title: "The share that the first k explain",
          key: { "95%": colour.orange },
          drag,
          plot: {
            x: { ...x, label: "k" },
            y: { label: "explained", domain: [0, 1], ticks: 5, tickFormat: "%", grid: true },
            marks: [
              ruleY([TARGET], { stroke: colour.orange, ...dashed }),
              line(components, { x: "number", y: "explained", stroke: colour.grey }),
              dot(components, { x: "number", y: "explained", fill: "fill", r: 5 }),
            ],
          },
        },
      ],
      readings: {
        explained: percent(components[k - 1].explained),
        "the elbow keeps": String(beforeElbow),
        "the 95% rule keeps": String(pca(noisy, { varianceTarget: TARGET }).variances.length),
      },
    };
  },
});
