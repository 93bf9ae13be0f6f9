/** Holds the oracle to its own bounds, against a PCA computed some other way with many more digits. */
import type { Decimal } from "decimal.js";
import { decimal } from "../math/linalg/index.js";
import type { ExactPca } from "../math/oracle/exact-pca.js";

type Figures = (Decimal | string)[];

export interface SecondOpinion {
  mean: Figures;
  scale: Figures;
  variances: Figures;
  /** At least as many as the rank. */
  components: Figures[];
}

/**
 * What in `exact` is further from `other` than its bound allows; empty if they agree.
 * @param digits that `other` computed with; what it leaves of a true zero must be rounding
 */
export function disagreements(exact: ExactPca, other: SecondOpinion, digits: number): string[] {
  const F = decimal(digits);
  const { bounds, rank } = exact;
  const found: string[] = [];
  const compare = (what: string, error: Decimal, bound: Decimal) => {
    if (!error.abs().lte(bound)) found.push(`${what} is off by ${error.toExponential(2)}`);
  };

  const noise = F.from(`1e${20 - digits}`);
  const deviation = F.from(other.variances[0]).abs().sqrt();
  const zeroBounds = {
    mean: (j) => noise.times(deviation).times(other.scale[j]),
    scale: () => F.zero,
    variances: () => noise.times(other.variances[0]).abs(),
  };
  for (const field of ["mean", "scale", "variances"] as const) {
    exact[field].forEach((x, i) => {
      const bound = x.isZero() ? zeroBounds[field](i) : bounds[field][i];
      compare(`${field}[${i}]`, F.from(other[field][i]).minus(x), bound);
    });
  }
  const total = other.variances.reduce<Decimal>((sum, x) => sum.plus(x), F.zero);
  compare("totalVariance", total.minus(exact.totalVariance), bounds.totalVariance);

  const V = F.matrix(exact.components);
  const W = F.matrix(other.components);
  V.forEach((v, i) => {
    const bound = F.from(bounds.components[i]);
    const inLength = bound.times(Math.sqrt(v.length));
    V.slice(0, i + 1).forEach((w, j) => {
      compare(`v${i}·v${j}`, F.dot(v, w).minus(Number(i === j)), inLength.times(2.1));
    });
    const tie = exact.ties.find((group) => group.includes(i));
    if (i >= rank) {
      const along = W.slice(0, rank).map((w) => F.dot(v, w));
      compare(`null axis ${i}`, F.norm(along), inLength);
    } else if (tie) {
      const outside = v.slice();
      for (const j of tie) F.axpy(F.dot(v, W[j]).neg(), W[j], outside);
      compare(`tied component ${i}`, F.norm(outside), inLength);
    } else {
      const sign = F.dot(v, W[i]).s;
      [...v].forEach((x, j) => compare(`component ${i}`, x.minus(W[i][j].times(sign)), bound));
    }
  });
  return found;
}
