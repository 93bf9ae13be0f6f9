/** The options of a request, as they are written. src/spec/features.ts says what each of them means. */
import { DECIMAL, type Cell } from "./contract.js";
import {
  choice,
  flag,
  optionsOf,
  rule,
  share,
  whole,
  type InputOf,
  type OptionSchema,
} from "./options.js";

const isPositive = (x: number): boolean => Number.isFinite(x) && x > 0;
const isCount = (x: number): boolean => Number.isInteger(x) && x > 0;

const isCell = (x: Cell): boolean => DECIMAL.test(String(x));

const listWhere = <T>(wanted: string, holds: (item: T) => boolean): OptionSchema<T[]> =>
  rule(wanted, (items) => Array.isArray(items) && items.every(holds));

/** x·y, exp(−γ‖x − y‖²) or (γ·x·y + coef0)^degree. */
const KERNEL = optionsOf({
  type: choice(["linear", "rbf", "polynomial"]),
  gamma: rule<number>("positive", isPositive),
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
  batches: listWhere<number>("a list of row counts", isCount).optional(),
  kernel: KERNEL.optional(),
  /** `false`: leave the mean in. */
  center: flag.optional(),
  /** Centre on this point, and not on the data's mean. */
  mean: listWhere<Cell>("a list of numbers", isCell).optional(),
  /** How much each row counts. */
  weights: listWhere<number>("a list of positive numbers", isPositive).optional(),
  /** Hand the data to the library in its sparse type. */
  sparse: flag.optional(),
});

export type Kernel = InputOf<typeof KERNEL>;
export type Options<N extends Cell = Cell> = Omit<InputOf<typeof REQUEST_OPTIONS>, "mean"> & {
  mean?: N[];
};
export type OptionName = keyof Options;

export const OPTION_NAMES = Object.keys(REQUEST_OPTIONS.shape) as OptionName[];

/** What a subject can declare: the options that it takes, and that it reads a table from a file. */
export type Feature = OptionName | "files";

export const FEATURES: Feature[] = [...OPTION_NAMES, "files"];

/** A smaller table is always sent in the request itself. */
export const fillsFile = (n: number, d: number): boolean => n * d > 15_000;

/** How many components n rows of d columns have. */
export const componentCount = (n: number, d: number, { kernel }: Options): number =>
  kernel ? n - 1 : Math.min(n, d);
