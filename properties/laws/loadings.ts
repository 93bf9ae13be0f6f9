import { claim, diag, law, upTo, type Claim } from "../notation.js";

export const loadings = law({
  id: "loadings",
  title: "Loadings",
  statement:
    "Each loading is its axis times its standard deviation, so the loadings are perpendicular eigenvectors with the variances as squared lengths.",
  formula: String.raw`L = \Theta \Lambda^{1/2}, \qquad L^\top L = \Lambda, \qquad C L = L \Lambda`,
  why:
    "Column j of L is the covariance of the data's columns with the j-th score, once that score " +
    "has variance 1: Xᵀ(Xθ/√λ)/(n − 1) = Cθ/√λ = √λ·θ. Stretching changes neither the angles " +
    "between the axes nor their being eigenvectors.",
  needs: ["loadings"],
  blames: "loadings",
  hint: "Return `loadings`.",
  premises: ["orthonormality", "ordering"],

  measure({ C, Θ, reply, trueλ, kept, bounds, statesAxes }) {
    if (!reply.loadings) return [];
    const [L, λ, β] = [reply.loadings.T, trueλ.first(kept), bounds.residual];
    const [σ] = λ.sqrt().toNumbers();

    if (statesAxes) {
      // A variance that is β off has a root that is β/σ off, and never more than √β.
      const within = σ.map(
        (each) => Math.min(Math.sqrt(β), β / each || 0) + bounds.length * (each + Math.sqrt(β)),
      );
      return [claim("L", L).equals("Θ√Λ", Θ.times(diag(λ.sqrt())), within)];
    }

    const isEigenvector = (j: number): Claim => {
      const [l, longest] = [L.nth(j), Math.sqrt(λ.nth(j).value + β)];
      const claimed = claim(`λl of axis ${j}`, l.times(λ.nth(j)));
      return {
        ...claimed.equalsAsVectors("Cl", C.times(l), 3 * β * longest),
        size: trueλ.largest * longest,
      };
    };
    const products = claim("LᵀL", L.T.times(L));
    return [
      {
        ...products.equals("Λ", diag(λ), β + bounds.rounding * (trueλ.largest + β)),
        size: trueλ.largest,
      },
      ...upTo(kept).map(isEigenvector),
    ];
  },
  catches: ["loadings-times-variance", "only-loadings-of-columns"],
});
