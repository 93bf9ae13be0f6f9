/** Where each row of a table stands in a fit. */
import { float64 as F } from "../../math/linalg/index.js";
import { oneLine } from "../../core/phrases.js";
import type { Fit } from "./fit.js";

export interface Point {
  name: string;
  group?: string;
  /** The first two scores. With one component, y is the row's number. */
  x: number;
  y: number;
  loss: number;
}

/** As many groups as the palette has colours. */
const MOST_GROUPS = 10;

/** `kept` components define the loss: those asked for, or the plotted ones if that is all of them. */
export function placeRows(fit: Fit): { points: Point[]; kept: number; groupedBy?: string } {
  const { data, labels, rowNames, rowNumbers } = fit.table;
  const [k, room] = [fit.components.length, Math.min(data.length - 1, fit.mean.length)];
  const kept = k < room ? k : Math.max(1, Math.min(2, room - 1));
  const axes = fit.components.slice(0, Math.max(kept, 2)).map((axis) => F.vector(axis));
  const [mean, scale] = [F.vector(fit.mean), F.vector(fit.scale)];

  const kinds = labels.map(({ values }) => new Set(values).size);
  const groups = labels.find((_, j) => kinds[j] <= MOST_GROUPS && kinds[j] < data.length);
  const names = rowNames ?? labels.find((_, j) => kinds[j] === data.length);

  const points = data.map((row, i): Point => {
    const residual = F.vector(row);
    F.axpy(-1, mean, residual);
    F.divideEach(residual, scale);
    const scores = axes.map((axis) => F.dot(axis, residual));
    for (let c = 0; c < kept; c++) F.axpy(-scores[c], axes[c], residual);
    return {
      name: names ? oneLine(names.values[i], 40) : `row ${rowNumbers[i]}`,
      group: groups && (oneLine(groups.values[i], 40) || "(none)"),
      x: scores[0],
      y: scores[1] ?? rowNumbers[i],
      loss: F.dot(residual, residual),
    };
  });
  return { points, kept, groupedBy: groups?.name };
}
