/** Right figures, changed on their way out: by a factor or a power, in sign or in place. */
import { Matrix } from "../../../spec/notation/matrix.js";
import {
  about,
  partsIn,
  where,
  wrongFigures,
  type Hypothesis,
  type Wording,
} from "../hypothesis.js";
import { factorsTo, mapped, cellsOf, times, total } from "../retrace/cells.js";
import type { Retraced } from "../retrace/steps.js";
import type { Distortion } from "../support.js";

/** @param cause is given the names of the fields that show it */
export const distorted = (
  distort: Distortion,
  id: Wording["id"],
  cause: (fields: string) => string,
  remedy: string,
): Hypothesis => wrongFigures(distort, (shown) => ({ id, cause: cause(partsIn(shown)), remedy }));

export const eachCell =
  (change: (x: number, known: Retraced) => number): Distortion =>
  (due, _, trace) =>
    mapped(due, (x) => change(x, trace));

const SHAPE_FACTORS: [string, (known: Retraced) => number][] = [
  ["n/(n − 1)", ({ n }) => n / (n - 1)],
  ["n − 1", ({ n }) => n - 1],
  ["n", ({ n }) => n],
  ["d", ({ d }) => d],
];

const factors: Hypothesis[] = SHAPE_FACTORS.flatMap(([name, factor]) =>
  [1, -1, 0.5, -0.5].map((power) =>
    distorted(
      eachCell((x, known) => x * factor(known) ** power),
      "wrong-factor",
      (fields) =>
        `Wrong factor: the figures in ${fields} are too ${power > 0 ? "large" : "small"} by ${Math.abs(power) < 1 ? `the root of ${name}` : `the factor ${name}`}.`,
      "Use one divisor, n − 1 or n, in every step, and apply it once.",
    ),
  ),
);

const LISTS = ["variances", "singularValues", "varianceRatios", "scale"];

const POWERS: [string, number][] = [
  ["squares", 2],
  ["square roots", 0.5],
  ["reciprocals", -1],
];

const powers: Hypothesis[] = POWERS.map(([name, power]) =>
  about(
    LISTS,
    distorted(
      eachCell((x) => x ** power),
      "wrong-power",
      (fields) => `The figures in ${fields} are the ${name} of the true ones.`,
      "A variance is the square of a standard deviation, and a singular value squared is a sum of squares.",
    ),
  ),
);

const signOf = (x: number): number => (x < 0 ? -1 : 1);

/** The sizes in `due`, each moved to the place that has that rank in `returned`, with its sign. */
function rearranged(due: number[], returned: number[]): number[] {
  const sizes = due.map(Math.abs).sort((a, b) => a - b);
  const places = [...returned.keys()].sort((i, j) => Math.abs(returned[i]) - Math.abs(returned[j]));
  const moved: number[] = [];
  places.forEach((place, rank) => (moved[place] = signOf(returned[place]) * sizes[rank]));
  return moved;
}

const withinRows = distorted(
  (due, returned) =>
    new Matrix(cellsOf(due).map((row, i) => rearranged(row, cellsOf(returned)[i]))),
  "unsorted",
  (fields) => `The right figures are in ${fields}, but in the wrong order.`,
  "Sort once, and put everything else in the order of the components and of the data's columns.",
);

const anywhere = distorted(
  (due, returned) => {
    const cells = rearranged(cellsOf(due).flat(), cellsOf(returned).flat());
    return mapped(due, (_, i, j) => cells[i * due.columns + j]);
  },
  "unsorted",
  (fields) => `The right figures are in ${fields}, but in the wrong order.`,
  "Keep the rows in their order, and check whether the cells are stored by rows or by columns.",
);

const places: Hypothesis[] = [
  about(
    LISTS,
    distorted(
      (due) => new Matrix(cellsOf(due).map((row) => row.map((_, i) => total(row.slice(0, i + 1))))),
      "cumulative",
      (fields) => `The figures in ${fields} are running totals.`,
      "Return each component's own figure.",
    ),
  ),
  where(
    ({ evidence, part }) => !evidence.problem.kernel || part === "variances",
    distorted(
      (due, returned) => mapped(due, (x, i, j) => signOf(cellsOf(returned)[i][j]) * Math.abs(x)),
      "sign-mismatch",
      (fields) => `The figures in ${fields} have the right sizes, but some have the wrong sign.`,
      "A whole axis may be negated, with its scores. Single entries may not.",
    ),
  ),
  where(({ part }) => part !== "components", withinRows),
  distorted(
    (due) => due.T,
    "transposed",
    (fields) => `The figures in ${fields} are transposed.`,
    "Return one row for each row of the data, and one for each new row.",
  ),
  where(({ part }) => part !== "components", anywhere),
];

export const figures: Hypothesis[] = [...factors, ...powers, ...places];

/** These say less, and so are tried last. */
export const roughFigures: Hypothesis[] = [
  withinRows,
  about(
    ["variances", "singularValues", "varianceRatios"],
    distorted(
      (due, returned) =>
        due.columns > 1
          ? times(
              due.T,
              factorsTo(due.T, returned.T).map((factor) => factor || 1),
            ).T
          : due,
      "wrong-factor",
      (fields) =>
        `The figures in ${fields} are in the right proportions, but all off by one factor.`,
      "Check what they are divided by.",
    ),
  ),
  distorted(
    (due, returned) => mapped(due, (x, i, j) => (cellsOf(returned)[i][j] === 0 ? 0 : x)),
    "zeroed",
    (fields) => `Some figures in ${fields} are set to zero, and the others are right.`,
    "Look for a threshold, or for a loop that stops short.",
  ),
];
