/** A cause as a program that calls the library alone, and prints the wrong figure beside the true one. */
import type { Cell, Declared, Request } from "../../core/contract.js";
import { isMatrixField, LEADING, type Field } from "../../core/fields.js";
import { oneLine } from "../../core/phrases.js";
import { ANY, type Cause } from "../../core/report.js";
import type { Script } from "../../core/script.js";
import { isField } from "../diagnosis/symptom.js";
import { cellCount } from "../run/cells.js";

/** A larger table would swell the report, and fit in no bug tracker. */
const MOST_CELLS = 200_000;

interface Language {
  imports: string[];
  comment: string;
  nan: string;
  table(name: string, rows: string[], precision: Declared["precision"]): string;
  /** Indices count from 0. */
  cell(of: string, indices: number[]): string;
  length(of: string, field: Field): string;
  print(...values: string[]): string;
}

const listed = (rows: string[]): string => `[${rows.map((row) => `[${row}]`).join(", ")}]`;

const LANGUAGES: Record<Script["language"], Language> = {
  python: {
    imports: ["import numpy as np"],
    comment: "#",
    nan: "np.nan",
    table: (name, rows, precision) => `${name} = np.array(${listed(rows)}, dtype=np.${precision})`,
    cell: (of, indices) =>
      `np.${indices.length > 1 ? "asarray" : "ravel"}(${of})[${indices.join(", ")}]`,
    length: (of, field) => (field === "scores" ? `len(${of}[0])` : `len(${of})`),
    print: (...values) => `print(${values.join(", ")})`,
  },
  r: {
    imports: [],
    comment: "#",
    nan: "NA",
    table: (name, rows) =>
      `${name} <- matrix(c(${rows.join(", ")}), nrow = ${rows.length}, byrow = TRUE)`,
    cell: (of, indices) => `format((${of})[${indices.map((i) => i + 1).join(", ")}], digits = 17)`,
    length: (of, field) => `${field === "scores" ? "NCOL" : "NROW"}(${of})`,
    print: (...values) => `cat(${values.join(", ")}, "\\n")`,
  },
  js: {
    imports: [],
    comment: "//",
    nan: "NaN",
    table: (name, rows) => `const ${name} = ${listed(rows)};`,
    cell: (of, indices) => of + indices.map((i) => `[${i}]`).join(""),
    length: (of, field) => (field === "scores" ? `${of}[0].length` : `${of}.length`),
    print: (...values) => `console.log(${values.join(", ")});`,
  },
};

const quoted = (text: string): string => JSON.stringify(text);

/** What to print: one figure and its true value if there is such a pair, and otherwise what shows the fault. */
function outcomeOf(
  { comparisons: [first], law, harm }: Cause,
  { fields, language }: Script,
  k?: number,
): string[] {
  const say = LANGUAGES[language];
  const leading = LEADING.find((field) => fields[field]) as Field;
  if (law === "input-unchanged") return [say.print(quoted("after the fit, X is"), "X")];
  // It raises, here or in any of the calls that read the fit.
  if (harm === "refuses") return Object.values(fields).map((source) => say.print(source));

  const [, name = leading, top = 1, left = 1] =
    /^(\w+)(?: from row (\d+))?(?: from column (\d+))?$/.exec(first?.quantity ?? "") ?? [];
  const field = isField(name) && fields[name] ? name : leading;
  const [source, [i, j] = [0, 0]] = [fields[field] as string, first?.at];
  const [returned, due] = [first?.returned[i]?.[j], first?.expected[i]?.[j]];
  if (returned !== undefined && due !== undefined && due !== ANY && field === name) {
    const place = [i + +top - 1, j + +left - 1].slice(isMatrixField(field) ? 0 : 1);
    return [say.print(say.cell(source, place), quoted(`where ${due} is due`))];
  }
  const count = k ?? (field === "variances" ? first?.expected[0]?.length : undefined);
  const isOfCount =
    field === "variances" && count !== undefined && first?.returned[0]?.length !== count;
  return [
    isOfCount
      ? say.print(say.length(source, field), quoted(`components, where ${count} are due`))
      : say.print(source),
  ];
}

/** @param scriptFor undefined if the subject has no script, or gave none in time */
export async function reproducerOf(
  cause: Cause,
  { precision }: Declared,
  scriptFor: (request: Request) => Promise<Script | undefined>,
): Promise<string | undefined> {
  const { counterexample, earlierCalls = [], observation } = cause;
  const requests = counterexample ? [...earlierCalls, counterexample] : [];
  if (!counterexample || requests.some((each) => cellCount(each) > MOST_CELLS)) return undefined;

  const [imports, lines]: string[][] = [[], []];
  for (const request of requests) {
    const script = await scriptFor(request);
    if (!script) return undefined;
    const say = LANGUAGES[script.language];
    const outcome = request === counterexample ? outcomeOf(cause, script, request.k) : [];
    const table = (name: string, rows: Cell[][]): string =>
      say.table(
        name,
        rows.map((row) => row.map((x) => (Number.isNaN(+x) ? say.nan : x)).join(", ")),
        precision,
      );
    const usesNewRows = /\bY\b/.test([...script.steps, ...outcome].join());
    imports.push(...say.imports, ...script.imports);
    lines.push(
      table("X", request.data),
      ...(usesNewRows ? [table("Y", request.newData)] : []),
      ...script.steps,
      ...(outcome.length > 0 ? [`${say.comment} ${oneLine(observation, 200)}`, ...outcome] : []),
    );
  }
  return [...new Set(imports), ...(imports.length > 0 ? [""] : []), ...lines].join("\n");
}
