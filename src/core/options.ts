/**
 * How options are validated. A function declares its options once, as a table of schemas. Their
 * types, their defaults and the InputError for a wrong one all follow from that table.
 *
 * The words are zod's, which checks files. Options do without it because loading it takes as long
 * as loading the whole library.
 */
import type { Divisor } from "./contract.js";
import { InputError } from "./errors.js";

/** What a caller may give for one option, and what the function gets once it is valid. */
export class OptionSchema<Input, Output = Input> {
  /** @param parse returns the valid value, or throws an InputError that calls the option `name` */
  constructor(readonly parse: (value: Input, name?: string) => Output) {}

  optional(): OptionSchema<Input | undefined, Output | undefined> {
    return this.default(undefined);
  }

  default<const D extends Output | undefined>(
    fallback: D,
  ): OptionSchema<Input | undefined, Output | D> {
    return new OptionSchema((value, name) =>
      value === undefined ? fallback : this.parse(value, name),
    );
  }
}

type Shape = Record<string, { parse(value: never, name?: string): unknown }>;
type Flat<T> = { [K in keyof T]: T[K] };

/** The type that callers pass. */
export type InputOf<S extends Shape[string]> = Parameters<S["parse"]>[0];
/** The type that `parse` returns, with the defaults filled in. */
export type OutputOf<S extends Shape[string]> = ReturnType<S["parse"]>;

type Inputs<S extends Shape> = Flat<
  { [K in keyof S as undefined extends InputOf<S[K]> ? never : K]: InputOf<S[K]> } & {
    [K in keyof S as undefined extends InputOf<S[K]> ? K : never]?: InputOf<S[K]>;
  }
>;
type Outputs<S extends Shape> = { [K in keyof S]: OutputOf<S[K]> };

const show = (value: unknown): string =>
  typeof value === "string" ? JSON.stringify(value.slice(0, 40)) : String(value).slice(0, 40);

/** Throws "NAME must be WANTED, not VALUE." */
export function refuse(name: string, wanted: string, value: unknown): never {
  throw new InputError(`${name} must be ${wanted}, not ${show(value)}.`);
}

/** The values for which `holds`. `wanted` describes them, and completes "NAME must be …". */
export const rule = <T>(wanted: string, holds: (value: T) => boolean): OptionSchema<T> =>
  new OptionSchema((value, name = "The value") =>
    holds(value) ? value : refuse(name, wanted, value),
  );

export const whole = (least: number, most: number = Infinity): OptionSchema<number> =>
  rule(
    `a whole number ${most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`}`,
    (x) => Number.isInteger(x) && least <= x && x <= most,
  );

export const choice = <const T>(choices: readonly T[]): OptionSchema<T> =>
  rule(`one of ${choices.map(show).join(", ")}`, (value) => choices.includes(value));

export const flag: OptionSchema<boolean> = choice([true, false]);

const isFraction = (x: number): boolean => typeof x === "number" && 0 < x && x < 1;

export const fraction = rule("a number strictly between 0 and 1", isFraction);

/** People often give a percentage instead. */
export const share = rule("a number strictly between 0 and 1, such as 0.95", isFraction);

export interface OptionTable<S extends Shape> extends OptionSchema<Inputs<S>, Outputs<S>> {
  /** The single options, for another table or a command-line flag to use. */
  shape: S;
}

/**
 * An object of options, which may itself be an option. An unknown one is refused: if a misspelt
 * option were ignored, the answer would be to another question.
 */
export function optionsOf<S extends Shape>(shape: S): OptionTable<S> {
  const names = Object.keys(shape);
  const known = names.join(", ");
  const parse = (given: Record<string, unknown>, parent?: string): unknown => {
    if (typeof given !== "object" || given === null) {
      refuse(parent ?? "The options", parent ? `an object { ${known} }` : "an object", given);
    }
    const prefix = parent ? `${parent}.` : "";
    const unknown = Object.keys(given).find((name) => !names.includes(name));
    if (unknown !== undefined) {
      throw new InputError(`There is no option ${show(prefix + unknown)}. There are: ${known}.`);
    }
    const parsed: Record<string, unknown> = {};
    for (const name of names) parsed[name] = shape[name].parse(given[name] as never, prefix + name);
    return parsed;
  };
  return Object.assign(new OptionSchema(parse), { shape }) as OptionTable<S>;
}

export const DIVISOR: OptionSchema<Divisor> = choice(["n-1", "n", "1"]);

/** What a sum of squares over n rows is divided by to make a variance. */
export const divisorFor = (divisor: Divisor, n: number): number =>
  ({ "n-1": n - 1, n, "1": 1 })[divisor];
