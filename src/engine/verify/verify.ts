/** Judges one stored result on its data, by the laws, diagnoses and report of a check. */
import { Predictions } from "../diagnosis/predictions.js";
import { findCauses } from "../findings/causes.js";
import { findingsOf } from "../findings/findings.js";
import { correctDigits } from "../findings/digits.js";
import { Results } from "../findings/results.js";
import type { Cell } from "../../core/contract.js";
import type { Field } from "../../core/fields.js";
import { readAnswer } from "../../spec/answer.js";
import { declaredConventions } from "../../spec/conventions.js";
import type { Law } from "../../spec/statement.js";
import { REPORT_VERSION, type Cause, type Failure, type Report } from "../../core/report.js";
import { agreement, claimsOf, loadingClaims, roughlyRight } from "./claims.js";
import { noteOnPlaces, noteOnSurplus, notesOnFailure, notesOnSuccess } from "./notes.js";
import { placesFor, radiiOf } from "./printed.js";
import { problemOf } from "./problem.js";
import { asScaled, readingsOf, showsDivisor, showsScaleDivisor, type Reading } from "./readings.js";
import { sortResult, type StoredResult, type VerifyOptions } from "./result.js";
import { judgeReading, type JudgedReading } from "./judged-reading.js";

const FAMILY = "data";

/** The first reading under which every law holds, or else the one that was most likely meant. */
function bestReading(
  plain: Reading,
  stored: StoredResult,
  options: VerifyOptions,
  run: (reading: Reading) => JudgedReading,
): JudgedReading {
  // Any scaled single column has variance 1: that figure alone says nothing about the data.
  const { problem, fields } = plain;
  const mayBeScaled =
    stored.options.scale === undefined && (problem.d > 1 || (fields.scale ?? fields.scores));
  const tried = new Map<Reading, JudgedReading | undefined>();
  for (const scaled of mayBeScaled ? [false, true] : [false]) {
    for (const reading of readingsOf(scaled ? asScaled(plain) : plain, stored, options)) {
      const judged = claimsOf(reading).every(({ isRight }) => isRight) ? run(reading) : undefined;
      if (judged?.judgement.broken.length === 0) return judged;
      tried.set(reading, judged);
    }
  }
  // The laws do not see the lengths of loadings, so wrong ones must be read as axes, and fail so.
  const ranked = [...tried.keys()]
    .filter((reading) => loadingClaims(reading).every(({ isRight }) => isRight))
    .map((reading) => ({ reading, score: agreement(reading) }));
  const { reading } = ranked.reduce((a, b) => (b.score > a.score ? b : a));
  return tried.get(reading) ?? run(reading);
}

export async function verifyResult(
  data: readonly ArrayLike<Cell>[],
  result: unknown,
  options: VerifyOptions,
  laws: readonly Law[],
): Promise<Report> {
  const stored = sortResult(result, options);
  const { subject, reply } = stored;
  const problem = problemOf(data, stored);
  const answer = readAnswer({ kind: "reply", reply, log: "" }, problem.real);
  const places = placesFor(stored, options.decimals);
  const plain: Reading = {
    problem,
    conventions: declaredConventions(subject),
    fields: answer.fields,
    radii: places && radiiOf(answer.fields, places),
    departures: [],
  };
  const { reading, judgement, written } = bestReading(plain, stored, options, (reading) =>
    judgeReading(reading, answer, laws),
  );
  const conforms = judgement.broken.length === 0;

  const results = new Results();
  results.record({ ...judgement, family: FAMILY, earlierCalls: [] });
  const findings = findingsOf(results, await findCauses(results.failing, new Predictions()), laws, [
    FAMILY,
  ]);
  const [family] = findings.families;
  // A divisor that the variances do not bear out has not been found.
  const isBorneOut = conforms || roughlyRight(reading) > 0;
  const { divisor, scaleDivisor } = reading.conventions;
  return {
    schemaVersion: REPORT_VERSION,
    ...findings,
    subject,
    conventions: {
      divisor: subject.divisor ?? (isBorneOut && showsDivisor(reading) ? divisor : null),
      scaleDivisor: isBorneOut && showsScaleDivisor(reading) ? scaleDivisor : null,
    },
    notes: [
      ...reading.departures,
      ...(places ? [noteOnPlaces(places)] : []),
      ...(conforms ? notesOnSuccess(written) : notesOnFailure(written, stored, options)),
      ...noteOnSurplus(reading, written),
      ...stored.notes,
    ],
    failures: findings.failures.map(({ harms: _, ...failure }) => withoutData(failure)),
    causes: findings.causes.map(withoutData),
    laws: findings.laws.filter(
      ({ id, status }, i) =>
        status !== "not run" || judgement.blocked.includes(id) || concernsStored(laws[i]),
    ),
    families: [{ id: FAMILY, cases: 1, digits: family.digits && correctDigits(written) }],
  };
}

/** The user has the data already, and a report should not carry a copy of it. */
const withoutData = <T extends Failure | Cause>({
  counterexample: _,
  ...rest
}: T): Omit<T, "counterexample"> => rest;

/** The fields that people keep from a fit. */
const STORED: Field[] = ["variances", "varianceRatios", "mean", "scores"];

/** Laws about kernels, new rows or the subject's behaviour have nothing to say of a stored result. */
const concernsStored = ({ about = ["linear"], needs = [], lacks }: Law): boolean =>
  !lacks && about.includes("linear") && needs.some((field) => STORED.includes(field));
