/** Right figures that have passed through a narrow type, or through text. */
import type { Field } from "../../../core/fields.js";
import { decadeOf } from "../../../math/linalg/portable.js";
import { Evidence } from "../../../spec/evidence.js";
import { judge } from "../../../spec/judge.js";
import { tierOf } from "../../../spec/tier.js";
import { partsIn, where, type Hypothesis } from "../hypothesis.js";
import { cellsOf } from "../retrace/cells.js";
import { due, soundTrace } from "../retrace/trace.js";
import { attempt, canRetrace, startsOf } from "../support.js";
import { isField, type Symptom } from "../symptom.js";

/** A double that is not rounded has more significant digits, but for one time in a thousand. */
const MOST_DIGITS = 13;

const digitsOf = (x: number): number => x.toExponential().replace(/-|\.|e.*/g, "").length;

const figuresIn = ({ evidence, part }: Symptom): number[] =>
  cellsOf(soundTrace(evidence).returned(part as Field)).flat();

const hasFigures = (symptom: Symptom): boolean =>
  canRetrace(symptom) && isField(symptom.part) && symptom.evidence.has(symptom.part);

/** Every figure is short, and is the true one to its last place. */
const printed: Hypothesis = {
  weigh(symptom) {
    const cells = figuresIn(symptom);
    if (cells.some((x) => digitsOf(x) > MOST_DIGITS)) return "refuted";
    // Trailing zeros are not printed, so the last place is known only from the longest figure.
    const figures = cells.filter(Boolean);
    const digits = figures.reduce((most, x) => Math.max(most, digitsOf(x)), 0);
    const place = figures.reduce((least, x) => Math.min(least, decadeOf(x) + 1 - digitsOf(x)), 0);
    const unitOf = (x: number): number =>
      10 ** Math.max(place, x ? decadeOf(x) + 1 - digits : place);
    const fits = startsOf(symptom).some((start) =>
      attempt(() => {
        const right = cellsOf(due(start, symptom.part as Field)).flat();
        return cells.every(
          (x, i) => Math.abs(x - right[i]) <= unitOf(x) * (x || figures.length ? 1 : 1e-2),
        );
      }, false),
    );
    if (fits) return digits > 1 ? "shown" : "possible";
    // What is computed from rounded figures is further off than its own last place.
    return symptom.upstream.length > 0 ? "possible" : "refuted";
  },
  wording: (shown) => ({
    id: "low-precision",
    cause: `The figures in ${partsIn(shown)} are rounded to a few digits.`,
    remedy: "Return all 17 significant digits. R's `toJSON` needs `digits = I(17)`.",
  }),
};

/** Every figure is a float32, and the laws hold at that precision. */
const narrow: Hypothesis = {
  weigh(symptom) {
    const { problem, answer, conventions } = symptom.evidence;
    const cells = figuresIn(symptom);
    if (conventions.precision !== "float64" || cells.some((x) => Math.fround(x) !== x))
      return "refuted";
    const coarse = new Evidence(problem, answer, { ...conventions, precision: "float32" });
    const laws = symptom.breaches.map(({ law }) => law);
    if (judge(coarse, laws).broken.length > 0)
      return tierOf(problem) === "extreme" ? "possible" : "refuted";
    return cells.some((x) => digitsOf(x) > 8) ? "shown" : "possible";
  },
  wording: (shown) => ({
    id: "low-precision",
    cause: `Only about 7 digits are right: the figures in ${partsIn(shown)} are float32 numbers.`,
    remedy: "Compute in float64 throughout.",
    unless: { precision: "float32" },
  }),
};

export const rounding: Hypothesis[] = [narrow, printed].map((each) => where(hasFigures, each));
