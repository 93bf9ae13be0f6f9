/** Decides which columns are measurements, and insists that those hold nothing but numbers. */
import { InputError } from "../../core/errors.js";
import { count, listOf } from "../../core/phrases.js";
import { decimalIn, isMissing, resemblesNumber } from "./cells.js";
import type { Layout } from "./header.js";
import { refuseIfTooLarge } from "./limits.js";
import { Texts, type Row } from "./storage.js";
import { isNumberAt, quoted, textAt } from "./table.js";
import type { DecimalMark, LabelColumn, Table, TableOptions } from "./table.js";

type Role = "numbers" | "row names" | "labels" | "empty";

/** What R, pandas and jsonlite call row names that have no name. */
const unnamed = /^(?:|Unnamed: 0|\.\.\.1|_row)$/;
const identifier = /^(?:row[_.]?names?|id|.*[_ .]id)$/i;
/** These may also name a measurement, such as nitric oxide or a price index. */
const counter = /^(?:#|no\.?|nr\.?|index|row|obs)$/i;

export function selectColumns(
  { header, body }: Layout,
  decimal: DecimalMark,
  options: TableOptions,
  notes: string[],
): Omit<Table, "source" | "notes"> {
  if (body.length === 0) throw new InputError("it has no rows of numbers");
  const all = [...body[0].values.keys()];
  const names = all.map((j) => (header && !unnamed.test(header[j]) ? header[j] : `V${j + 1}`));
  const [wanted, aside] = [options.columns, options.labels].map((list) =>
    list?.map((name) => positionOf(name, names)),
  );
  const roles = all.map((j): Role => {
    if (wanted?.includes(j) && !aside?.includes(j)) return "numbers";
    const role = roleOf(body, j, header);
    return role === "numbers" && (wanted || aside?.includes(j)) ? "labels" : role;
  });
  const having = (role: Role): number[] => all.filter((j) => roles[j] === role);
  const numeric = having("numbers");
  if (numeric.length === 0) throw new InputError("no column of numbers is left to analyse");
  const [n, d] = [body.length, numeric.length];
  refuseIfTooLarge({ rows: n, columns: d, cells: n * d }, options);

  const data: number[][] = [];
  const kept: Row[] = [];
  const rowNumbers: number[] = [];
  const dropped: Row[] = [];
  for (const [i, row] of body.entries()) {
    const values = new Array<number>(d);
    for (let j = 0; j < d; j++) values[j] = row.value(numeric[j]);
    const isComplete = !values.includes(NaN);
    const gaps = isComplete ? [] : numeric.filter((j) => !isNumberAt(row, j));
    const bad = gaps.find((j) => !options.dropIncomplete || !isMissing(textAt(row, j)));
    if (bad !== undefined) throw badCell(row, i, bad, names[bad], body);
    (isComplete ? kept : dropped).push(row);
    if (!isComplete) continue;
    data.push(values);
    rowNumbers.push(i + 1);
  }
  if (kept.length === 0) throw new InputError("every row has a missing cell");

  const [index, ...otherIds] = having("row names");
  const labels = [...otherIds, ...having("labels")];
  const isNamed = (j: number): boolean => header !== null && !unnamed.test(header[j]);
  const called = (j: number): string => (isNamed(j) ? names[j] : `column ${j + 1}`);
  const setAside = [
    ...having("row names").map((j) => `${called(j)} (row names)`),
    ...having("labels").map((j) => `${called(j)} (labels)`),
    ...having("empty").flatMap((j) => (isNamed(j) ? `${names[j]} (empty)` : [])),
  ];
  if (setAside.length > 0) notes.push(`Set aside: ${listed(setAside)}.`);
  if (dropped.length > 0) {
    const lines = listed(dropped.map(({ line }) => `line ${line}`));
    notes.push(`Dropped ${count(dropped.length, "incomplete row")}: ${lines}.`);
  }
  if (numeric[0] === 0 && numeric.length > 1 && !wanted && countsRows(body, 0, 10)) {
    notes.push(`Analysed ${called(0)}, though it counts the rows; --labels 1 sets it aside.`);
  }

  const labelColumn = (j: number, name: string): LabelColumn => {
    const values = new Texts();
    for (const row of kept) values.push(textAt(row, j));
    return { name, values };
  };
  return {
    data,
    exact: options.exact
      ? kept.map((row) => numeric.map((j) => decimalIn(row.written(j), decimal) ?? row.value(j)))
      : undefined,
    columns: numeric.map((j) => names[j]),
    hasHeader: header !== null,
    rowNames:
      index === undefined ? undefined : labelColumn(index, isNamed(index) ? names[index] : ""),
    labels: labels.map((j) => labelColumn(j, names[j])),
    rowNumbers,
  };
}

const listed = (items: string[]): string => listOf(items, 10);

function positionOf(name: string, names: string[]): number {
  const j = names.includes(name) ? names.indexOf(name) : Number(name) - 1;
  if (names[j] === undefined) {
    throw new InputError(`it has no column ${quoted(name)}. Its columns are ${listed(names)}`);
  }
  return j;
}

const countsRows = (body: Row[], j: number, fewest: number): boolean =>
  body.length >= fewest &&
  [0, 1].some((first) => body.every((row, i) => row.value(j) === first + i));

/** One number makes a column numeric, so that no typo can turn measurements into labels. */
function roleOf(body: Row[], j: number, header: string[] | null): Role {
  if (body.every((row) => textAt(row, j) === "")) return "empty";
  if (header && header.length > 1 && holdsRowNames(body, j, header)) return "row names";
  const isMeasured = (row: Row): boolean => isNumberAt(row, j) || resemblesNumber(textAt(row, j));
  return body.some(isMeasured) || body.every((row) => isMissing(textAt(row, j)))
    ? "numbers"
    : "labels";
}

function holdsRowNames(body: Row[], j: number, header: string[]): boolean {
  const name = header[j];
  if (name === "" && j === 0) return true;
  if (name === "" || counter.test(name)) return countsRows(body, j, 3);
  if (!identifier.test(name)) return unnamed.test(name);
  return (
    body.every((row) => !isNumberAt(row, j) || Number.isInteger(row.value(j))) &&
    new Set(body.map((row) => textAt(row, j))).size === body.length
  );
}

function badCell(row: Row, i: number, j: number, name: string, body: Row[]): InputError {
  const text = textAt(row, j);
  const place = `${row.line === i + 1 ? "" : `line ${row.line}, `}row ${i + 1}, column ${name}`;
  const problem = isMissing(text)
    ? `the value is missing${text && ` (${quoted(text)})`}. ` +
      "Fill it in, or add --drop-incomplete to leave out such rows"
    : `${quoted(text)} is not a finite number. Correct it`;
  const isRare = 2 * body.filter((other) => isNumberAt(other, j)).length <= body.length;
  return new InputError(
    `${place}: ${problem}${isRare ? `, or set the column aside with --labels ${j + 1}` : ""}`,
  );
}
