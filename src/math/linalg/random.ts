import type { Arithmetic, Rows } from "./arithmetic.js";
import { cosPi, log } from "./portable.js";

/** A stream of numbers, uniform strictly between 0 and 1. */
export type Random = () => number;

/** The same stream for the same seed on every machine: a counter put through an integer hash. */
export function seededRandom(seed: number): Random {
  let counter = seed | 0;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (((bits ^ (bits >>> 16)) >>> 0) + 0.5) / 0x1_0000_0000;
  };
}

/** A standard normal draw (Box and Muller). */
export const gaussian = (random: Random): number =>
  Math.sqrt(-2 * log(random())) * cosPi(2 * random());

/** Independent standard normal cells, so that no direction is favoured. */
export const gaussianMatrix = <T>(
  F: Arithmetic<T>,
  rows: number,
  columns: number,
  random: Random,
): Rows<T> =>
  F.matrix(
    Array.from({ length: rows }, () => Array.from({ length: columns }, () => gaussian(random))),
  );

/** Uniform on the integers from `least` to `most`. */
export const integerIn = (random: Random, least: number, most: number): number =>
  least + Math.floor(random() * (most - least + 1));

export const oneOf = <T>(random: Random, choices: readonly T[]): T =>
  choices[integerIn(random, 0, choices.length - 1)];
