/** The options of the reference's functions. A limit that depends on the data is checked with it. */
import type { Decimal } from "decimal.js";
import { REQUEST_OPTIONS, type Kernel } from "../../core/features.js";
import { InputError } from "../../core/errors.js";
import {
  choice,
  DIVISOR,
  flag,
  fraction,
  optionsOf,
  rule,
  share,
  whole,
} from "../../core/options.js";
import type { InputOf, OutputOf } from "../../core/options.js";
import { decimal, float64, type Arithmetic } from "../linalg/index.js";

export const MOST_DIGITS = 1000;

export const METHODS = ["svd", "covariance", "als", "deflation", "randomized"] as const;
export type MethodName = (typeof METHODS)[number];

const DIGITS = whole(5, MOST_DIGITS);

export const PRECISION = optionsOf({
  /** Compute on decimal.js with this many significant digits, and return Decimals. */
  digits: DIGITS.optional(),
});

/** float64, or decimal.js when `digits` is given. */
export const arithmeticFor = (digits: number | undefined): Arithmetic<number | Decimal> =>
  digits === undefined ? float64 : decimal(DIGITS.parse(digits, "digits"));

export const ITERATION = optionsOf({
  /** When an iteration gives up and throws a ConvergenceError. Default: 20,000. */
  maxIterations: whole(1).default(20_000),
  /** Decides the random start of an iteration. Default: 1. */
  seed: whole(0).default(1),
});

export const PCA_OPTIONS = optionsOf({
  /** How many components to keep. Default: all min(n, d). */
  k: whole(1).optional(),
  /** Instead of `k`: keep the fewest components that explain this share of the variance. */
  varianceTarget: share.optional(),
  /** Subtract each column's mean. Default: true. */
  center: flag.default(true),
  /** Subtract this point, and not the mean. */
  mean: REQUEST_OPTIONS.shape.mean,
  /** One for each row. A row with the weight w counts as w equal rows would. */
  weights: REQUEST_OPTIONS.shape.weights,
  /** Divide each column by its standard deviation (about zero, without centring). */
  scale: flag.default(false),
  /** Of variances and standard deviations alike. Default: "n-1". */
  divisor: DIVISOR.default("n-1"),
  /** Give each score variance 1. */
  whiten: flag.default(false),
  /** Default: "svd". */
  method: choice(METHODS).default("svd"),
  ...PRECISION.shape,
  /** The relative residual at which an iterative method stops. Default: rounding level. */
  tolerance: fraction.optional(),
  ...ITERATION.shape,
});
export type PcaOptions = InputOf<typeof PCA_OPTIONS>;
export type PcaSettings = OutputOf<typeof PCA_OPTIONS>;

export function pcaSettings(options: PcaOptions): PcaSettings {
  const settings = PCA_OPTIONS.parse(options);
  if (settings.mean && !settings.center)
    throw new InputError("Give either mean or center: false, not both.");
  if (settings.k === undefined || settings.varianceTarget === undefined) return settings;
  throw new InputError("Give either k or varianceTarget, not both.");
}

export const K_MEANS_OPTIONS = optionsOf({ k: whole(1), ...ITERATION.shape, ...PRECISION.shape });
export type KMeansOptions = InputOf<typeof K_MEANS_OPTIONS>;

const parameter = rule<number>("a number", (x) => typeof x === "number");

export const KERNEL_PCA_OPTIONS = optionsOf({
  /** Its `gamma` defaults to 1/d, its `degree` to 3 and its `coef0` to 1. */
  kernel: optionsOf({
    type: choice(["linear", "polynomial", "rbf"]),
    gamma: parameter.optional(),
    degree: parameter.default(3),
    coef0: parameter.default(1),
  }),
  /** Default: all n − 1. */
  k: whole(1).optional(),
  divisor: PCA_OPTIONS.shape.divisor,
  ...PRECISION.shape,
});
export type KernelPcaOptions = Omit<InputOf<typeof KERNEL_PCA_OPTIONS>, "digits">;

const positive = rule<number>("positive", (x) => 0 < x && x < Infinity);
const nonNegative = rule<number>("zero or positive", (x) => 0 <= x && x < Infinity);

/** Throws unless the kernel is a dot product of some features. An unused parameter is ignored. */
export function demandPositiveDefinite({ type, gamma, degree, coef0 }: Kernel): void {
  if (type !== "linear") positive.parse(gamma, "kernel.gamma");
  if (type !== "polynomial") return;
  whole(1).parse(degree, "kernel.degree");
  nonNegative.parse(coef0, "kernel.coef0");
}
