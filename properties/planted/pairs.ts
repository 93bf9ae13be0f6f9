/** Two faults in one PCA. */
import type { Subject } from "../../src/core/contract.js";
import type { Fault } from "./catalogue.js";
import { pca, type PcaSteps } from "./pipeline/pca.js";

function stepsOf({ variant }: Fault): Partial<PcaSteps> {
  const steps = variant?.steps;
  return typeof steps === "function" ? steps() : (steps ?? {});
}

/** Whether a fault is in the ordinary pipeline, and declares nothing there but limits. */
export const isPairable = ({ variant, deep }: Fault): boolean =>
  variant !== undefined &&
  !deep &&
  Object.keys(variant.declares ?? {}).every((name) => name === "limits");

/** Undefined if the two replace the same step. */
export function together(a: Fault, b: Fault): (() => Subject) | undefined {
  if (Object.keys(stepsOf(a)).some((name) => name in stepsOf(b))) return undefined;
  const limits = { ...a.variant?.declares?.limits, ...b.variant?.declares?.limits };
  const steps = (): Partial<PcaSteps> => ({ ...stepsOf(a), ...stepsOf(b) });
  return () => pca({ declares: { limits }, steps })(`${a.id} + ${b.id}`);
}
