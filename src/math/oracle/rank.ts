/** The exact rank of a positive semi-definite integer matrix, from its ranks modulo primes. */
import { bitSize } from "./integers.js";
import { mirrored, type Integers } from "./matrix.js";

/** Every prime used lies between 2^25 and 2^26, so a product of two residues is exact in float64. */
const PRIME_BITS = 25;
const primes: number[] = [];

function isPrime(odd: number): boolean {
  for (let factor = 3; factor * factor <= odd; factor += 2) if (odd % factor === 0) return false;
  return true;
}

function prime(index: number): number {
  for (let odd = (primes.at(-1) ?? 2 ** 26 + 1) - 2; primes.length <= index; odd -= 2) {
    if (odd < 2 ** PRIME_BITS) throw new RangeError("the oracle ran out of primes for the rank");
    if (isPrime(odd)) primes.push(odd);
  }
  return primes[index];
}

/** Gaussian elimination without division. A residue is kept below p in size, with either sign. */
function rankModulo(matrix: Integers, p: number): number {
  const modulus = BigInt(p);
  const inverse = 1 / p;
  const rows = mirrored(
    matrix.map((row, i) => row.slice(0, i + 1).map((x) => Number(x % modulus))),
  );
  for (let column = 0; column < matrix.length; column++) {
    const found = rows.findIndex((row) => row[column] !== 0);
    if (found < 0) continue;
    const [pivot] = rows.splice(found, 1);
    for (const row of rows) {
      const [keep, remove] = [pivot[column], row[column]];
      if (remove === 0) continue;
      for (let j = column + 1; j < row.length; j++) {
        const x = keep * row[j] - remove * pivot[j];
        row[j] = x - p * Math.floor(x * inverse + 0.5);
      }
    }
  }
  return matrix.length - rows.length;
}

/**
 * The rank modulo a prime is never too high. It is too low only if the prime divides a non-zero
 * principal minor of order rank + 1, which is at most the product of its diagonal (Hadamard). So
 * the highest rank seen is the true one once the primes multiply to more than that.
 *
 * @param atMost a known upper bound; a matrix that reaches it usually costs one prime
 */
export function rankOf(matrix: Integers, atMost: number): number {
  // Constant and repeated columns are the usual causes of a low rank, and add nothing to it.
  const counts = (row: bigint[], i: number): boolean =>
    row[i] > 0n && !matrix.some((other, j) => j < i && row[j] === row[i] && other[j] === row[i]);
  const sizes = matrix.flatMap((row, i) => (counts(row, i) ? bitSize(row[i]) : []));
  sizes.sort((a, b) => b - a);
  const minorBits = (order: number): number => sizes.slice(0, order).reduce((a, b) => a + b);
  const ceiling = Math.min(atMost, sizes.length);
  let rank = 0;
  for (let used = 0; rank < ceiling && used * PRIME_BITS < minorBits(rank + 1); used++) {
    rank = Math.max(rank, rankModulo(matrix, prime(used)));
  }
  return rank;
}
