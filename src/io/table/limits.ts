/** How large an input may be. Within these limits, every command runs in a heap of 2 GiB. */
import { InputError } from "../../core/errors.js";
import { count } from "../../core/phrases.js";

const ANY_TABLE = {
  bytes: 500e6,
  rows: 5e6,
  columns: 200_000,
  cells: 50e6,
  "cells, labels included": 110e6,
  "characters in a line": 20e6,
  "characters of JSON": 200e6,
  "values and keys in JSON": 20e6,
};

type Size = Partial<Record<keyof typeof ANY_TABLE, number>>;

/** Lower limits, and what they are for, as in "for verify". */
export type SizeLimits = Size & { purpose?: string };

const EXACT: SizeLimits = { cells: 5e6, purpose: "read as exact decimals" };

export function refuseIfTooLarge(
  size: Size,
  { exact, limits }: { exact?: boolean; limits?: SizeLimits } = {},
): void {
  for (const most of [limits, exact && EXACT, ANY_TABLE] as SizeLimits[]) {
    for (const what of Object.keys(size) as (keyof Size)[]) {
      const limit = most?.[what];
      if (limit === undefined || !(Number(size[what]) > limit)) continue;
      const words = ["it is over the limit of", count(limit, what, what), most.purpose];
      throw new InputError(words.filter(Boolean).join(" "));
    }
  }
}
