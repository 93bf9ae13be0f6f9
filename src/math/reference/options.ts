import type { Decimal } from "decimal.js";
import type { Divisor, Kernel } from "../../core/contract.js";
import { InputError } from "../../core/errors.js";
import { decimal, float64, seededRandom, type Arithmetic } from "../linalg/index.js";

import {
  demand,
  demandFraction,
  demandOneOf,
  demandOptions,
  demandWhole,
} from "../../core/options.js";
import type { Iteration } from "./method.js";

export const MOST_DIGITS = 1000;

export const METHODS = ["svd", "covariance", "als", "deflation", "randomized"] as const;
export type MethodName = (typeof METHODS)[number];

/** For the iterative methods. */
export interface IterationOptions {
  /** The relative residual at which to stop. Default: rounding level. */
  tolerance?: number;
  /** When to give up and throw a ConvergenceError. Default: 20,000. */
  maxIterations?: number;
  /** Decides the random start. Default: 1. */
  seed?: number;
}

export interface PcaOptions extends IterationOptions {
  /** How many components to keep. Default: all min(n, d). */
  k?: number;
  /** Instead of `k`: keep the fewest components that explain this share of the variance. */
  varianceTarget?: number;
  /** Subtract each column's mean. Default: true. */
  center?: boolean;
  /** Divide each column by its standard deviation (about zero, without centring). */
  scale?: boolean;
  /** Give each score variance 1. */
  whiten?: boolean;
  /** Of variances and standard deviations alike. Default: "n-1". */
  divisor?: Divisor;
  /** Default: "svd". */
  method?: MethodName;
  /** Compute on decimal.js with this many significant digits, and return Decimals. */
  digits?: number;
}

export type PcaSettings = PcaOptions &
  Required<Pick<PcaOptions, "center" | "scale" | "whiten" | "divisor" | "method">>;

/** The options with their defaults filled in, once all are valid. `k` waits for the data. */
export function settingsFrom(options: PcaOptions): PcaSettings {
  demandOptions(options, OPTION_NAMES);
  const { k, varianceTarget } = options;
  const { center = true, scale = false, whiten = false, divisor = "n-1", method = "svd" } = options;

  if (k !== undefined && varianceTarget !== undefined) {
    throw new InputError("Give either k or varianceTarget, not both.");
  }
  demandFraction("varianceTarget", varianceTarget);
  demandOneOf("center", center, [true, false]);
  demandOneOf("scale", scale, [true, false]);
  demandOneOf("whiten", whiten, [true, false]);
  demandOneOf("method", method, METHODS);
  return { ...options, center, scale, whiten, divisor, method };
}

export function iterationFrom<T>(F: Arithmetic<T>, options: IterationOptions = {}): Iteration<T> {
  const { tolerance, maxIterations = 20_000, seed = 1 } = options;
  demandFraction("tolerance", tolerance);
  demandWhole("maxIterations", maxIterations, 1, Infinity);
  demandWhole("seed", seed, 0, Infinity);
  return {
    tolerance: tolerance === undefined ? undefined : F.from(tolerance),
    maxIterations,
    // A stream of its own: a start must not echo data that was generated from the same seed.
    random: seededRandom(seed ^ 0x5bd1e995),
  };
}

/** float64, or decimal.js when `digits` is given. */
export function arithmeticFor(digits: number | undefined): Arithmetic<number | Decimal> {
  if (digits === undefined) return float64;
  demandWhole("digits", digits, 5, MOST_DIGITS);
  return decimal(digits);
}

/** A kernel whose `gamma` defaults to 1/d, `degree` to 3 and `coef0` to 1. */
export type KernelChoice = Pick<Kernel, "type"> & Partial<Kernel>;

export function kernelFrom(choice: KernelChoice, d: number): Kernel {
  demand(typeof choice === "object", "kernel", 'an object such as { type: "rbf" }', choice);
  demandOptions(choice, ["type", "gamma", "degree", "coef0"]);
  const { type, gamma = 1 / d, degree = 3, coef0 = 1 } = choice;
  demandOneOf("The kernel's type", type, ["linear", "polynomial", "rbf"]);
  if (type !== "linear") demand(Number.isFinite(gamma) && gamma > 0, "gamma", "positive", gamma);
  if (type === "polynomial") {
    demandWhole("degree", degree, 1, Infinity);
    // With a negative one the kernel is not a dot product of any features.
    demand(Number.isFinite(coef0) && coef0 >= 0, "coef0", "zero or positive", coef0);
  }
  return { type, gamma, degree, coef0 };
}

const OPTION_NAMES: (keyof PcaOptions)[] = [
  "k",
  "varianceTarget",
  "center",
  "scale",
  "whiten",
  "divisor",
  "method",
  "digits",
  "tolerance",
  "maxIterations",
  "seed",
];
