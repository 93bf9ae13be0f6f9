import * as fc from "fast-check";
import { matrix, shaped, SHEAR } from "../../inputs/matrices.js";
import {
  beside,
  claim,
  diag,
  norm,
  show,
  spectralNorm,
  theorem,
  truncated,
} from "../../notation.js";
import type { Matrix } from "../../notation.js";

export const bestLowRank = theorem({
  id: "best-low-rank",
  title: "No rival beats the truncated SVD",
  statement:
    "Let Xₖ be the first k terms of the SVD of X. No matrix B of rank at most k is closer to X, " +
    "in the Frobenius or in the spectral norm, be it far from Xₖ or a small step away. The " +
    "errors of Xₖ are √(σₖ₊₁² + σₖ₊₂² + …) and σₖ₊₁ (Eckart–Young–Mirsky).",
  formula: String.raw`\operatorname{rank} B \le k \implies \lVert X - X_k\rVert \le \lVert X - B\rVert`,
  why:
    "The span of v₁, …, vₖ₊₁ has more dimensions than B has rank, so it holds a unit vector w " +
    "with Bw = 0. Then ‖X − B‖₂ ≥ ‖Xw‖ ≥ σₖ₊₁. Apply this to B plus the first i − 1 terms of " +
    "X − B, a matrix of rank below k + i: singular value i of X − B is at least σₖ₊ᵢ. For " +
    "B = Xₖ these are equalities, and both norms grow with the singular values.",
  inputs: shaped(({ n, d, k }) => ({
    X: matrix(n, d),
    k,
    Z: matrix(n, k),
    W: matrix(k, d),
    step: fc.constantFrom(0.1, 1e-3, 1e-5),
  })),
  example: { X: SHEAR, k: 1, Z: [[1], [2]], W: [[2, 2]], step: 0.1 },
  measure({ X, k, Z, W, step }, { svd, ρ }) {
    const { U, σ, V } = svd(X);
    const best = truncated({ U, σ, V }, k);
    const nearZ = U.times(diag(σ)).first(k).plus(Z.times(step));
    const nearW = V.first(k).T.plus(W.times(step));
    const [far, near] = [Z.times(W), nearZ.times(nearW)];

    const errors = (B: Matrix): Matrix => beside([norm(X.minus(B)), spectralNorm(X.minus(B))]);
    const least = claim("Frobenius and spectral error of Xₖ", errors(best));
    return [
      show("σ", σ),
      show("Xₖ", best),
      show("ZW", far),
      show("Xₖ moved a step", near),
      least.equals("√(σₖ₊₁² + …), σₖ₊₁", beside([norm(σ.after(k)), σ.nth(k + 1)]), ρ * X.size),
      least.atMost("those of ZW", errors(far), ρ * (X.size + far.size)),
      least.atMost("those of Xₖ moved a step", errors(near), ρ * (X.size + near.size)),
    ];
  },
  catches: ["svd-ascends", "signs-disagree"],
});
