import { InputError } from "../../src/core/errors.js";
import type { FaultSummary } from "../entry.js";
import { faults, type Fault } from "../planted/index.js";

/** For each law, the planted faults that teach most about it. A short run catches each of them. */
const SHOWN: Record<string, string[]> = {
  answers: ["wide-refused", "singular-refused"],
  "well-formed": ["components-as-columns", "constant-column-nan"],
  orthonormality: ["loadings-as-components", "null-axes-repeat"],
  "variance-target": ["target-one-short", "target-on-singular-values"],
  ordering: ["ascending", "sorted-as-text"],
  spectrum: ["divides-by-columns", "never-centred", "one-pass"],
  subspace: ["first-component-skipped", "transposed-when-square"],
  "eigen-equation": ["values-sorted-alone", "hundred-power-steps"],
  "eckart-young": ["smallest-kept", "never-centred"],
  "variance-plus-error": ["duplicate-rows-merged", "batches-centred-apart"],
  "variance-ratios": ["ratios-over-kept", "ratios-of-singular-values"],
  preprocessing: ["grand-mean", "scale-by-variance"],
  scores: ["raw-rows-projected", "flipped-after-scoring"],
  "new-data": ["new-rows-own-mean", "new-rows-not-scaled"],
  "residual-orthogonality": ["raw-rows-projected", "scores-are-u"],
  "uncorrelated-scores": ["scores-are-u", "whiten-ignored"],
  reconstruction: ["inverse-skips-mean", "inverse-skips-whitening"],
  "kernel-spectrum": ["kernel-not-centred", "rbf-distance-not-squared"],
  "kernel-scores": ["kernel-new-rows-own-mean", "kernel-scores-unit-length"],
  "input-unchanged": ["centres-in-place"],
  "non-finite-input": ["missing-as-zero", "missing-as-mean"],
};

export const faultsAgainst = (law: string): FaultSummary[] =>
  (SHOWN[law] ?? []).map((id) => ({ id, summary: plantedFault(id, law).summary }));

/** Any fault of the catalogue may be tried on a law, whether it breaks that law or not. */
export function plantedFault(id: string, law: string): Fault {
  const fault = faults.find((each) => each.id === id);
  if (fault) return fault;
  const advice = SHOWN[law] ? ` Try ${SHOWN[law].join(" or ")}.` : "";
  throw new InputError(`No planted fault is called ${JSON.stringify(id.slice(0, 60))}.${advice}`);
}
