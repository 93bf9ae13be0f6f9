/** The PCA of a user's table, by the reference in float64 or by the oracle to proven digits. */
import type { Cell } from "../../core/contract.js";
import { InputError } from "../../core/errors.js";
import type { MethodName } from "../../math/reference/options.js";
import { pca } from "../../math/reference/pca.js";
import type { Table } from "../../io/table/table.js";
import { count, listOf } from "../../core/phrases.js";

export interface FitOptions {
  k?: number;
  variance?: number;
  scale?: boolean;
  method?: MethodName;
  digits?: number;
}

/** Cells are numbers, or decimal strings with `digits`. The divisor is n − 1. */
export interface Axes {
  components: Cell[][];
  variances: Cell[];
  singularValues: Cell[];
  varianceRatios: Cell[];
  mean: Cell[];
  scale: Cell[];
  standardDeviations: Cell[];
  cumulativeRatios: Cell[];
  /** As much work as the fit itself, so done only on request. */
  scores(): Cell[][];
}

export interface Fit extends Axes {
  table: Table;
  options: FitOptions;
  notes: string[];
}

export async function fitTable(table: Table, options: FitOptions): Promise<Fit> {
  const [n, d] = [table.data.length, table.columns.length];
  if (options.k !== undefined && options.k > Math.min(n, d)) {
    throw new InputError(
      `--k is ${options.k}, but ${count(n, "row")} of ${count(d, "column")} ` +
        `have ${count(Math.min(n, d), "component")}.`,
    );
  }
  refuseLongWork(Math.min(n, d), options);
  const { digits } = options;
  const axes = digits
    ? (await import("./proven.js")).provenAxes(table.exact as Cell[][], { ...options, digits })
    : referenceAxes(table.data, options);

  const constant = options.scale
    ? table.columns.filter((_, j) => (table.exact ?? table.data).every(isConstantAt(j)))
    : [];
  const notes =
    constant.length > 0 ? [`Constant, and so not scaled: ${listOf(constant, 10)}.`] : [];
  return { ...axes, table, options, notes: [...table.notes, ...notes] };
}

/** The work grows with the cube of the smaller side. At these limits it takes minutes. */
const MOST_COMPONENTS = 3000;
const MOST_COMPONENT_DIGITS = 50_000;

function refuseLongWork(side: number, { k, method = "svd", digits }: FitOptions): void {
  if (digits && side * digits > MOST_COMPONENT_DIGITS) {
    const most = Math.floor(MOST_COMPONENT_DIGITS / side);
    throw new InputError(`With ${count(side, "component")}, the limit is --digits ${most}.`);
  }
  const isTruncated = k !== undefined && method !== "svd" && method !== "covariance";
  if ((isTruncated ? k : side) > MOST_COMPONENTS) {
    throw new InputError(
      `The limit is ${count(MOST_COMPONENTS, "component")}, and this fit would compute ${side}. ` +
        "Ask for the first few with --k and --method randomized.",
    );
  }
}

const isConstantAt =
  (j: number) =>
  (row: Cell[], _: number, rows: Cell[][]): boolean =>
    row[j] === rows[0][j];

function referenceAxes(data: number[][], { k, variance, scale, method }: FitOptions): Axes {
  const model = pca(data, { k, varianceTarget: variance, scale, method });
  const { components, variances, singularValues, varianceRatios, mean } = model;
  let explained = 0;
  return {
    components,
    variances,
    singularValues,
    varianceRatios,
    mean,
    scale: model.scale,
    standardDeviations: singularValues.map((sigma) => sigma / Math.sqrt(data.length - 1)),
    cumulativeRatios: varianceRatios.map((ratio) => (explained += ratio)),
    scores: () => model.scores,
  };
}

export const componentNames = ({ variances }: Axes): string[] =>
  variances.map((_, i) => `PC${i + 1}`);

/** What was fitted and how, in a line. */
export function describeFit({ table, options: { scale, method = "svd", digits } }: Fit): string {
  const shape = `${count(table.data.length, "row")} × ${count(table.columns.length, "column")}`;
  const how = digits ? count(digits, "proven digit") : `method ${method}`;
  return `${shape}, centred${scale ? " and scaled" : ""}, divisor n − 1, ${how}`;
}
