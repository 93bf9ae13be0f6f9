import { claim, isPositive, leastGap, signsTowards } from "../../notation.js";
import type { Claim, Embedding, Matrix, Reference } from "../../notation.js";

/**
 * A kernel PCA, and its scores for some new rows, are those of a plain PCA of the features Φ of
 * the data, whose new rows have the features `newΦ`. Scores are compared where no variance is tied.
 */
export function sameEmbedding(
  { λ, Z, newZ }: Pick<Embedding, "λ" | "Z"> & { newZ: Matrix },
  { Φ, newΦ }: { Φ: Matrix; newΦ: Matrix },
  { pca, ρ }: Reference,
): Claim[] {
  const [k, plain] = [λ.columns, pca(Φ)];
  const bound = ρ * Φ.size ** 2;
  const variances = claim("kernel λ", λ).equals("plain λ", plain.λ.first(k), bound);

  const gap = leastGap(plain.λ, k);
  if (!isPositive(gap, Φ.size ** 2)) return [variances];
  const signs = signsTowards(Z, plain.Z.first(k));
  // An eigenvector turns by bound/gap. A new row's score divides that by σₖ, which is over √gap.
  const ofScores = (bound / gap) * Φ.size;
  const ofNewScores = (ofScores * (Φ.size + newΦ.size)) / Math.sqrt(gap);
  const plainNewZ = plain.embed(newΦ).first(k);
  return [
    variances,
    claim("± kernel scores", Z.times(signs)).equals("plain scores", plain.Z.first(k), ofScores),
    claim("± kernel scores of Y", newZ.times(signs)).equals("plain ones", plainNewZ, ofNewScores),
  ];
}
