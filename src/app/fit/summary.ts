/** The tables that R's `summary` and `print` show for a PCA. */
import type { Cell } from "../../core/contract.js";
import { beside, spaced, widthOf, wrapped, type Block, type Style } from "../../io/text/layout.js";
import { count, oneLine } from "../../core/phrases.js";
import { componentNames, describeFit, type Fit } from "./fit.js";

/** A table with one column for each component shown. */
export interface Panel {
  title: string;
  heads: string[];
  rows: { name: string; cells: string[] }[];
}

/** More components than this are shown only when asked for. */
const MOST_COMPONENTS = 10;
/** With more columns than this, only those that weigh most are shown. */
const MOST_COLUMNS = 40;

export function panels(fit: Fit): { panels: Panel[]; notes: string[] } {
  const { k, variance, digits } = fit.options;
  const heads = componentNames(fit).slice(0, (k ?? variance) ? undefined : MOST_COMPONENTS);
  const row = (name: string, cells: Cell[], format: (x: number) => string): Panel["rows"][0] => ({
    name,
    cells: cells.slice(0, heads.length).map((x) => (digits ? String(x) : format(Number(x)))),
  });
  const columns = heaviestColumns(fit, heads.length);
  const cut = [
    heads.length < fit.variances.length &&
      `the first ${heads.length} of ${count(fit.variances.length, "component")}`,
    columns.length < fit.mean.length && `the ${columns.length} columns that weigh most`,
  ].filter(Boolean);
  const importance = [
    row("Standard deviation", fit.standardDeviations, significant),
    row("Variance", fit.variances, significant),
    row("Proportion of variance", fit.varianceRatios, fixed),
    row("Cumulative proportion", fit.cumulativeRatios, fixed),
  ];
  const weightsOf = (j: number): Cell[] => fit.components.map((axis) => axis[j]);
  const components = columns.map((j) => row(fit.table.columns[j], weightsOf(j), fixed));
  return {
    panels: [
      { title: "Importance", heads, rows: importance },
      { title: "Components", heads, rows: components },
    ],
    notes: cut.length > 0 ? [`Shown: ${cut.join(", and ")}. --json has them all.`] : [],
  };
}

const significant = (x: number): string => (x === 0 ? "0" : x.toPrecision(7));
const fixed = (x: number): string => x.toFixed(7).replace(/^-(?=[0.]+$)/, "");

/** In their own order, the columns with the most variance along the first `k` components. */
export function heaviestColumns(fit: Fit, k: number, most: number = MOST_COLUMNS): number[] {
  const weights = fit.mean.map((_, j) =>
    fit.components
      .slice(0, k)
      .reduce((sum, axis, i) => sum + Number(fit.varianceRatios[i]) * Number(axis[j]) ** 2, 0),
  );
  return [...weights.keys()]
    .sort((a, b) => weights[b] - weights[a])
    .slice(0, most)
    .sort((a, b) => a - b);
}

/** Columns that do not fit the width continue below, as in R. */
function panelLines({ title, heads, rows }: Panel, { width, colors }: Style): Block {
  const names = [colors.bold(title), ...rows.map(({ name }) => oneLine(name, 30))];
  const bands: Block[] = [];
  heads.forEach((head, j) => {
    const cells = [head, ...rows.map((row) => row.cells[j])];
    const widest = Math.max(...cells.map((cell) => cell.length));
    const column = cells.map((cell) => cell.padStart(widest));
    column[0] = colors.dim(column[0]);
    const longer = bands.length > 0 && beside([bands[bands.length - 1], column], 2);
    if (longer && widthOf(longer) <= width) bands[bands.length - 1] = longer;
    else bands.push(beside([names, column], 2));
  });
  return spaced(bands);
}

export function summary(fit: Fit, style: Style): string {
  const shown = panels(fit);
  const sentences = (texts: string[]): Block =>
    texts.flatMap((text) => wrapped(oneLine(text), style.width));
  return spaced([
    sentences([`${fit.table.source}: ${describeFit(fit)}`, ...fit.notes]),
    ...shown.panels.map((panel) => panelLines(panel, style)),
    sentences(shown.notes),
  ]).join("\n");
}
