/** `pcacheck/properties`: the laws and inputs, and what it takes to write more of them. */
export { problemsOf } from "./engine/run/crossing.js";
export { family, type Family, type Room } from "./spec/family.js";
export * as algebra from "./spec/algebra.js";
export type { Evidence } from "./spec/evidence.js";
export { entriesAgree, law, noComplaint, rowsAgree, type Law } from "./spec/law.js";
export type { Problem } from "./spec/problem.js";
export { families } from "../properties/inputs/index.js";
export { laws } from "../properties/laws/index.js";
export { lawProperty } from "./app/api/law-property.js";
