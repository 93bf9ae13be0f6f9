/** One round of Ogita and Aishima's refinement of all eigenvectors at once. */
import { defectOf, runsOf, type Estimate, type Pair } from "./certificate.js";
import { floatEigenvectors } from "./guess.js";
import { bitSize, bitsToCount, shifted } from "./integers.js";
import { largestEntry, truncate, withBits, type Fixed, type Integers } from "./matrix.js";
import { product, timesTransposed } from "./products.js";

/** Values within 2^24 residuals of each other form a cluster: a Newton step gains too little there. */
const CLUSTER_BITS = 24n;

/** The pairs from `start` up to, but not including, `end`. */
export interface Cluster {
  members: Pair[];
  start: number;
  end: number;
}

export function clustersOf(pairs: Pair[], error: bigint): Cluster[] {
  const reach = error << CLUSTER_BITS;
  let count = 0;
  return runsOf(pairs, (a, b) => a.value - b.value <= reach).map((members) => ({
    members,
    start: count,
    end: (count += members.length),
  }));
}

/** Enough of a factor for a product good to `bits`, in whole machine words. */
const leading = (matrix: Fixed, bits: number): Fixed =>
  truncate(matrix, 64 * Math.ceil(Math.max(bits + 2, 1) / 64) - 1);

/**
 * The E, in so many bits, for which V + EV has about the square of V's error. With the coupling
 * cⱼᵢ = rⱼ·vᵢ of residual j and vector i, Eⱼᵢ = cⱼᵢ/(λⱼ − λᵢ) between clusters. Within one,
 * E = (I − VVᵀ)/2 only makes the vectors more orthonormal.
 */
function correction(
  estimate: Estimate,
  clusters: Cluster[],
  couplings: Fixed,
  bits: number,
): Integers {
  const { pairs, vectorBits } = estimate;
  const toStep = BigInt(bits + estimate.bits - couplings.bits);
  const toHalf = BigInt(2 * vectorBits + 1 - bits);
  return clusters.flatMap(({ members, start, end }) =>
    defectOf(members, vectorBits).map((defect, j) =>
      couplings.rows[start + j].map((coupling, i) =>
        start <= i && i < end
          ? -(defect[i - start] >> toHalf)
          : (coupling << toStep) / (members[j].value - pairs[i].value),
      ),
    ),
  );
}

/** A on the cluster's span, less its middle value: what float64 could not see beside the rest. */
function blockOf({ members, start, end }: Cluster, couplings: Fixed, valueBits: number): Integers {
  const middle = members[members.length >> 1].value;
  const within = couplings.rows.slice(start, end).map((row) => row.slice(start, end));
  return members.map(({ value }, j) =>
    within[j].map((x, i) =>
      i === j ? shifted(value - middle, couplings.bits - valueBits) : (x + within[i][j]) >> 1n,
    ),
  );
}

/**
 * Better vectors, of so many bits. After the Newton step, a cluster on which A is visibly not
 * diagonal is turned by a float64 eigendecomposition of its block.
 *
 * @param error the largest error of a pair
 */
export function improve(
  estimate: Estimate,
  error: bigint,
  clusters: Cluster[],
  bits: number,
): Fixed {
  const { pairs, vectorBits } = estimate;
  const vectors = { rows: pairs.map(({ vector }) => vector), bits: vectorBits };
  const residuals = { rows: pairs.map(({ residual }) => residual), bits: estimate.bits };
  const errorSize = bitSize(error) + bits - estimate.bits;
  const couplings = timesTransposed(residuals, leading(vectors, errorSize));

  const step = correction(estimate, clusters, couplings, bits);
  const stepSize = bitSize(largestEntry(step));
  const change = product({ rows: step, bits }, leading(vectors, stepSize));
  const [up, down] = [BigInt(bits - vectorBits), BigInt(change.bits - bits)];
  const rows = vectors.rows.map((row, j) =>
    row.map((x, i) => (x << up) + (change.rows[j][i] >> down)),
  );

  // Coupling below what this step leaves behind is noise. Turning by it would cost an exact tie
  // its orthogonality in every round.
  const noise = Math.max(errorSize + stepSize - bits + 6, bitsToCount(pairs.length) + 4);
  for (const cluster of clusters.filter(({ members }) => members.length > 1)) {
    const { start, end } = cluster;
    const block = blockOf(cluster, couplings, estimate.bits);
    const coupling = largestEntry(block.map((row, j) => row.slice(0, j)));
    if (bitSize(coupling) + bits - couplings.bits <= noise) continue;
    const turned = product(floatEigenvectors(block), { rows: rows.slice(start, end), bits });
    rows.splice(start, end - start, ...withBits(turned, bits).rows);
  }
  return { rows, bits };
}
