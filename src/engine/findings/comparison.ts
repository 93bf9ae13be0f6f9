/** A field as it came back beside its true value, in the subject's own units. */
import type { Cell } from "../../core/contract.js";
import { isMatrixField, type Field } from "../../core/fields.js";
import { ANY, type Comparison } from "../../core/report.js";
import type { Evidence } from "../../spec/evidence.js";
import { show, type Claim } from "../../spec/notation/claim.js";
import { Matrix } from "../../spec/notation/matrix.js";
import { multiply, subtract, type Real } from "../../spec/notation/real.js";
import { indexOfLargest } from "../diagnosis/retrace/cells.js";
import { comparable, determinedAxes, due, isOpen, soundTrace } from "../diagnosis/retrace/trace.js";
import { fieldOf } from "../diagnosis/symptom.js";

/** More than this is of no use to a reader, and would swell the report. */
const [MOST_ROWS, MOST_COLUMNS] = [100, 2000];

/** Rows that may be ragged. A true cell is absent where any value will do. */
type Rows = (Real | undefined)[][];

/** The two sides of one field, and the cell that shows best what is wrong. */
export interface Sides {
  returned: Rows;
  expected: Rows;
  at: [row: number, column: number];
}

/** A cell that is missing or not finite is infinitely far off. */
function errorsOf(returned: Rows, expected: Rows): number[][] {
  return returned.map((row, i) =>
    row.map((x, j) => {
      const truth = expected[i]?.[j];
      if (x === undefined || !Number.isFinite(+x)) return Infinity;
      return truth === undefined ? 0 : Math.abs(+subtract(x, truth)) || 0;
    }),
  );
}

function placeOfLargest(values: number[][]): Sides["at"] {
  const columns = values.map(indexOfLargest);
  const row = indexOfLargest(columns.map((j, i) => values[i][j] ?? 0));
  return [row, columns[row] ?? 0];
}

/** The true axes, each turned to agree with the subject's. Past the rank or in a tie, others would do. */
function trueAxes(evidence: Evidence): Rows {
  const [{ Θ, k, d }, returned] = [evidence.problem, evidence.returned("components").cells];
  const count = evidence.has("components") ? Math.min(evidence.kept, d) : k;
  const determined = determinedAxes(evidence, count);
  return Array.from({ length: count }, (_, i) => {
    if (!determined.includes(i)) return Array(d).fill(undefined);
    const [u, v] = [Θ.T.cells[i], returned[i]];
    const sign =
      v?.length === d && u.reduce<number>((sum, x, j) => sum + +x * +v[j], 0) < 0 ? -1 : 1;
    return u.map((x) => multiply(x, sign));
  });
}

function expectedOf(field: Field, evidence: Evidence): Rows {
  const { problem } = evidence;
  if (field === "components") return trueAxes(evidence);
  if (field === "variances" && !evidence.has(evidence.required)) {
    return evidence.conversion(field).toSubject(problem.λ.first(problem.k)).cells;
  }
  const isRetraced = problem.kernel && isMatrixField(field);
  const { cells } = isRetraced ? due(soundTrace(evidence), field) : evidence.expected(field);
  return cells.map((row) => row.map((x, j) => (isOpen(field, j, evidence) ? undefined : x)));
}

/** @param ratio the largest error over its bound */
export function besideTruth(field: Field, evidence: Evidence, ratio: number): Sides {
  const [returned, expected] = [evidence.judged(field).cells, expectedOf(field, evidence)];
  const plain = errorsOf(returned, expected);
  if (!evidence.has(field)) return { returned, expected, at: placeOfLargest(plain) };

  const errors = comparable(new Matrix(plain), field, evidence);
  if (field === "components" || field === "mean")
    return { returned, expected, at: placeOfLargest(errors.toNumbers()) };
  // Of the cells that are past the bound, the one with the fewest correct digits beside its column.
  const [least, truth] = [
    errors.largest / Math.min(ratio, 1e12),
    new Matrix(expected.map((row) => row.map((x) => +(x ?? 0)))),
  ];
  const sizes = truth.T.cells.map((column) => new Matrix([column]).largest || truth.largest || 1);
  const shares = errors
    .toNumbers()
    .map((row, i) => row.map((error, j) => (error < least ? -1 : plain[i][j] / sizes[j])));
  return { returned, expected, at: placeOfLargest(shares) };
}

const cellOf = (x: Real | undefined): Cell =>
  x === undefined ? ANY : typeof x === "number" && Number.isFinite(x) ? x + 0 : String(x);

/**
 * The first rows and columns, or those from the wrong cell on if it is not among them.
 * @param skipped how many rows come before those of the pair
 */
export function compared(
  quantity: string,
  { returned, expected, at: [row, column] }: Sides,
  skipped = 0,
): Comparison {
  const [top, left] = [row < MOST_ROWS ? 0 : row, column < MOST_COLUMNS ? 0 : column];
  const cut = (rows: Rows): Cell[][] =>
    rows
      .slice(top, top + MOST_ROWS)
      .map((cells) => cells.slice(left, left + MOST_COLUMNS).map(cellOf));
  const from = [
    skipped + top > 0 ? ` from row ${skipped + top + 1}` : "",
    left > 0 ? ` from column ${left + 1}` : "",
  ];
  return {
    quantity: quantity + from.join(""),
    returned: cut(returned),
    expected: cut(expected),
    at: [row - top, column - left],
  };
}

/** The two sides of an equation that is about no field. */
export function sidesOf({ sides }: Claim): Comparison[] {
  if (sides?.relation !== "=") return [];
  const [returned, expected] = [sides.left.value.cells, sides.right.value.cells];
  return [
    compared(sides.left.name, {
      returned,
      expected,
      at: placeOfLargest(errorsOf(returned, expected)),
    }),
  ];
}

/** A claim about a field of the reply, with both its sides in the subject's own conventions. */
export function inSubjectTerms(claim: Claim, evidence: Evidence): Claim {
  const [{ sides }, field] = [claim, fieldOf({ ...claim, field: undefined }, evidence)];
  if (!sides || !field) return claim;
  const right = show(sides.right.name, evidence.conversion(field).toSubject(sides.right.value));
  return { ...claim, sides: { ...sides, left: show(field, evidence.judged(field)), right } };
}
