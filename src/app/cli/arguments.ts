/** Parsers for the numbers that options take. */
import { InvalidArgumentError } from "commander";

/** Any finite number; whoever receives it says which ones it takes. */
export function number(text: string): number {
  if (text.trim() && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("It must be a number.");
}

export const wholeNumber =
  (least: number, most: number = Infinity) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };

export function fraction(text: string): number {
  if (Number(text) > 0 && Number(text) < 1) return Number(text);
  throw new InvalidArgumentError("Give a fraction between 0 and 1, such as 0.95.");
}
