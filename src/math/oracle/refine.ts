/**
 * Eigenpairs to any accuracy: a float64 guess, then Newton steps in fixed point until the
 * certificate holds. Nothing here has to be right for the answer to be right.
 */
import { certify, measure } from "./certificate.js";
import { floatEigenvectors } from "./guess.js";
import { bitSize, bitsToCount, largest, least } from "./integers.js";
import type { Enclosure, Fixed } from "./matrix.js";
import { clustersOf, improve } from "./step.js";

/** Room for the square of the guess's error, in two machine words. */
const FIRST_BITS = 124;

/**
 * The precision for the next step. Each step doubles the right bits, less a `loss`, so the steps
 * are planned back from the goal: bits gained beyond the plan would cost time and save no step.
 */
function planned(goal: number, loss: number, reachable: number): number {
  let bits = goal;
  while (bits > reachable && bits > 4 * loss) bits = Math.ceil((bits + loss) / 2);
  return Math.min(bits, reachable);
}

/** Eigenvalues, descending, in units of 2^−bits, and their vectors, as `certify` describes them. */
export interface Eigensystem {
  values: bigint[];
  bits: number;
  vectors: Fixed;
  accuracy: number;
}

/**
 * The proven eigensystem of a positive semi-definite matrix of this rank and of norm at most 1.
 *
 * @param accuracyFor the bits to prove, given that no non-zero eigenvalue is below 2^−depth
 */
export function eigensystem(
  enclose: Enclosure,
  rank: number,
  accuracyFor: (depth: number) => number,
): Eigensystem {
  let bits = FIRST_BITS;
  let vectors = floatEigenvectors(enclose(bits).rows);
  const guard = 2 * bitsToCount(vectors.rows.length) + 12;
  // A round gains some 20 bits at the least, so this many rounds mean that it is stuck.
  for (let round = 0; round < 30 + bits / 8; round++) {
    const estimate = measure(enclose, vectors, bits);
    const { pairs } = estimate;
    const accuracy = accuracyFor(rank === 0 ? 0 : bits + 3 - bitSize(pairs[rank - 1].value));
    const verdict = certify(estimate, rank, accuracy);
    if (verdict.proven) {
      const rows = pairs.map(({ vector }) => vector);
      return { values: verdict.values, bits, vectors: { rows, bits: vectors.bits }, accuracy };
    }
    const error = largest(pairs.map((pair) => pair.error));
    const clusters = clustersOf(pairs, error);
    // Two clusters are only as perpendicular as error / gap, even where the certificate sees a tie.
    const gaps = clusters.slice(1).map(({ start }) => pairs[start - 1].value - pairs[start].value);
    const narrowest = gaps.reduce(least, verdict.room);
    const goal = narrowest > 0n ? accuracy + guard + bits - bitSize(narrowest) : Infinity;
    const reachable = Math.min(bits, 2 * (bits - bitSize(error)) + guard);
    const next = planned(goal, goal - accuracy, reachable);
    vectors = improve(estimate, error, clusters, Math.max(vectors.bits, next));
    bits = Math.max(bits, Math.min(2 * vectors.bits, goal));
  }
  throw new Error("the oracle could not prove its answer, which is a bug in pcacheck");
}
