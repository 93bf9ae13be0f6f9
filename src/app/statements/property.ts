/** A statement put to a PCA is a property: for every input, each of its claims holds. */
import * as fc from "fast-check";
import { observationOf } from "../../engine/findings/observation.js";
import { isClaim, ratioOf, type Step } from "../../spec/notation/claim.js";
import type { Quantity } from "./instance.js";

/** A statement together with the PCA that it is put to. */
export interface Applied<Input> {
  inputs: fc.Arbitrary<Input>;
  /** Small inputs. The first that meets the premises is worked in full. */
  examples(): Input[];
  /** An input as a reader sees it. */
  given(input: Input): Quantity[];
  /** Where a premise is not met, it throws fast-check's `PreconditionFailure`. */
  measure(input: Input): Promise<Step[]>;
}

/** @param observe sees each input's steps, and the largest error over its bound */
export const propertyOf = <Input>(
  { inputs, measure }: Applied<Input>,
  observe?: (input: Input, steps: Step[], worst: number) => void,
): fc.IAsyncPropertyWithHooks<[Input]> =>
  fc.asyncProperty(inputs, async (input) => {
    const steps = await measure(input);
    const claims = steps.filter(isClaim);
    if (claims.length === 0) throw new Error("A statement that claims nothing has not held.");
    observe?.(input, steps, Math.max(...claims.map(ratioOf)));
    const broken = claims.find((claim) => ratioOf(claim) > 1);
    if (broken) throw new Error(observationOf(broken));
  });
