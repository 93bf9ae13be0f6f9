/** One law, applied to a subject in this process. */
import type * as fc from "fast-check";
import { nonFinite } from "../../../properties/inputs/extreme.js";
import { generatedFamilies } from "../../../properties/inputs/generated.js";
import { plain } from "../../../properties/inputs/ordinary.js";
import { laws } from "../../../properties/laws/index.js";
import type { Cell, Request, Subject } from "../../core/contract.js";
import type { Field } from "../../core/fields.js";
import { inSubjectTerms } from "../../engine/findings/comparison.js";
import { admitted } from "../../engine/run/admissible.js";
import { calibrate } from "../../engine/run/calibration.js";
import { problemsOf } from "../../engine/run/problems.js";
import { Driver } from "../../engine/run/driver.js";
import { Harness } from "../../engine/run/harness.js";
import type { AnySubject } from "../../engine/subject/call.js";
import { connectObject } from "../../engine/subject/in-process.js";
import type { Evidence } from "../../spec/evidence.js";
import type { Family } from "../../spec/family.js";
import { isAbout, stepsOf, withGates } from "../../spec/judge.js";
import { assume, isClaim, show, type Step } from "../../spec/notation/claim.js";
import type { Problem } from "../../spec/problem.js";
import type { Law } from "../../spec/statement.js";
import { referenceSubject } from "../adapters/reference.js";
import type { Quantity } from "./instance.js";
import { propertyOf, type Applied } from "./property.js";

export interface PropertyOptions {
  families?: readonly Family[];
  /** Seconds that an asynchronous `fit` may take. */
  timeout?: number;
}

/** Its mean is (10, 10, 11), and it has the variances 108, 48 and 12 along axes of thirds. */
const data = [[19, 16, 14], [7, 16, 20], [9, 8, 0], [5, 0, 10]]; // prettier-ignore
const newData = [[16, 13, 14]];

const EXAMPLES: Request[] = [
  { data, newData, k: 2, options: {} },
  { data, newData, options: { varianceTarget: 0.9 } },
  { data: [...data, [NaN, 3, 4]], newData, k: 2, options: {} },
  { data, newData, k: 2, options: { kernel: { type: "rbf", gamma: 1 / 256, degree: 2, coef0: 1 } } }, // prettier-ignore
];

function given({ data, newData, k, options: { kernel, ...options } }: Request): Quantity[] {
  const { type, ...parameters } = kernel ?? {};
  const all = Object.entries({ data, newData, k, ...options, kernel: type, ...parameters });
  const rowsOf = (value: unknown): unknown[][] =>
    value === data || value === newData ? (value as Cell[][]) : [[value].flat()];
  return all
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ({ name, cells: rowsOf(value).map((row) => row.map(String)) }));
}

/** The law's steps in the subject's own conventions, after the axes and variances that it returned. */
function shownSteps(steps: Step[], evidence: Evidence): Step[] {
  const isReadable = evidence.statesAxes && steps.some((step) => isClaim(step) && step.sides);
  const returned = [
    isReadable ? show("Θ", evidence.Θ) : show("components", evidence.returned("components")),
    show("λ", evidence.returned("variances")),
  ];
  return [
    ...returned.filter(({ value }) => value.rows * value.columns > 0),
    ...steps.map((step) => (isClaim(step) ? inSubjectTerms(step, evidence) : step)),
  ];
}

export const without = (field: Field, subject: Subject<Cell>): Subject<Cell> => ({
  ...subject,
  fit: async (request) => ({ ...(await subject.fit(request)), [field]: undefined }),
});

export function referenceFor({ about, lacks }: Law, digits?: number): AnySubject {
  const subject = referenceSubject({
    digits,
    divisor: "n-1",
    scaleDivisor: "n-1",
    features: ["scale", "whiten", "varianceTarget"],
    // Small inputs keep a live run short. `pcacheck check reference` has the large ones.
    limits: { maxRows: 12, maxColumns: 6 },
    ...(about?.[0] === "kernel" && { kernelOnly: true, features: ["kernel"] }),
  });
  return lacks ? without(lacks, subject) : subject;
}

/** An input that the law is not about, or on which the subject fails a gate before it, is skipped. */
export async function appliedLaw(
  law: Law,
  subject: AnySubject,
  { families, timeout = 10 }: PropertyOptions = {},
): Promise<Applied<Problem | undefined>> {
  const driver = new Driver(connectObject(subject), timeout);
  const { conventions } = await calibrate(driver, plain, laws);
  const inOrder = withGates([law], laws);
  const harness = new Harness(driver, conventions, inOrder.slice(0, inOrder.indexOf(law)));
  families ??= law.about?.[0] === "missing" ? [nonFinite] : generatedFamilies;

  return {
    inputs: problemsOf(families, driver.subject, () => driver.delay),
    examples: () => EXAMPLES.map((request) => admitted(request, driver.subject)),
    given: (problem) => (problem ? given(problem.request) : []),
    async measure(problem) {
      assume(problem !== undefined && isAbout(law, problem));
      const { evidence, broken } = harness.judge("", await driver.ask(problem));
      const steps = broken.length > 0 ? [] : stepsOf(law, evidence);
      assume(steps.some(isClaim));
      return shownSteps(steps, evidence);
    },
  };
}

/** A law as a fast-check property of a subject: on every input of these families, it holds. */
export const lawProperty = async (
  law: Law,
  subject: AnySubject,
  options?: PropertyOptions,
): Promise<fc.IAsyncPropertyWithHooks<[Problem | undefined]>> =>
  propertyOf(await appliedLaw(law, subject, options));
