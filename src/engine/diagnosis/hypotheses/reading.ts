/** Rows are lost or cells are changed, before the decomposition. */
import { Matrix } from "../../../spec/notation/matrix.js";
import type { Hypothesis, Wording } from "../hypothesis.js";
import { average, columnsOf, lengthsOf, mapped, over, someRows, total } from "../retrace/cells.js";
import { SOUND, type Retraced } from "../retrace/steps.js";
import { median, otherData } from "./other-data.js";

/** The mean may be taken from the same rows, or from all of them. */
const rowsUsed = (
  what: string,
  pick: (known: Retraced) => (i: number) => boolean,
): Hypothesis[] => {
  const wording: Wording = {
    id: "rows-dropped",
    cause: `Rows are left out: this is the PCA of ${what}.`,
    remedy: "Check the bounds of the loop over the rows, and that every row adds to the fit.",
  };
  return [
    otherData({ sample: (known) => (A) => someRows(A, pick(known)) }, wording),
    otherData({ fitted: (known) => someRows(known.X, pick(known)) }, wording),
  ];
};

const batchesOf = ({ options, n }: Retraced): number[] => options.batches ?? [n];

const dropping: Hypothesis[] = [
  ...rowsUsed("all but the first row", () => (i) => i > 0),
  ...rowsUsed(
    "all but the last row",
    ({ n }) =>
      (i) =>
        i < n - 1,
  ),
  ...rowsUsed("the first batch alone", (known) => (i) => i < batchesOf(known)[0]),
  ...rowsUsed("the last batch alone", (known) => (i) => i >= total(batchesOf(known).slice(0, -1))),
  ...rowsUsed("all but the first batch", (known) => (i) => i >= batchesOf(known)[0]),
  ...rowsUsed("all but the last batch", (known) => (i) => i < total(batchesOf(known).slice(0, -1))),
  ...[0, 1].flatMap((first) => rowsUsed("every other row", () => (i) => i % 2 === first)),
  ...rowsUsed("the distinct rows, each counted once", ({ evidence: { problem } }) => {
    const seen = new Set<string>();
    return (i) => seen.size < seen.add(problem.rows[i].join()).size;
  }),
];

/** Before centring or after it. */
const cellsAre = (wording: Wording, change: (x: number) => number): Hypothesis[] => [
  otherData(
    {
      rows: (known) => mapped(SOUND.rows(known), change),
      newRows: (known) => mapped(SOUND.newRows(known), change),
    },
    wording,
  ),
  otherData({ centred: (known) => mapped(SOUND.centred(known), change) }, wording),
  otherData({ X: (known) => mapped(SOUND.X(known), change) }, wording),
];

const TO_INTEGERS: Wording = {
  id: "low-precision",
  cause: "The data loses its fractions: it is held as whole numbers on the way.",
  remedy: "Convert the table to floating point before centring it.",
};

/** Each NaN replaced by a value made from the rest of its column. */
const missingIs = (what: string, value: (rest: number[]) => number): Hypothesis =>
  otherData(
    {
      rows({ evidence }) {
        const data = Matrix.of(evidence.problem.request.data);
        const values = columnsOf(data).map((cells) => value(cells.filter(Number.isFinite)));
        return mapped(data, (x, _, j) => (Number.isNaN(x) ? values[j] : x));
      },
    },
    {
      id: "missing-as-number",
      cause: `A missing cell is silently read as ${what}.`,
      remedy: "Refuse NaN, or drop its row.",
      unless: { limits: { missing: false } },
    },
  );

export const reading: Hypothesis[] = [
  ...dropping,
  ...cellsAre(
    {
      id: "low-precision",
      cause: "Only about 7 digits are right: the data is rounded to float32 on the way.",
      remedy: "Compute in float64 throughout.",
      unless: { precision: "float32" },
    },
    Math.fround,
  ),
  ...[Math.trunc, Math.floor, Math.round].flatMap((cut) => cellsAre(TO_INTEGERS, cut)),
  missingIs("0", () => 0),
  missingIs("its column's mean", average),
  missingIs("its column's median", median),
  otherData(
    {
      fitted: ({ X }) =>
        over(
          X.T,
          lengthsOf(X.T).map((length) => length || 1),
        ).T,
    },
    {
      id: "scaled-unasked",
      cause: "Each centred row is scaled to length 1 before the decomposition.",
      remedy: "Leave the rows their lengths.",
    },
  ),
];
