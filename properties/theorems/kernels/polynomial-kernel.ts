import * as fc from "fast-check";
import { matrix, shaped } from "../../inputs/matrices.js";
import { beside, diag, filled, show, theorem, upTo, type Matrix } from "../../notation.js";
import { sameEmbedding } from "./same-embedding.js";

export const polynomialKernel = theorem({
  id: "polynomial-kernel",
  title: "Polynomial-kernel PCA is PCA on products",
  statement:
    "For γ > 0 and c ≥ 0, let the features φ(x) be all products of p cells of (√γ·x, √c). " +
    "Kernel PCA with the kernel (γ·x·y + c)ᵖ has the variances of a plain PCA of those " +
    "features. If λ₁ > … > λₖ₊₁ and λₖ > 0, it also has their first k scores up to sign, for " +
    "the data and for new rows Y.",
  formula: String.raw`(\gamma\, x^\top y + c)^p = \varphi(x)^\top\varphi(y), \qquad \varphi(x) = \big(\sqrt\gamma\, x,\ \sqrt c\,\big)^{\otimes p}`,
  why:
    "With a = (√γ·x, √c) and b = (√γ·y, √c), the kernel is (a·b)ᵖ. Multiplied out, that has one " +
    "term for every choice of p positions: the product of those cells of a times the product of " +
    "those cells of b. So it is the linear kernel of the features, and linear-kernel PCA is " +
    "PCA. The kernel gets there without building (d + 1)ᵖ columns.",
  inputs: shaped(
    ({ n, d, k }) => ({
      X: matrix(n, d),
      k,
      Y: matrix(2, d),
      γ: fc.constantFrom(1, 2, 0.125),
      c: fc.nat(3),
      p: fc.integer({ min: 1, max: 3 }),
    }),
    ({ n, d, k }) => k < n && d <= 3,
  ),
  example: { X: [[-1], [0], [2]], k: 1, Y: [[1], [3]], γ: 1, c: 1, p: 2 },
  measure({ X, k, Y, γ, c, p }, reference) {
    const features = (rows: Matrix): Matrix => {
      const ones = filled(rows.nth(1), 1);
      const a = beside([rows.times(rows.number(γ).sqrt()), ones.times(c).sqrt()]);
      // Each of the p steps multiplies every column so far by every column of a.
      const step = (Φ: Matrix): Matrix =>
        beside(a.T.points().map((column) => diag(column.T).times(Φ)));
      return upTo(p).reduce(step, ones);
    };
    const kernel = { type: "polynomial", gamma: γ, coef0: c, degree: p } as const;
    const { λ, Z, embed } = reference.kernelPca(X, kernel, k);
    const [Φ, newΦ] = [features(X), features(Y)];
    return [
      show("φ of each row", Φ),
      ...sameEmbedding({ λ, Z, newZ: embed(Y) }, { Φ, newΦ }, reference),
    ];
  },
  catches: ["coef0-ignored", "kernel-new-rows-own-mean"],
});
