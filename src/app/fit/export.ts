/** A fit for other programs: a reply as JSON, and the scores as CSV. */
import Papa from "papaparse";
import type { Cell } from "../../core/contract.js";
import { jsonPieces } from "../../io/text/json.js";
import { componentNames, type Fit } from "./fit.js";

/** More scores than this would bury the rest of the JSON; they belong in a file of their own. */
const MOST_SCORES_IN_JSON = 200_000;

/** The fields of a reply, and the terms under which `verify` should judge it. */
export function replyJson(fit: Fit): Iterable<string> {
  const { table, options, components, variances, singularValues, varianceRatios, mean } = fit;
  // With digits the limit is on time, not length: each score takes a product for every column.
  const size = table.data.length * variances.length * (options.digits ? mean.length : 1);
  const withScores = size <= MOST_SCORES_IN_JSON;
  return jsonPieces({
    schemaVersion: 1,
    precision: options.digits ? { digits: options.digits } : "float64",
    divisor: "n-1",
    options: { scale: options.scale ?? false },
    columns: table.columns,
    notes: withScores ? fit.notes : [...fit.notes, "The scores are many: use --scores FILE."],
    variances,
    singularValues,
    varianceRatios,
    components,
    mean,
    scale: options.scale ? fit.scale : undefined,
    scores: withScores ? [...fit.scores()] : undefined,
  });
}

/** One line for each row: its name, its scores and its labels. */
export function* scoresCsv(fit: Fit): Generator<string> {
  const { rowNames, labels, rowNumbers } = fit.table;
  // If rows were dropped and there are no names, row numbers say which rows these are.
  const hasGaps = rowNumbers.at(-1) !== rowNumbers.length;
  const names = rowNames ?? (hasGaps && { name: "row", values: rowNumbers });
  const line = (cells: Cell[], textIn: (column: Column) => string): string => {
    const fields = (columns: Column[]): string[] => columns.map((column) => field(textIn(column)));
    return `${[...fields(names ? [names] : []), cells.join(), ...fields(labels)].join()}\n`;
  };
  yield line(componentNames(fit), ({ name }) => name);
  let i = 0;
  for (const scores of fit.scores()) {
    yield line(scores, ({ values }) => String(values.at(i)));
    i++;
  }
}

interface Column {
  name: string;
  values: { at(i: number): Cell | undefined };
}

/** Quoted where needed, and marked as text where a spreadsheet would run it as a formula. */
const field = (text: string): string =>
  Papa.unparse([[text]], { escapeFormulae: /^(?![+-]?[\d.]+$)[=+\-@\t\r]/ });
