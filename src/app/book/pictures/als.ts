import { dot, line } from "@observablehq/plot";
import { float64 as F } from "../../../math/linalg/index.js";
import { alsSteps } from "../../../math/reference/als.js";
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
  powerOfTen,
  range,
  times,
} from "./drawing.js";
import { picture, type Scene } from "./picture.js";

const ROUNDS = 12;

/** Rounding decides what happens below this angle, so the chart ends above it. */
const SMALLEST = 1e-8;

export const convergence = picture({
  id: "als",
  chapter: "alternating",
  title: "Alternating least squares converges at its predicted rate",
  caption: String.raw`Drag the starting line, and change the shape of the cloud. Each round
    multiplies $\tan\varphi$ by $\lambda_2/\lambda_1$, which on a logarithmic scale is a straight
    line. A bad start costs a few rounds; a round cloud slows every one of them.`,
  sliders: {
    angle: { label: "Starting angle φ", min: 1, max: 89, step: 1, start: 80, show: inDegrees },
    ratio: { label: "λ₂/λ₁", min: 0.05, max: 0.95, step: 0.05, start: 0.4 },
  },
  draw({ angle, ratio }): Scene {
    // The first principal axis of this cloud is the x axis.
    const points = cloud(60, [1.4, 1.4 * Math.sqrt(ratio)], 5);
    const steps = alsSteps(F, F.matrix(points), F.matrix([direction(angle)]));
    const lines = range(0, ROUNDS).map(() => {
      const [w] = steps.next().value.W;
      steps.next();
      return [w[0], w[1]];
    });
    const tangents = lines.map(([x, y]) => Math.abs(y / x));
    const measured = tangents.map((tangent, round) => [round, tangent]);
    const predicted = [0, ROUNDS].map((round) => [round, tangents[0] * ratio ** round]);
    return {
      panels: [
        {
          title: "The line after each round",
          key: { start: colour.orange, "later rounds": colour.blue },
          drag: (x, y) => ({ angle: angleOf(Math.abs(x), Math.abs(y)) }),
          ...plane([
            dot(points, { fill: colour.grey, r: 3 }),
            lines.slice(1).map((w) => lineAlong(w, { stroke: colour.blue, strokeOpacity: 0.6 })),
            lineAlong(lines[0], { stroke: colour.orange, strokeWidth: 2.5 }),
            handle(times(3.5, direction(angle)), colour.orange),
          ]),
        },
        {
          title: "The angle to the first component",
          key: { measured: colour.blue, predicted: colour.grey },
          plot: {
            x: { label: "round", domain: [-0.5, ROUNDS + 0.5] },
            y: {
              label: "tan φ",
              type: "log",
              domain: [SMALLEST, 100],
              ticks: range(-4, 1).map((i) => 100 ** i),
              tickFormat: (tangent: number) => powerOfTen(Math.round(Math.log10(tangent))),
              grid: true,
            },
            marks: [
              line(predicted, { stroke: colour.grey, clip: true, ...dashed }),
              dot(
                measured.filter(([, tangent]) => tangent >= SMALLEST),
                { fill: colour.blue, r: 5 },
              ),
            ],
          },
        },
      ],
      readings: {
        "predicted factor": ratio.toFixed(4),
        "measured factor": ((tangents[4] / tangents[0]) ** (1 / 4)).toFixed(4),
      },
    };
  },
});
