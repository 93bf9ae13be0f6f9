/** Puts one reading of a result before the laws. */
import { Matrix } from "../../spec/notation/matrix.js";
import { FIELDS, FORMATS, isMatrixField } from "../../core/fields.js";
import { rowsOf, withRows, type Answer, type Fields } from "../../spec/answer.js";
import { Evidence } from "../../spec/evidence.js";
import { judge, type Judgement } from "../../spec/judge.js";
import type { Law } from "../../spec/statement.js";
import { claimsOf } from "./claims.js";
import type { Reading } from "./readings.js";
import { faultsAlone, nearestResult } from "./unround.js";

export interface JudgedReading {
  reading: Reading;
  judgement: Judgement;
  /** The figures as they were written, which for printed ones are not quite those judged. */
  written: Evidence;
}

export function judgeReading(
  reading: Reading,
  answer: Answer,
  laws: readonly Law[],
): JudgedReading {
  const { conventions, radii } = reading;
  const { n, d, request } = reading.problem;
  const fields = withoutSurplus(reading);
  const kept = Math.min(Math.max(fields.components?.length ?? 0, 1), n, d);
  const k = request.options.varianceTarget ? undefined : (request.k ?? kept);
  const problem = reading.problem.asking(k, request.options);
  const evidenceOf = (figures: Fields, tolerance = conventions.tolerance): Evidence =>
    new Evidence(problem, { ...answer, fields: figures }, { ...conventions, tolerance });

  const written = evidenceOf(fields);
  const judged = (judgement: Judgement): JudgedReading => ({ reading, judgement, written });
  const gates = laws.filter(({ gate }) => gate);
  if (!radii || written.kept === 0 || judge(written, gates).broken.length > 0) {
    return judged(judge(written, laws));
  }

  const verdict = judge(evidenceOf(nearestResult(written, radii)), laws);
  if (verdict.broken.length === 0) return judged(verdict);

  // It fails. A gross fault is diagnosed on the printed figures, under bounds wide enough for print.
  const shown = faultsAlone(written, radii);
  const { mean, scale } = shown;
  const tolerance = conventions.tolerance + coarseness(fields, radii, d);
  const coarse = judge(evidenceOf({ ...fields, mean, scale }, tolerance), laws);
  if (coarse.findings.some(({ ratio }) => ratio > GROSS)) return judged(coarse);
  const fine = judge(evidenceOf(shown), laws);
  return judged(fine.broken.length > 0 ? fine : verdict);
}

/** Closer to a wide bound than this, almost any hypothesis would fit. */
const GROSS = 10;

/** A tolerance that covers rounding in print: a product of two vectors moves by 2√d·r, twice over. */
function coarseness(fields: Fields, radii: Fields, d: number): number {
  const relative = FIELDS.filter(
    (field) => fields[field] && field !== "mean" && field !== "scale",
  ).map(
    (field) => new Matrix(rowsOf(radii, field)).largest / new Matrix(rowsOf(fields, field)).largest,
  );
  return Math.min(1, 4 * Math.sqrt(d) * Math.max(...relative) || 0);
}

/**
 * R lists every variance however few axes it keeps, and an eigensolver gives d axes where wide data
 * has only n. The surplus is cut off, unless its variances are all that is wrong.
 */
function withoutSurplus(reading: Reading): Fields {
  const { problem, fields } = reading;
  const { components = [] } = fields;
  const k = components.length > problem.d ? Infinity : Math.min(components.length, problem.n);
  const wrong = claimsOf(reading).filter(({ isRight }) => !isRight);
  if (k === 0 || (wrong.length > 0 && wrong.every(({ index }) => index >= k))) return fields;
  // Scores for more components than are given are surplus only if components were cut too.
  const isCut = k < components.length || reading.loadings;
  return FIELDS.filter((field) => fields[field]).reduce((kept, field) => {
    const [{ shape }, rows] = [FORMATS[field], rowsOf(fields, field)];
    if (isMatrixField(field) && shape[0] === "k") return withRows(kept, field, rows.slice(0, k));
    if (shape.at(-1) !== "k" || (isMatrixField(field) && !isCut)) return kept;
    return withRows(
      kept,
      field,
      rows.map((row) => row.slice(0, k)),
    );
  }, fields);
}
