/** What is wrong on one input, said in the terms of the reply. */
import { isMatrixField, type Field } from "../../core/fields.js";
import { severityOf } from "../../core/harms.js";
import { count } from "../../core/phrases.js";
import type { Cause, Comparison } from "../../core/report.js";
import type { Evidence } from "../../spec/evidence.js";
import { harmOf } from "../../spec/harm.js";
import { diag, diagonal, identityFor, lengths } from "../../spec/notation/algebra.js";
import type { Claim } from "../../spec/notation/claim.js";
import { subtract, type Real } from "../../spec/notation/real.js";
import { indexOfLargest } from "../diagnosis/retrace/cells.js";
import { attempt } from "../diagnosis/support.js";
import { isField, type Symptom } from "../diagnosis/symptom.js";
import { compared, besideTruth, sidesOf, type Sides } from "./comparison.js";

const rough = (x: number): string =>
  x === 0 || (Math.abs(x) >= 0.01 && Math.abs(x) < 1e4)
    ? String(Number(x.toPrecision(2)))
    : x.toExponential(1);

export function observationOf({ complaint, sides, error, bound }: Claim): string {
  return (
    complaint ??
    `The error in ${sides?.left.name} is ${rough(error)}; the bound is ${rough(bound)}.`
  );
}

/** "is 0.25, where 0.5 is due", with as many digits as tell the two apart. */
function versus(returned: Real, expected: Real): string {
  const agreeing = Math.floor(-Math.log10(Math.abs(+subtract(returned, expected) / +expected)));
  const digits = Math.min(Math.max(4, agreeing + 3), typeof returned === "number" ? 17 : 200);
  const [a, b] = [returned, expected].map((x) =>
    x.toPrecision(digits).replace(/(?:\.0*|(\.\d*[1-9])0+)(?=e|$)/, "$1"),
  );
  return `is ${a}, where ${b} is due${agreeing >= 3 ? `: ${count(agreeing, "digit")} are right` : ""}`;
}

function ofFigure(
  field: Field,
  { returned, expected, at: [i, j] }: Sides,
  skipped: number,
): string {
  const place = isMatrixField(field) ? `Row ${skipped + i + 1}, column ${j + 1}` : `Entry ${j + 1}`;
  return `${place} of \`${field}\` ${versus(returned[i][j] ?? NaN, expected[i][j] ?? NaN)}.`;
}

function ofOrthonormality({ Θ }: Evidence): string {
  const products = Θ.T.times(Θ);
  const defects = products.minus(identityFor(Θ)).toNumbers().flat().map(Math.abs);
  const worst = indexOfLargest(defects);
  const [i, j] = [Math.floor(worst / Θ.columns), worst % Θ.columns];
  if (i === j)
    return `The length of component ${i + 1} ${versus(products.sqrt().cells[i][i], Θ.number(1).cells[0][0])}.`;
  return `Components ${i + 1} and ${j + 1} are not perpendicular: their dot product is ${rough(+products.cells[i][j])}.`;
}

function ofAxes({ breaches, evidence }: Symptom, { returned, expected, at: [i] }: Sides): string {
  const { Θ, C, trueλ, problem, bounds } = evidence;
  if (breaches[0].law.id === "orthonormality") return ofOrthonormality(evidence);

  const chord =
    expected[i][0] === undefined
      ? 0
      : problem.matrix([returned[i] as Real[]]).minus(problem.matrix([expected[i] as Real[]])).size;
  if (chord > bounds.residual / problem.variance(0)) {
    return `Component ${i + 1} is ${rough((360 / Math.PI) * Math.asin(Math.min(chord / 2, Math.SQRT1_2)))}° away from the true axis.`;
  }
  // The axis is not unique, so what is due is its variance.
  const along = diagonal(Θ.T.times(C.times(Θ)));
  const [[residuals], [errors]] = [
    lengths(C.times(Θ).minus(Θ.times(diag(along)))),
    along.minus(trueλ.first(Θ.columns)),
  ].map((list) => list.toNumbers());
  const [worst, oddest] = [indexOfLargest(errors.map(Math.abs)), indexOfLargest(residuals)];
  if (Math.abs(errors[worst]) < residuals[oddest] / 10) {
    return `Component ${oddest + 1} is no eigenvector: ‖Cθ − λθ‖ is ${rough(residuals[oddest] / problem.variance(0))} of the largest variance.`;
  }
  const [has, due] = [along, trueλ].map(
    (list) => evidence.conversion("variances").toSubject(list).cells[0][worst],
  );
  return `The data's variance along component ${worst + 1} ${versus(has, due)}.`;
}

/** The first, and so the earliest in a PCA, of those that do the worst harm. */
export const mostHarmful = (symptoms: Symptom[]): Symptom =>
  symptoms.reduce((a, b) => (severityOf(b.harm) > severityOf(a.harm) ? b : a));

const skippedIn = (field: Field, { rowsSkipped }: Evidence): number =>
  field === "scores" ? rowsSkipped : 0;

function sentenceOf(symptom: Symptom, claim: Claim): string {
  const { part, evidence } = symptom;
  if (part === "answers" && evidence.answer.error) return `Its error is: ${evidence.answer.error}`;
  if (!isField(part) || !evidence.has(part) || evidence.problem.kind === "missing")
    return observationOf(claim);
  const pair = besideTruth(part, evidence, symptom.ratio);
  if (part !== "components" && pair.expected[pair.at[0]][pair.at[1]] === undefined)
    return observationOf(claim);
  return part === "components"
    ? ofAxes(symptom, pair)
    : ofFigure(part, pair, skippedIn(part, evidence));
}

function comparisonsOf({ part, evidence, breaches, ratio }: Symptom): Comparison[] {
  const beside = (field: Field): Comparison[] =>
    attempt(
      () => [compared(field, besideTruth(field, evidence, ratio), skippedIn(field, evidence))],
      [],
    );
  if (isField(part)) return beside(part);
  if (part !== "count") return sidesOf(breaches[0].claim);
  // With too few or too many components, the true variances show which are due.
  const { problem, kept, answer } = evidence;
  const field = answer.fields.variances ? "variances" : undefined;
  const expected = evidence.conversion("variances").toSubject(problem.λ.first(problem.k)).cells;
  return field
    ? [
        compared(field, {
          returned: evidence.returned(field).cells,
          expected,
          at: [0, Math.min(kept, problem.k)],
        }),
      ]
    : [];
}

export type Shown = Pick<Cause, "law" | "observation" | "comparisons" | "log">;

/** What a report shows of one defect's symptoms on one input: the worst, and the first of the others. */
export function shownOn(symptoms: Symptom[]): Shown {
  const worst = mostHarmful(symptoms);
  const { evidence, breaches } = worst;
  const { law, claim } =
    breaches.find((each) => harmOf(each.claim, evidence) === worst.harm) ?? breaches[0];
  const other = symptoms.find((each) => each !== worst && isField(each.part));
  return {
    law: law.id,
    observation: attempt(() => sentenceOf(worst, claim), observationOf(claim)),
    comparisons: [worst, ...(other && isField(worst.part) ? [other] : [])].flatMap(comparisonsOf),
    log: evidence.answer.log,
  };
}

/** What is wrong, in a few words and with no cause. */
export function titleOf(symptoms: Symptom[]): string {
  const { part, evidence, breaches, harm } = mostHarmful(symptoms);
  const { breakdown } = evidence.answer;
  if (part === "answers")
    return breakdown
      ? `It ${breakdown.kind === "hang" ? "hangs" : "crashes"}.`
      : "It refuses valid input.";
  if (part === "count") return "It returns the wrong number of components.";
  if (!isField(part)) return `The law \`${breaches[0].law.id}\` does not hold.`;
  if (!evidence.has(part))
    return `\`${part}\` is ${evidence.answer.fields[part] ? "malformed" : "missing"}.`;
  return `The figures in \`${part}\` ${harm === "imprecise" ? "lose digits" : "are wrong"}.`;
}
