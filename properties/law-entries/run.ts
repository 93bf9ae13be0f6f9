/** Runs one law in this process, on the reference or on a planted fault. */
import fc from "fast-check";
import { referenceSubject } from "../../src/app/adapters/reference.js";
import { shrink } from "../../src/engine/run/shrink.js";
import type { Cell, Request, Subject } from "../../src/core/contract.js";
import { InputError } from "../../src/core/errors.js";
import type { Evidence } from "../../src/spec/evidence.js";
import { findingOf, type Judgement } from "../../src/spec/judge.js";
import type { Law } from "../../src/spec/law.js";
import type { Instance, Run, RunOptions } from "../entry.js";
import { nonFinite } from "../inputs/extreme.js";
import { generatedFamilies } from "../inputs/generated.js";
import { laboratoryFor, lawProperty } from "../../src/app/api/law-property.js";
import { isKernelLaw } from "./entry.js";
import { lawInstance } from "./instance.js";

/** Seconds. The reference and the planted faults answer at once, or never. */
const TIMEOUT = 1;

/** Its mean is (10, 10, 11), and it has the variances 108, 48 and 12 along axes of thirds. */
const data = [
  [19, 16, 14],
  [7, 16, 20],
  [9, 8, 0],
  [5, 0, 10],
];
const newData = [[16, 13, 14]];
const kernel = { type: "rbf", gamma: 1 / 256, degree: 2, coef0: 1 } as const;

/** A law is worked on the first of these that it applies to. */
const EXAMPLES: Request[] = [
  { data, newData, k: 2, options: { kernel } },
  { data, newData, k: 2, options: {} },
  { data, newData, options: { varianceTarget: 0.9 } },
  { data: [...data, [NaN, 3, 4]], newData, k: 2, options: {} },
];

const referenceFor = (law: Law, digits?: number): Subject<Cell> =>
  referenceSubject({
    digits,
    divisor: "n-1",
    scaleDivisor: "n-1",
    // Small inputs keep a live run short. `pcacheck check reference` has the large ones.
    limits: { maxRows: 12, maxColumns: 6 },
    ...(isKernelLaw(law) && { kernelOnly: true, features: ["kernel"] }),
  });

export async function workExample(law: Law, digits?: number): Promise<Instance> {
  const laboratory = await laboratoryFor(law, referenceFor(law, digits), TIMEOUT);
  for (const request of EXAMPLES) {
    if (Boolean(request.options.kernel) !== isKernelLaw(law)) continue;
    const trial = await laboratory.run(request, "");
    if (trial && findingOf(trial, law.id)) return lawInstance(law, trial.evidence);
  }
  throw new Error(`The law ${law.id} applies to none of the examples.`);
}

/** Makes fresh subjects, as a fault may remember earlier calls. */
async function makerFor(law: Law, { fault, digits }: RunOptions): Promise<() => Subject<Cell>> {
  if (fault === undefined) return () => referenceFor(law, digits);
  if (digits !== undefined) {
    throw new InputError("A planted fault computes in its own precision: leave out the digits.");
  }
  return (await import("./faults.js")).plantedFault(fault, law.id).create;
}

export async function runLaw(law: Law, options: RunOptions): Promise<Run> {
  const make = await makerFor(law, options);
  let worst = 0;
  let failure: Evidence | undefined;
  const property = await lawProperty(law, make(), {
    families: law.about?.join() === "missing" ? [nonFinite] : generatedFamilies,
    timeout: TIMEOUT,
    onFinding({ ratio }, evidence) {
      if (ratio > 1) failure = evidence;
      else worst = Math.max(worst, ratio);
    },
  });

  // The checker's own shrinking goes further than a generator's, so fast-check stops at a failure.
  const numRuns = options.runs ?? (options.fault ? 300 : options.digits ? 10 : 100);
  const maxSkipsPerRun = 10 + 1000 / numRuns;
  const run = await fc.check(property, {
    seed: options.seed,
    numRuns,
    maxSkipsPerRun,
    endOnFailure: true,
  });
  if (!run.failed) return { passed: true, cases: run.numRuns, worst };
  if (!run.counterexample) {
    throw new InputError(
      `The law ${law.id} applies to too few inputs of this PCA to be run on it.`,
    );
  }
  if (!failure) throw run.errorInstance;
  const counterexample = lawInstance(law, await smallest(law, make(), failure));
  return { passed: false, cases: run.numRuns, counterexample };
}

/** The failure, shrunk. One that needs earlier calls does not recur, and stays as it was found. */
async function smallest(law: Law, subject: Subject<Cell>, failure: Evidence): Promise<Evidence> {
  const laboratory = await laboratoryFor(law, subject, TIMEOUT);
  const fails = ({ broken }: Judgement): boolean => broken.includes(law.id);
  const again = laboratory.judge("", await laboratory.examiner.ask(failure.problem));
  return fails(again) ? (await shrink(again, fails, laboratory)).evidence : failure;
}
