/** Shows one finding to a person: what is wrong in a sentence, and the values side by side. */
import type { Cell, Field } from "../../core/contract.js";
import { dot, multiply, over, subtract, toNumber, type Matrix } from "../../spec/algebra.js";
import { FIELDS, rowsOf } from "../../spec/answer.js";
import type { Evidence } from "../../spec/evidence.js";
import type { Measurement } from "../../spec/law.js";
import { ANY, type Comparison } from "../../core/report.js";

/** More rows than this are of no use to a reader, and would swell the report. */
const MOST_ROWS = 100;

const cellsOf = (rows: Matrix): Cell[][] =>
  rows.map((row) =>
    row.map((x) => (typeof x === "number" && Number.isFinite(x) ? x + 0 : String(x))),
  );

/** The first rows, or those from the worst one on if it is not among them. */
function compared(quantity: string, returned: Matrix, expected: Matrix): Comparison {
  const gaps = returned.map((row, i) =>
    row.reduce<number>(
      (sum, x, j) => sum + Math.abs(toNumber(subtract(x, expected[i]?.[j] ?? x))),
      0,
    ),
  );
  const worst = gaps.reduce((at, gap, i) => (gap > gaps[at] ? i : at), 0);
  const from = worst < MOST_ROWS ? 0 : worst;
  return {
    quantity: from > 0 ? `${quantity} from row ${from + 1}` : quantity,
    returned: cellsOf(returned.slice(from, from + MOST_ROWS)),
    expected: cellsOf(expected.slice(from, from + MOST_ROWS)),
  };
}

export function observationOf({ complaint, quantity, error, bound }: Measurement): string {
  const figure = (x: number): string =>
    x === 0 || (x >= 0.01 && x < 1e4) ? String(Number(x.toPrecision(2))) : x.toExponential(1);
  return (
    complaint ?? `The error in ${quantity} is ${figure(error)}; the bound is ${figure(bound)}.`
  );
}

/** The true axes that have variance, each turned to agree with the subject's. */
function trueAxes({ problem, V }: Evidence): Matrix {
  return problem.truth.components.slice(0, problem.k).map((u, i) => {
    const opposed = V[i]?.length === u.length && toNumber(dot(u, V[i])) < 0;
    return opposed ? u.map((x) => multiply(x, -1)) : u;
  });
}

/** Fills the true axes up to k, as far as rows are shown. */
function withFreeAxes(axes: Comparison, { k, d }: Evidence["problem"]): Comparison {
  const row = (_: unknown, i: number): Cell[] => axes.expected[i] ?? Array(d).fill(ANY);
  return k > MOST_ROWS ? axes : { ...axes, expected: Array.from({ length: k }, row) };
}

export function comparisonsOf(evidence: Evidence, measurement: Measurement): Comparison[] {
  const { problem, answer } = evidence;
  const { quantity, returned, expected } = measurement;
  const ofField = (field: Field, truth: Matrix): Comparison =>
    compared(field, rowsOf(answer.fields, field), evidence.conversion(field).toSubject(truth));
  const context = (field: Field, truth: Matrix): Comparison => ({
    ...ofField(field, truth),
    context: true,
  });

  const field = FIELDS.find((name) => name === quantity);
  if (field && expected) return [ofField(field, expected)];

  const variances = [problem.variances.slice(0, problem.k)];
  return [
    quantity && returned && expected && compared(quantity, returned, expected),
    answer.fields.components &&
      !problem.kernel &&
      withFreeAxes(context("components", trueAxes(evidence)), problem),
    answer.fields.variances && context("variances", variances),
    field === "varianceRatios" && context(field, over(variances, problem.truth.totalVariance)),
  ].filter((comparison): comparison is Comparison => Boolean(comparison));
}
