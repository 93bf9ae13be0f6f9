import fc from "fast-check";
import { calibrate } from "../../engine/run/calibration.js";
import { problemsOf } from "../../engine/run/crossing.js";
import { Examiner } from "../../engine/run/examiner.js";
import type { Family } from "../../spec/family.js";
import { Laboratory } from "../../engine/run/laboratory.js";
import type { Evidence } from "../../spec/evidence.js";
import { findingOf, isAbout, withGates, type Finding } from "../../spec/judge.js";
import type { Law } from "../../spec/law.js";
import type { Problem } from "../../spec/problem.js";
import type { AnySubject } from "../../engine/subject/call.js";
import { connectObject } from "../../engine/subject/in-process.js";
import { generatedFamilies } from "../../../properties/inputs/generated.js";
import { plain } from "../../../properties/inputs/ordinary.js";
import { laws } from "../../../properties/laws/index.js";

export interface PropertyOptions {
  families?: readonly Family[];
  /** Seconds that an asynchronous `fit` may take. */
  timeout?: number;
  /** Sees each input that the law applied to. */
  onFinding?(finding: Finding, evidence: Evidence): void;
}

/** The subject, with its conventions found, before one law and the gates that it must pass first. */
export async function laboratoryFor(
  law: Law,
  subject: AnySubject,
  timeout: number,
): Promise<Laboratory> {
  const examiner = new Examiner(connectObject(subject), timeout);
  const { conventions } = await calibrate(examiner, plain, laws);
  return new Laboratory(examiner, conventions, withGates([law], laws));
}

/**
 * A law as a fast-check property of a subject: for every input of these families, the error is
 * within the bound. An input that the law is not about is skipped.
 */
export async function lawProperty(
  law: Law,
  subject: AnySubject,
  { families = generatedFamilies, timeout = 10, onFinding }: PropertyOptions = {},
): Promise<fc.IAsyncPropertyWithHooks<[Problem | undefined]>> {
  const laboratory = await laboratoryFor(law, subject, timeout);
  const { examiner } = laboratory;

  return fc.asyncProperty(problemsOf(families, examiner.subject), async (problem) => {
    fc.pre(problem !== undefined && isAbout(law, problem));
    const trial = laboratory.judge("", await examiner.ask(problem));
    const finding = findingOf(trial, law.id);
    fc.pre(finding !== undefined);
    onFinding?.(finding, trial.evidence);
    return finding.measurement.error <= finding.measurement.bound;
  });
}
