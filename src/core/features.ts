/** The options of a request, as they are written. src/spec/features.ts says what each of them means. */
import { choice, flag, optionsOf, rule, share, whole, type InputOf } from "./options.js";

const isCount = (x: number): boolean => Number.isInteger(x) && x > 0;

/** x·y, exp(−γ‖x − y‖²) or (γ·x·y + coef0)^degree. */
const KERNEL = optionsOf({
  type: choice(["linear", "rbf", "polynomial"]),
  gamma: rule<number>("positive", (x) => Number.isFinite(x) && x > 0),
  degree: whole(1, 100),
  /** Below zero, the kernel could have negative eigenvalues. */
  coef0: rule<number>("zero or positive", (x) => Number.isFinite(x) && x >= 0),
});

/** A subject is sent an option only if it declares the feature of that name. */
export const REQUEST_OPTIONS = optionsOf({
  /** Divide each column by its standard deviation. */
  scale: flag.optional(),
  /** Give each score variance 1. */
  whiten: flag.optional(),
  /** In place of k: keep the fewest components that explain this share of the variance. */
  varianceTarget: share.optional(),
  /** Feed the data in pieces of so many rows. */
  batches: rule<number[]>(
    "a list of row counts",
    (x) => Array.isArray(x) && x.every(isCount),
  ).optional(),
  kernel: KERNEL.optional(),
});

export type Kernel = InputOf<typeof KERNEL>;
export type Options = InputOf<typeof REQUEST_OPTIONS>;
export type Feature = keyof Options;

export const FEATURES = Object.keys(REQUEST_OPTIONS.shape) as Feature[];

/** How many components n rows of d columns have. */
export const componentCount = (n: number, d: number, { kernel }: Options): number =>
  kernel ? n - 1 : Math.min(n, d);
