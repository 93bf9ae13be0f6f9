import type { Arbitrary } from "fast-check";
import type { Declared, Limits } from "../core/contract.js";
import type { Kernel, OptionName } from "../core/features.js";
import type { Truth } from "../math/oracle/truth.js";
import { isCoarse } from "./bounds.js";

/** What a family knows of the subject, so that it draws tables that can be sent. */
export interface Constraints {
  limits: Limits;
  /** The subject has about as few digits as float32, so extremes are less extreme. */
  coarse: boolean;
  /** It computes in decimals, and judging it is a hundred times dearer. */
  decimal: boolean;
  centers: boolean;
  /** It takes a kernel, or takes nothing else. */
  kernel: boolean;
  kernelOnly: boolean;
}

/** A table with some of the choices that are otherwise left to chance. */
export interface Planned {
  table: number[][];
  k?: number;
  /** Those that the subject has are sent. */
  features?: OptionName[];
  kernel?: Kernel;
  /** The new rows, or only how many. */
  newData?: number[][];
  newRows?: number;
  /** Without options, where that is known by construction. */
  truth?: Truth<number>;
}

/** A kind of data table. The runner crosses each with k and with the subject's features. */
export interface Family {
  id: string;
  description: string;
  /** How many inputs a default check draws from it. */
  cases: number;
  /** Its tables come last, and a subject may be too slow for one without having hung. */
  large?: boolean;
  /** Its tables are so dear that each variant is drawn only once. */
  once?: boolean;
  /** Whether a table is still of this kind, once a subject's limits have cut it to n×d. */
  hasShape?(n: number, d: number): boolean;
  /** The runner takes these in turn, so that none is left to chance. */
  variants(constraints: Constraints): Arbitrary<number[][] | Planned>[];
}

/** Gives a family its types. */
export const family = (definition: Family): Family => definition;

export const constraintsOf = ({
  limits,
  precision,
  centers,
  features,
  kernelOnly,
}: Declared): Constraints => ({
  limits,
  coarse: isCoarse(precision),
  centers,
  kernel: features.includes("kernel"),
  kernelOnly,
  decimal: typeof precision === "object",
});
