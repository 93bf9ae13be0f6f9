/** `pcacheck/properties`: the laws and inputs, and what it takes to write more of them. */
export { families } from "./app/api/families.js";
export { laws } from "../properties/laws/index.js";
export { lawProperty } from "./app/statements/laws.js";
export { problemsOf } from "./engine/run/problems.js";
export type { Evidence } from "./spec/evidence.js";
export { family, type Family, type Constraints } from "./spec/family.js";
export * from "./spec/notation/algebra.js";
export { claim, noComplaint, show, type Claim } from "./spec/notation/claim.js";
export { Matrix } from "./spec/notation/matrix.js";
export * from "./spec/notation/spectra.js";
export type { Problem } from "./spec/problem.js";
export { law, type Law } from "./spec/statement.js";
