/** Runs theorems and myths with fast-check, on the sound reference or a broken one. */
import fc from "fast-check";
import { MOST_SUBJECT_DIGITS } from "../../src/core/contract.js";
import { arithmeticFor } from "../../src/math/reference/options.js";
import { demandOneOf, demandWhole } from "../../src/core/options.js";
import type { Entry, Run, RunOptions } from "../entry.js";
import { brokenReferences, type BrokenId } from "./broken.js";
import { holds, instance, isClaim, measure } from "./instance.js";
import { referenceIn, type Reference } from "./reference.js";
import type { Myth, Property, Theorem } from "./theorem.js";

/** A search ends at its first failure, so one that expects a failure can afford to be long. */
const RUNS = { float64: 100, decimal: 10, search: 3000 };

function referenceFor({ fault, digits }: Pick<RunOptions, "fault" | "digits">): Reference {
  // Errors are compared as doubles, and with fewer digits than a double has, bounds say too little.
  if (digits !== undefined) demandWhole("digits", digits, 16, MOST_SUBJECT_DIGITS);
  const sound = referenceIn(arithmeticFor(digits));
  if (fault === undefined) return sound;
  demandOneOf("The fault", fault, Object.keys(brokenReferences));
  return { ...sound, ...brokenReferences[fault as BrokenId].plant(sound) };
}

function run(property: Property, reference: Reference, seed: number, numRuns: number): Run {
  demandWhole("runs", numRuns, 1, Infinity);
  let worst = 0;
  const {
    failed,
    counterexample,
    numRuns: cases,
  } = fc.check(
    fc.property(property.inputs, (input) => {
      const claims = measure(property, input, reference).filter(isClaim);
      for (const { error, bound } of claims) if (error > 0) worst = Math.max(worst, error / bound);
      return claims.length > 0 && claims.every(holds);
    }),
    { seed, numRuns },
  );
  if (!failed) return { passed: true, cases, worst };
  if (!counterexample) throw new Error(`Too few inputs of ${property.id} meet its premises.`);
  return { passed: false, cases, counterexample: instance(property, counterexample[0], reference) };
}

/** A theorem lives in the folder of its chapter. */
export function entryOf(property: Theorem | Myth, chapter: string): Entry {
  const { id, title, statement, formula, why } = property;
  const catches = "catches" in property ? property.catches : [];
  return {
    ...{ id, title, statement, formula, why },
    ...("truth" in property
      ? { kind: "myth", source: `properties/myths/${id}.ts`, truth: property.truth }
      : { kind: "theorem", source: `properties/theorems/${chapter}/${id}.ts` }),
    faults: async () => catches.map((id) => ({ id, summary: brokenReferences[id].summary })),
    example: async ({ digits } = {}) =>
      instance(property, property.example, referenceFor({ digits })),
    async run(options) {
      const expectsFailure = "truth" in property || catches.some((id) => id === options.fault);
      const runs = RUNS[expectsFailure ? "search" : options.digits ? "decimal" : "float64"];
      return run(property, referenceFor(options), options.seed, options.runs ?? runs);
    },
  };
}
