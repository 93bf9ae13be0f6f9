import { float64, symmetricEigen } from "../linalg/index.js";
import { bitSize } from "./integers.js";
import { largestEntry, toNumbers, type Fixed, type Integers } from "./matrix.js";

const BITS = 60;

/** The eigenvectors of a symmetric integer matrix, as well as float64 can tell. */
export function floatEigenvectors(rows: Integers): Fixed {
  const rounded = toNumbers({ rows, bits: bitSize(largestEntry(rows)) });
  const { vectors } = symmetricEigen(float64, float64.matrix(rounded));
  return {
    rows: vectors.map((vector) => rounded.map((_, j) => BigInt(Math.round(vector[j] * 2 ** BITS)))),
    bits: BITS,
  };
}
