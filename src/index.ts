export { applyBaseline, type Baseline, type ExpectedFailure } from "./core/baseline.js";
export { InputError } from "./core/errors.js";
export { passes } from "./core/report.js";
export type * from "./core/report.js";
export { terminalReport } from "./io/report/terminal.js";
export { defineSubject } from "./core/contract.js";
export type * from "./core/contract.js";
export type { Feature, Kernel, Options } from "./core/features.js";
export type { Field, MatrixField, VectorField } from "./core/fields.js";
export { pca } from "./math/reference/pca.js";
export type { Pca } from "./math/reference/model.js";
export type { KernelPcaOptions, KMeansOptions, PcaOptions } from "./math/reference/options.js";
export type { KernelPca } from "./math/reference/kernel.js";
export type { ProbabilisticPca } from "./math/reference/probabilistic.js";
export * from "./math/reference/library.js";
export { ConvergenceError } from "./math/reference/method.js";
export { exactPca, type ExactPca, type ExactPcaOptions } from "./math/oracle/exact-pca.js";
export { goldenCases } from "./io/golden/cases.js";
export type { GoldenCase } from "./io/golden/schema.js";
export type { CheckOptions } from "./engine/run/settings.js";
export type { Target } from "./app/api/connect.js";

/** The laws need mathjs, which is loaded on the first call so that importing `pca` stays quick. */
export const check: typeof import("./app/api/check.js").check = async (target, options) =>
  (await import("./app/api/check.js")).check(target, options);
export const verify: typeof import("./app/api/verify.js").verify = async (data, result, options) =>
  (await import("./app/api/verify.js")).verify(data, result, options);
export type { VerifyOptions } from "./engine/verify/result.js";
