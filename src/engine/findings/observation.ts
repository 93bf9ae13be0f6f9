/** Shows one finding to a person: what is wrong in a sentence, and the values side by side. */
import type { Cell } from "../../core/contract.js";
import { FIELDS, type Field } from "../../core/fields.js";
import { ANY, type Cause, type Comparison } from "../../core/report.js";
import type { Evidence } from "../../spec/evidence.js";
import { findingOf, type Judgement } from "../../spec/judge.js";
import { show, type Claim } from "../../spec/notation/claim.js";
import type { Matrix } from "../../spec/notation/matrix.js";
import { multiply, subtract } from "../../spec/notation/real.js";

/** More than this is of no use to a reader, and would swell the report. */
const [MOST_ROWS, MOST_COLUMNS] = [100, 2000];

const cellsOf = ({ cells }: Matrix, top: number, left: number): Cell[][] =>
  cells
    .slice(top, top + MOST_ROWS)
    .map((row) => row.slice(left, left + MOST_COLUMNS))
    .map((row) =>
      row.map((x) => (typeof x === "number" && Number.isFinite(x) ? x + 0 : String(x))),
    );

const indexOfLargest = (values: number[]): number =>
  values.reduce((at, value, i) => (value > values[at] ? i : at), 0);

/**
 * The first rows and columns, or those from the worst one on if it is not among them. Shapes may differ.
 * @param skipped how many rows come before these matrices
 */
function compared(quantity: string, returned: Matrix, expected: Matrix, skipped = 0): Comparison {
  const gapsIn = (i: number): number[] =>
    (returned.cells[i] ?? []).map((x, j) => Math.abs(+subtract(x, expected.cells[i]?.[j] ?? x)));
  const row = indexOfLargest(returned.cells.map((_, i) => gapsIn(i).reduce((a, b) => a + b, 0)));
  const column = indexOfLargest(gapsIn(row));
  const [top, left] = [row < MOST_ROWS ? 0 : row, column < MOST_COLUMNS ? 0 : column];
  const from = [
    skipped + top > 0 ? ` from row ${skipped + top + 1}` : "",
    left > 0 ? ` from column ${left + 1}` : "",
  ];
  return {
    quantity: quantity + from.join(""),
    returned: cellsOf(returned, top, left),
    expected: cellsOf(expected, top, left),
  };
}

export function observationOf({ complaint, sides, error, bound }: Claim): string {
  const figure = (x: number): string =>
    x === 0 || (x >= 0.01 && x < 1e4) ? String(Number(x.toPrecision(2))) : x.toExponential(1);
  const quantity = sides?.left.name;
  return (
    complaint ?? `The error in ${quantity} is ${figure(error)}; the bound is ${figure(bound)}.`
  );
}

/** The field of the reply that a claim is about, if any. */
export const fieldOf = ({ field, sides }: Claim, evidence: Evidence): Field | undefined =>
  sides ? FIELDS.find((each) => evidence.reply[each] === sides.left.value) : field;

/** A claim about a field of the reply, with both its sides in the subject's own conventions. */
export function inSubjectTerms(claim: Claim, evidence: Evidence): Claim {
  const [{ sides }, field] = [claim, fieldOf(claim, evidence)];
  if (!sides || !field) return claim;
  const right = show(sides.right.name, evidence.conversion(field).toSubject(sides.right.value));
  return { ...claim, sides: { ...sides, left: show(field, evidence.judged(field)), right } };
}

/** The true axes, each turned to agree with the subject's. Past the rank any axis will do. */
function besideTrueAxes(evidence: Evidence): Comparison {
  const [{ Θ, k, d }, returned] = [evidence.problem, evidence.returned("components")];
  const trueAxes = Θ.first(k).T;
  const signs = trueAxes.cells.map((u, i) => {
    const v = returned.cells[i];
    return v?.length === d && u.reduce<number>((sum, x, j) => sum + +x * +v[j], 0) < 0 ? -1 : 1;
  });
  const axes = compared(
    "components",
    returned,
    trueAxes.map((x, i) => multiply(x, signs[i])),
  );
  const row = (_: unknown, i: number): Cell[] => axes.expected[i] ?? Array(d).fill(ANY);
  return k > MOST_ROWS ? axes : { ...axes, expected: Array.from({ length: k }, row) };
}

/** The two sides of an equation and, unless it is about a field, the main fields for context. */
export function comparisonsOf(evidence: Evidence, claim: Claim): Comparison[] {
  const { problem, answer } = evidence;
  const [{ sides }, field] = [inSubjectTerms(claim, evidence), fieldOf(claim, evidence)];
  const beside = (each: Field, truth: Matrix): Comparison =>
    compared(each, evidence.returned(each), truth);

  const skipped = field === "scores" ? evidence.rowsSkipped : 0;
  const equation =
    sides?.relation === "=" &&
    compared(sides.left.name, sides.left.value, sides.right.value, skipped);
  if (field && sides) return [equation || beside(field, evidence.expected(field))];

  const variances = problem.λ.first(problem.k);
  const context = [
    answer.fields.components && !problem.kernel && besideTrueAxes(evidence),
    answer.fields.variances &&
      beside("variances", evidence.conversion("variances").toSubject(variances)),
    field === "varianceRatios" && beside(field, variances.over(evidence.totalVariance)),
  ].flatMap((each): Comparison[] => (each ? [{ ...each, context: true }] : []));
  return equation ? [equation, ...context] : context;
}

export type Shown = Pick<Cause, "observation" | "comparisons" | "log">;

/** What a report shows of one law's failure on one input. */
export function shownOn(judged: Judgement, law: string): Shown {
  const { evidence } = judged;
  const claim = findingOf(judged, law)?.claim ?? { error: NaN, bound: NaN };
  const [observation, comparisons] = [observationOf(claim), comparisonsOf(evidence, claim)];
  return { observation, comparisons, log: evidence.answer.log };
}
