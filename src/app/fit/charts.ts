import * as Plot from "@observablehq/plot";
import { chart } from "../../io/html/chart.js";
import type { Html } from "../../io/html/html.js";
import { oneLine } from "../../core/phrases.js";
import { componentNames, type Fit } from "./fit.js";
import type { Point } from "./points.js";
import { heaviestColumns } from "./summary.js";

type Position = Pick<Point, "x" | "y">;

const MOST_BARS = 30;
const MOST_ARROWS = 12;
const FRAME = { width: 760, marginLeft: 56, marginBottom: 42, marginTop: 32 };

export function screePlot(fit: Fit): Html {
  const bars = componentNames(fit)
    .slice(0, MOST_BARS)
    .map((name, i) => ({
      name,
      position: i + 1,
      share: Number(fit.varianceRatios[i]),
      sum: Number(fit.cumulativeRatios[i]),
    }));
  return chart({
    ...FRAME,
    height: 320,
    ariaLabel: "Scree plot",
    x: { type: "band", label: "Component", padding: 0.25 },
    y: { domain: [0, 1], tickFormat: ".0%", label: "Share of the variance", grid: true },
    marks: [
      Plot.barY(bars, { x: "position", y: "share", fill: "var(--accent)", title: "name" }),
      Plot.line(bars, { x: "position", y: "sum", stroke: "var(--warn)", marker: "circle" }),
      Plot.ruleY([0]),
    ],
  });
}

/** Both axes are in the same unit, so that distances and angles are true. */
function plane(fit: Fit, points: Position[], ariaLabel: string): Plot.PlotOptions {
  const [xLabel, yLabel] = fit.varianceRatios.map(
    (ratio, i) => `PC${i + 1} (${(100 * Number(ratio)).toFixed(1)}%)`,
  );
  const frame = { ...FRAME, height: 520, ariaLabel, grid: true };
  if (!yLabel) return { ...frame, inset: 12, x: { label: xLabel }, y: { label: "Row" } };
  const across = frame.width - frame.marginLeft - 20;
  const down = frame.height - frame.marginTop - frame.marginBottom;
  const extent = (axis: keyof Position): number =>
    Math.max(...points.map((p) => Math.abs(p[axis])));
  const perPixel = 1.2 * Math.max(extent("x") / across, extent("y") / down) || 1;
  return {
    ...frame,
    x: { label: xLabel, domain: [-perPixel * across, perPixel * across] },
    y: { label: yLabel, domain: [-perPixel * down, perPixel * down] },
  };
}

const dots = (points: Point[], options: Plot.DotOptions): Plot.Markish =>
  Plot.dot(points, { x: "x", y: "y", title: "name", r: points.length > 500 ? 2 : 3.5, ...options });

export function scorePlot(fit: Fit, points: Point[]): Html {
  const grouped = points[0].group !== undefined;
  return chart({
    ...plane(fit, points, "Score plot"),
    ...(grouped && { color: { type: "categorical", legend: true } }),
    marks: [dots(points, { fill: grouped ? "group" : "var(--accent)", fillOpacity: 0.8 })],
  });
}

export function biplot(fit: Fit, points: Point[]): Html {
  const [first, second] = fit.components;
  const arrows = heaviestColumns(fit, 2, MOST_ARROWS).map((j, place) => ({
    name: oneLine(fit.table.columns[j], 24),
    x: Number(first[j]),
    y: second ? Number(second[j]) : place,
  }));
  const longest = (vectors: Position[]): number =>
    Math.max(...vectors.map(({ x, y }) => Math.hypot(x, second ? y : 0)));
  const stretch = (0.7 * longest(points)) / longest(arrows) || 1;
  // With one component there is no plane: the arrows are spread over the rows' height.
  const height = (y: number): number =>
    second ? stretch * y : ((y + 0.5) * points[points.length - 1].y) / arrows.length;
  const tips = arrows.map(({ name, x, y }) => ({ name, x: stretch * x, y: height(y) }));
  const label = (side: number): Plot.Markish =>
    Plot.text(
      tips.filter(({ x }) => (x < 0 ? -1 : 1) === side),
      {
        x: "x",
        y: "y",
        text: "name",
        dx: 5 * side,
        textAnchor: side < 0 ? "end" : "start",
        fill: "var(--bad)",
        stroke: "var(--paper)",
      },
    );
  return chart({
    ...plane(fit, [...points, ...tips], "Biplot"),
    marks: [
      dots(points, { fill: "var(--muted)", fillOpacity: 0.4 }),
      Plot.arrow(tips, { x1: 0, y1: second ? 0 : "y", x2: "x", y2: "y", stroke: "var(--bad)" }),
      label(-1),
      label(1),
    ],
  });
}
