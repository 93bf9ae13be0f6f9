import { areaY, dot, link, ruleX } from "@observablehq/plot";
import { product } from "../../../../properties/inputs/tables.js";
import {
  float64 as F,
  frobenius,
  multiply,
  subtract,
  toArrays,
} from "../../../math/linalg/index.js";
import { pca } from "../../../math/reference/pca.js";
import {
  angleOf,
  cloud,
  colour,
  dashed,
  direction,
  handle,
  inDegrees,
  lineAlong,
  plane,
  range,
  times,
} from "./drawing.js";
import { picture, type Scene } from "./picture.js";

const upright = cloud(24, [2.7, 0.3].map(Math.sqrt), 3);
const points = product(upright, [direction(30), direction(120)]);
const X = F.matrix(points);

/** The feet of the points on a line, and the mean squares along it and across it. */
function split(angle: number): { feet: number[][]; variance: number; error: number } {
  const w = F.matrix([direction(angle)]);
  const scores = F.dots(X, w);
  const feet = multiply(F, scores, w);
  return {
    feet: toArrays(feet),
    variance: frobenius(F, scores) ** 2 / (X.length - 1),
    error: frobenius(F, subtract(F, X, feet)) ** 2 / (X.length - 1),
  };
}

export const bestLine = picture({
  id: "line",
  chapter: "best-line",
  title: "A line through a cloud",
  caption: `Drag the line. Whatever variance it gains, it loses as error, so the line of most
    variance is the line of least error. The dashed line is the first component that the reference
    finds.`,
  sliders: {
    angle: { label: "Angle of the line", min: 0, max: 180, step: 1, start: 65, show: inDegrees },
  },
  draw({ angle }): Scene {
    const { feet, variance, error } = split(angle);
    const [best] = pca(points, { k: 1 }).components;
    const curve = range(0, 180).map((x) => ({ x, ...split(x) }));
    return {
      panels: [
        {
          title: "The points and their projections",
          key: { projection: colour.blue, residual: colour.orange },
          drag: (x, y) => ({ angle: angleOf(x, y) }),
          ...plane([
            lineAlong(best, { stroke: colour.grey, ...dashed }),
            link(points, {
              x1: "0",
              y1: "1",
              x2: feet.map(([x]) => x),
              y2: feet.map(([, y]) => y),
              stroke: colour.orange,
              strokeWidth: 2,
            }),
            lineAlong(direction(angle), { stroke: colour.blue, strokeWidth: 2.5 }),
            dot(feet, { fill: colour.blue, r: 3.5 }),
            dot(points, { fill: colour.ink, r: 4 }),
            handle(times(3.5, direction(angle)), colour.blue),
          ]),
        },
        {
          title: "Variance and error at every angle",
          key: { variance: colour.blue, error: colour.orange },
          drag: (x) => ({ angle: x }),
          plot: {
            x: { label: "angle", ticks: [0, 45, 90, 135, 180], tickFormat: inDegrees },
            y: { label: "mean square", ticks: 3 },
            marks: [
              areaY(curve, { x: "x", y: "variance", fill: colour.blue, fillOpacity: 0.55 }),
              areaY(curve, {
                x: "x",
                y1: "variance",
                y2: (at) => at.variance + at.error,
                fill: colour.orange,
                fillOpacity: 0.55,
              }),
              ruleX([angleOf(best[0], best[1])], dashed),
              ruleX([angle], { strokeWidth: 2 }),
              dot([[angle, variance]], { fill: colour.ink, r: 6 }),
            ],
          },
        },
      ],
      readings: {
        variance: variance.toFixed(3),
        error: error.toFixed(3),
        "variance + error": (variance + error).toFixed(3),
      },
    };
  },
});
