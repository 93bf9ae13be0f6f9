/** Where each row of a table stands in a fit. */
import { float64 as F } from "../../math/linalg/index.js";
import { oneLine } from "../../core/phrases.js";
import type { LabelColumn } from "../../io/table/table.js";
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
/** Beyond this, a scatter plot shows nothing more and a browser slows. */
const MOST_POINTS = 3000;
const WORST_ROWS = 10;
/** Labels that tell this many rows apart will do as names. */
const ENOUGH_NAMES = 100_000;

export interface Placement {
  /** All rows, or a sample taken at irregular steps, so that periodic data does not bias it. */
  drawn: Point[];
  /** The rows with the largest loss, in descending order. */
  worst: Point[];
  totalLoss: number;
  /** The components that define the loss: those asked for, or the plotted ones if that is all. */
  kept: number;
  groupedBy?: string;
}

/** How many different values there are, counting no further than `most`. */
function kindsOf({ values }: LabelColumn, most: number): number {
  const kinds = new Set<string>();
  for (const value of values) if (kinds.add(value).size === most) break;
  return kinds.size;
}

export function placeRows(fit: Fit): Placement {
  const { data, labels, rowNames, rowNumbers } = fit.table;
  const n = data.length;
  const [k, room] = [fit.components.length, Math.min(n - 1, fit.mean.length)];
  const kept = k < room ? k : Math.max(1, Math.min(2, room - 1));
  const axes = fit.components.slice(0, Math.max(kept, 2)).map((axis) => F.vector(axis));
  const [mean, scale] = [F.vector(fit.mean), F.vector(fit.scale)];

  const kinds = labels.map((column) => kindsOf(column, ENOUGH_NAMES));
  const groups = labels.find((_, j) => kinds[j] <= MOST_GROUPS && kinds[j] < n);
  const names = rowNames ?? labels.find((_, j) => kinds[j] === Math.min(n, ENOUGH_NAMES));

  const drawn: Point[] = [];
  let worst: Point[] = [];
  let totalLoss = 0;
  data.forEach((row, i) => {
    const residual = F.vector(row);
    F.axpy(-1, mean, residual);
    F.divideEach(residual, scale);
    const scores = axes.map((axis) => F.dot(axis, residual));
    for (let c = 0; c < kept; c++) F.axpy(-scores[c], axes[c], residual);
    const loss = F.dot(residual, residual);
    totalLoss += loss;

    const isDrawn = ((i * Math.SQRT2) % 1) * n < MOST_POINTS;
    const isWorse = loss > (worst[WORST_ROWS - 1]?.loss ?? -1);
    if (!isDrawn && !isWorse) return;
    const point: Point = {
      name: names ? oneLine(names.values.at(i), 40) : `row ${rowNumbers[i]}`,
      group: groups && (oneLine(groups.values.at(i), 40) || "(none)"),
      x: scores[0],
      y: scores[1] ?? rowNumbers[i],
      loss,
    };
    if (isDrawn) drawn.push(point);
    if (isWorse) worst = [...worst, point].sort((a, b) => b.loss - a.loss).slice(0, WORST_ROWS);
  });
  return { drawn, worst, totalLoss, kept, groupedBy: groups?.name };
}
