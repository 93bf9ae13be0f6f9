/** Mistakes with a constant in them. It is read off one reply, and must then predict the others. */
import { FORMATS, type Field } from "../../../core/fields.js";
import { about, wrongStep, type Hypothesis, type Wording } from "../hypothesis.js";
import { factorsTo, indexOfLargest, cellsOf, someRows } from "../retrace/cells.js";
import { SOUND } from "../retrace/steps.js";
import { comparable, due, type Trace } from "../retrace/trace.js";
import { attempt, canRetrace, startsOf } from "../support.js";
import { isField, type Symptom } from "../symptom.js";
import { distorted, eachCell } from "./figures.js";
import { otherData } from "./other-data.js";
import { dividing, ofScores, WHITEN } from "./projection.js";

const RELATIVE =
  "Leave it out, or make it relative to the size of the data and no larger than rounding.";

const rounded = (x: number, digits: number): number => Number(x.toPrecision(digits));

function written(x: number): string {
  const short = rounded(x, 3);
  return Math.abs(short) < 1e-3 || Math.abs(short) >= 1e6
    ? short.toExponential().replace("+", "")
    : String(short);
}

function ofFigure(returned: number, right: number, field: Field): Hypothesis[] {
  const factor = returned / right;
  const excess = factor - 1;
  const shown =
    Math.abs(excess) < 1e-3
      ? `1 ${excess > 0 ? "+" : "−"} ${written(Math.abs(excess))}`
      : factor.toPrecision(4);
  const arePercentages = field === "varianceRatios" && Math.round(factor) === 100;
  const [added, underRoot] = [returned - right, returned ** 2 - right ** 2];
  const limit = Math.abs(returned);
  const isRaised = limit > Math.abs(right);
  return [
    distorted(
      eachCell((x) => x * factor),
      "wrong-factor",
      (fields) =>
        arePercentages
          ? "Wrong factor: the ratios are percentages."
          : `Wrong factor: the figures in ${fields} are ${shown} times the true ones.`,
      arePercentages ? "Divide them by 100." : "Look for a stray constant.",
    ),
    distorted(
      eachCell((x) => x + added),
      "added-constant",
      (fields) => `A constant is added: every figure in ${fields} is off by ${written(added)}.`,
      RELATIVE,
    ),
    distorted(
      eachCell((x) => Math.sqrt(x * x + underRoot)),
      "added-constant",
      (fields) =>
        `A constant is added: the square of every figure in ${fields} is off by ${written(underRoot)}.`,
      RELATIVE,
    ),
    distorted(
      eachCell((x) => (x < 0 ? -1 : 1) * (isRaised ? Math.max : Math.min)(Math.abs(x), limit)),
      "absolute-threshold",
      (fields) =>
        `An absolute threshold: no figure in ${fields} is ${isRaised ? "below" : "above"} ${written(limit)} in size.`,
      RELATIVE,
    ),
  ].map((hypothesis) =>
    about(
      field === "scores" || field === "newScores" ? ["scores", "newScores"] : [field],
      hypothesis,
    ),
  );
}

/** A ridge on the sums of squares, in absolute terms or as a share of their total. */
function ofVariance(excess: number, { divisor, squares }: Trace): Hypothesis[] {
  const ridges: [string, (known: Trace) => number][] = [
    [`${written(excess * divisor)} is added to the diagonal of XᵀX`, () => excess * divisor],
    [
      `${written((excess * divisor) / squares)} of the total variance is added to every variance`,
      (known) => (known.squares * excess * divisor) / squares,
    ],
  ];
  return ridges.map(([what, ridge]) =>
    wrongStep(
      { scatter: (known) => SOUND.scatter(known).map((x) => x + ridge(known as Trace)) },
      { id: "added-constant", cause: `A constant is added: ${what}.`, remedy: RELATIVE },
    ),
  );
}

/** @param used what a column of scores was divided by, where σ was due */
const ofWhitening = (used: number, σ: number): Hypothesis[] => [
  ofScores(
    dividing(true, (λ) => Math.sqrt(λ + used ** 2 - σ ** 2)),
    "added-constant",
    `whitening adds ${written(used ** 2 - σ ** 2)} to each variance`,
    RELATIVE,
  ),
  ofScores(
    dividing(true, (λ) => Math.sqrt(λ) + used - σ),
    "added-constant",
    `whitening adds ${written(used - σ)} to each standard deviation`,
    RELATIVE,
  ),
  ofScores(
    dividing(true, (λ) => Math.max(Math.sqrt(λ), used)),
    "absolute-threshold",
    `whitening never divides by less than ${written(used)}`,
    `${WHITEN} Make any floor relative to the largest variance.`,
  ),
];

/** Rows are read in blocks, or only up to a limit. Only the usual sizes are tried. */
function ofRowCount(n: number): Hypothesis[] {
  const sizes = [
    10, 16, 32, 50, 64, 100, 128, 200, 256, 500, 512, 1000, 1024, 2000, 2048, 4096, 5000, 8192,
    10_000, 16_384,
  ];
  return sizes
    .filter((size) => size < n)
    .flatMap((size): [string, (n: number) => number][] => [
      [`the first ${size} rows alone`, () => size],
      [`whole blocks of ${size} rows, without the rest`, (rows) => rows - (rows % size) || rows],
    ])
    .flatMap(([what, end]) => {
      const wording: Wording = {
        id: "rows-dropped",
        cause: `Rows are left out: this is the PCA of ${what}.`,
        remedy: "Check that every row adds to the fit.",
      };
      return [
        otherData({ sample: (known) => (A) => someRows(A, (i) => i < end(known.n)) }, wording),
        otherData({ fitted: (known) => someRows(known.X, (i) => i < end(known.n)) }, wording),
      ];
    });
}

function readOff(start: Trace, field: Field): Hypothesis[] {
  const [returned, right] = [start.returned(field), due(start, field)];
  const errors = cellsOf(comparable(returned.minus(right), field, start.evidence)).flat();
  // Of the cells that are clearly off, the smallest shows a constant most exactly.
  const worst = errors[indexOfLargest(errors)];
  const [cells, dues] = [returned, right].map((A) => cellsOf(A).flat());
  const at = indexOfLargest(
    errors.map((error, i) => (error < worst / 2 ? -Infinity : -Math.abs(dues[i]))),
  );
  const found = ofFigure(cells[at], dues[at], field);
  const factor = Math.abs(cells[at] / dues[at]);
  const isWhitened = start.options.whiten && (field === "scores" || field === "newScores");
  const rescaling = field === "variances" ? Math.sqrt(factor) : isWhitened ? 1 / factor : factor;
  const j = at % returned.columns;
  const { problem } = start.evidence;
  const spread =
    FORMATS[field].shape.at(-1) === "k"
      ? Math.sqrt(problem.variance(j))
      : problem.columns[j].spread;

  if (field === "variances") found.push(...ofVariance(cells[at] - dues[at], start));
  if (isWhitened) {
    found.push(
      ...ofWhitening(start.whitening[j] / factorsTo(right, returned)[j], start.whitening[j]),
    );
  }
  return found.map((hypothesis) => ({
    ...hypothesis,
    pliable: true,
    tellingSpread: spread * rescaling,
  }));
}

export function withConstants(symptom: Symptom): Hypothesis[] {
  const { part, evidence } = symptom;
  if (!isField(part) || !canRetrace(symptom) || !evidence.has(part)) return [];
  const fitted = startsOf(symptom).flatMap((start) => attempt(() => readOff(start, part), []));
  return [...fitted, ...(part === "components" || part === "mean" ? ofRowCount(evidence.n) : [])];
}
