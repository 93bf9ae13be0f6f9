/** All that a law, a theorem or a myth is written with. */
export type { Evidence } from "../src/spec/evidence.js";
export * from "../src/spec/notation/algebra.js";
export { assume, claim, isPositive, noComplaint, show } from "../src/spec/notation/claim.js";
export type { Claim } from "../src/spec/notation/claim.js";
export { Matrix } from "../src/spec/notation/matrix.js";
export * from "../src/spec/notation/spectra.js";
export type { Embedding, Model, Reference } from "../src/spec/reference.js";
export { law, myth, theorem } from "../src/spec/statement.js";
