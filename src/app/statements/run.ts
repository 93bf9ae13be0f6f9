/** Runs any law, theorem or myth with fast-check, on the reference or on a planted fault. */
import * as fc from "fast-check";
import type { Fault, PartFault } from "../../../properties/planted/catalogue.js";
import { MOST_SUBJECT_DIGITS } from "../../core/contract.js";
import { InputError, messageOf } from "../../core/errors.js";
import { optionsOf, rule, whole, type InputOf } from "../../core/options.js";
import type { Step } from "../../spec/notation/claim.js";
import type { Statement } from "../../spec/statement.js";
import { instanceOf, type Instance } from "./instance.js";
import { propertyOf, type Applied } from "./property.js";
import { appliedTheorem } from "./theorems.js";

export const RUN_OPTIONS = optionsOf({
  seed: whole(0, 2 ** 31 - 1),
  /** The id of a planted fault. Without one, the statement runs on the sound reference. */
  fault: rule<string>("the id of a planted fault", (id) => typeof id === "string").optional(),
  /** Compute on decimal.js. With fewer digits than a double has, bounds would say too little. */
  digits: whole(16, MOST_SUBJECT_DIGITS).optional(),
  /** How many inputs to try at most. The default takes a moment. */
  runs: whole(1, 1_000_000).optional(),
});

export type RunOptions = InputOf<typeof RUN_OPTIONS>;

/** `cases` counts the inputs that met the premises, up to the first that failed. */
export type Run =
  | { passed: true; cases: number; /** The largest error over its bound. */ worst: number }
  | { passed: false; cases: number; /** Shrunk by fast-check. */ counterexample: Instance };

/** A search ends at its first failure, so one that expects a failure can afford to be long. */
const RUNS = { float64: 100, decimal: 10, search: 3000 };

/** Seconds. The reference and the planted faults answer at once, or never. */
const TIMEOUT = 1;

/** Any fault of the catalogue may be tried on a statement, whether it breaks that one or not. */
export async function faultNamed(id: string, { catches }: Statement): Promise<Fault | PartFault> {
  const { catalogue } = await import("../../../properties/planted/index.js");
  const fault = catalogue.find((each) => each.id === id);
  if (fault) return fault;
  const advice = catches ? ` Try ${catches.join(" or ")}.` : "";
  throw new InputError(`No planted fault is called ${JSON.stringify(id.slice(0, 60))}.${advice}`);
}

async function apply(
  statement: Statement,
  { digits, fault: id }: Pick<RunOptions, "digits" | "fault">,
): Promise<Applied<unknown>> {
  const fault = id === undefined ? undefined : await faultNamed(id, statement);
  if (digits && fault && "create" in fault) {
    throw new InputError("A planted fault computes in its own precision: leave out the digits.");
  }
  if (statement.kind !== "law") return appliedTheorem(statement, digits, fault) as Applied<unknown>;
  if (fault && "plant" in fault) {
    throw new InputError(
      `A law judges a whole PCA, and ${id} is in a part that only theorems call.`,
    );
  }
  // Theorems do not wait for the engine to load.
  const { appliedLaw, referenceFor } = await import("./laws.js");
  const subject = fault?.create() ?? referenceFor(statement, digits);
  return (await appliedLaw(statement, subject, { timeout: TIMEOUT })) as Applied<unknown>;
}

/** A small instance on the sound reference. For a myth it is a counterexample. */
export async function workExample(statement: Statement, digits?: number): Promise<Instance> {
  const { examples, given, measure } = await apply(statement, { digits });
  for (const input of examples()) {
    try {
      return instanceOf(statement, given(input), await measure(input));
    } catch (error) {
      if (!fc.PreconditionFailure.isFailure(error)) throw error;
    }
  }
  throw new Error(`No example meets the premises of ${statement.id}.`);
}

/** A myth is refuted when its run has not passed. */
export async function run(statement: Statement, options: RunOptions): Promise<Run> {
  const { seed, fault = "", digits, runs } = RUN_OPTIONS.parse(options);
  const expectsFailure = statement.kind === "myth" || statement.catches?.includes(fault);
  const numRuns = runs ?? RUNS[expectsFailure ? "search" : digits ? "decimal" : "float64"];
  return search(statement, await apply(statement, options), seed, numRuns);
}

export async function search<Input>(
  statement: Statement,
  applied: Applied<Input>,
  seed: number,
  numRuns: number,
): Promise<Run> {
  // A fault may remember earlier calls, so a failure is shown as it was seen, not measured again.
  const failures = new Map<Input, Step[]>();
  let worst = 0;
  const property = propertyOf(applied, (input, steps, ratio) => {
    if (ratio > 1) failures.set(input, steps);
    else worst = Math.max(worst, ratio);
  });
  const maxSkipsPerRun = 20 + 2000 / numRuns;
  const outcome = await fc.check(property, { seed, numRuns, maxSkipsPerRun });
  const { failed, counterexample, errorInstance, numRuns: cases } = outcome;

  if (!failed) return { passed: true, cases, worst };
  if (errorInstance instanceof InputError) throw errorInstance;
  if (!counterexample) {
    throw new InputError(`Too few inputs meet the premises of ${statement.id} on this PCA.`);
  }
  const steps = failures.get(counterexample[0]);
  const instance = instanceOf(statement, applied.given(counterexample[0]), steps ?? []);
  if (!steps) instance.problem = messageOf(errorInstance);
  return { passed: false, cases, counterexample: instance };
}
