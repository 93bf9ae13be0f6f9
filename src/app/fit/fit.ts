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
  /** Row by row, since all of them take as much memory as the table, or more. */
  scores(): Iterable<Cell[]>;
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
  refuseLongWork(Math.min(n, d), d, options);
  const { digits } = options;
  const axes = digits
    ? (await import("./proven.js")).provenAxes(table.exact as Cell[][], { ...options, digits })
    : referenceAxes(table.data, options);

  const rows: Cell[][] = table.exact ?? table.data;
  const isConstant = (j: number): boolean => rows.every((row) => row[j] === rows[0][j]);
  const constant = table.columns.filter((_, j) => options.scale && isConstant(j));
  const notes =
    constant.length > 0 ? [`Constant, and so not scaled: ${listOf(constant, 10)}.`] : [];
  return { ...axes, table, options, notes: [...table.notes, ...notes] };
}

/** The work grows with the cube of the smaller side. At these limits it takes minutes. */
const MOST_COMPONENTS = 3000;
const MOST_COMPONENT_DIGITS = 50_000;
/** All entries of all components are held at once, each with its digits. */
const MOST_PROVEN = { entries: 1_000_000, digits: 50_000_000 };

function refuseLongWork(side: number, d: number, { k, method = "svd", digits }: FitOptions): void {
  const shape = `${count(side, "component")} of ${count(d, "column")}`;
  if (digits && side * d > MOST_PROVEN.entries) {
    const limit = count(MOST_PROVEN.entries, "entry", "entries");
    throw new InputError(`With --digits, ${shape} are over the limit of ${limit}.`);
  }
  const most = Math.floor(Math.min(MOST_COMPONENT_DIGITS, MOST_PROVEN.digits / d) / side);
  if (digits && digits > most)
    throw new InputError(`With ${shape}, the limit is --digits ${most}.`);
  const isTruncated = k !== undefined && method !== "svd" && method !== "covariance";
  if ((isTruncated ? k : side) > MOST_COMPONENTS) {
    throw new InputError(
      `The limit is ${count(MOST_COMPONENTS, "component")}, and this fit would compute ${side}. ` +
        "Ask for the first few with --k and --method randomized.",
    );
  }
}

const ROWS_AT_ONCE = 16;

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
    *scores() {
      for (let i = 0; i < data.length; i += ROWS_AT_ONCE) {
        yield* model.transform(data.slice(i, i + ROWS_AT_ONCE));
      }
    },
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
