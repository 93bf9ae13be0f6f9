/** Checks on the options that callers pass. Each throws an InputError that names the cause. */
import type { Divisor } from "./contract.js";
import { InputError } from "./errors.js";

const show = (value: unknown): string =>
  typeof value === "string" ? JSON.stringify(value.slice(0, 40)) : String(value).slice(0, 40);

/** Throws "NAME must be WANTED, not VALUE." unless `holds`. */
export function demand(holds: boolean, name: string, wanted: string, value: unknown): void {
  if (!holds) throw new InputError(`${name} must be ${wanted}, not ${show(value)}.`);
}

export function demandWhole(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && least <= value && value <= most) return;
  const range = most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`;
  demand(false, name, `a whole number ${range}`, value);
}

export function demandOneOf(name: string, value: unknown, choices: readonly unknown[]): void {
  if (!choices.includes(value))
    demand(false, name, `one of ${choices.map(show).join(", ")}`, value);
}

/** A misspelt option would otherwise be ignored, and the answer be to another question. */
export function demandOptions(options: object, known: readonly string[]): void {
  demand(typeof options === "object" && options !== null, "The options", "an object", options);
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new InputError(`There is no option ${show(unknown)}. There are: ${known.join(", ")}.`);
}

export function demandFraction(name: string, value: number | undefined): void {
  const holds = value === undefined || (typeof value === "number" && 0 < value && value < 1);
  demand(holds, name, "a number strictly between 0 and 1", value);
}

/** What a sum of squares over n rows is divided by to make a variance. */
export function divisorFor(divisor: Divisor, n: number): number {
  demandOneOf("divisor", divisor, ["n-1", "n", "1"]);
  return { "n-1": n - 1, n, "1": 1 }[divisor];
}
