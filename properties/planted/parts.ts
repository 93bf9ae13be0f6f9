/** Faults in the parts of the reference that only theorems call: the SVD, ALS, k-means and so on. */
import { filled, identityFor, norm, orthonormal, upTo, type Matrix } from "../notation.js";
import type { PartFault } from "./catalogue.js";

const reversed = (A: Matrix): Matrix => A.with(A.cells.map((row) => row.toReversed()));

export const partFaults: PartFault[] = [
  {
    id: "assumes-orthonormal",
    summary: "Uses Θᵀ for Θ⁺, whatever the columns of Θ are.",
    plant: () => ({
      pseudoInverse: (A) => A.T,
      project: (Θ, x) => Θ.times(Θ.T).times(x),
      distance: (Θ, x) => norm(x.minus(Θ.times(Θ.T).times(x))),
    }),
  },
  {
    id: "ridge-inverse",
    summary: "Adds 1e-8 to the diagonal of ΘᵀΘ, so that it can always be inverted.",
    plant: ({ pseudoInverse }) => ({
      pseudoInverse: (A) => pseudoInverse(A.T.times(A).plus(identityFor(A).times(1e-8))).times(A.T),
    }),
  },
  {
    id: "squared-distance",
    summary: "Returns the squared distance as the distance.",
    plant: ({ distance }) => ({ distance: (Θ, x) => distance(Θ, x).squared() }),
  },
  {
    id: "svd-ascends",
    summary: "Sorts the singular values, with their vectors, from the smallest to the largest.",
    plant: ({ svd }) => ({
      svd(X) {
        const { U, σ, V } = svd(X);
        return { U: reversed(U), σ: reversed(σ), V: reversed(V) };
      },
    }),
  },
  {
    id: "svd-in-float32",
    summary: "Rounds the singular values to single precision.",
    plant: ({ svd }) => ({
      svd: (X) => ({ ...svd(X), σ: X.with([svd(X).σ.toNumbers()[0].map(Math.fround)]) }),
    }),
  },
  {
    id: "signs-disagree",
    summary: "Flips the sign of V and not of U.",
    plant: ({ svd }) => ({ svd: (X) => ({ ...svd(X), V: svd(X).V.times(-1) }) }),
  },
  {
    id: "residual-not-updated",
    summary: "Subtracts the first line, and then finds that same line in every round.",
    plant: ({ deflate }) => ({ deflate: (X) => deflate(X).map((_, __, [first]) => first) }),
  },
  {
    id: "als-stops-early",
    summary: "Stops alternating after two rounds.",
    plant: ({ als }) => ({
      als: (X, W, halfSteps) =>
        als(X, W, halfSteps).map((step, i, steps) => (i < 6 ? step : steps[4 + (i % 2)])),
    }),
  },
  {
    id: "als-transposes",
    summary: "Alternates with transposes in place of pseudo-inverses.",
    plant: () => ({
      als(X, start, halfSteps) {
        let [Z, W] = [X.times(start.T), start];
        return upTo(halfSteps).map((step) => {
          if (step % 2 === 1) Z = X.times(W.T);
          else W = Z.T.times(X);
          return { Z, W };
        });
      },
    }),
  },
  {
    id: "centres-are-sums",
    summary: "Moves each k-means centre to the sum of its rows instead of their mean.",
    plant: ({ kMeans }) => ({
      kMeans: (X, start) =>
        kMeans(X, start).map(({ Z, W }, i) => ({ Z, W: i === 0 ? W : Z.T.times(X) })),
    }),
  },
  {
    id: "one-random-vector",
    summary: "Restarts the random numbers for each mixture, so that all mixtures are the same.",
    plant: ({ randomizedSvd }) => ({
      randomizedSvd(X, k, p, seed) {
        const mixture = randomizedSvd(X, 1, 0, seed).Q;
        const Q = orthonormal(mixture.times(filled(mixture.T.first(k + p), 1)));
        return { Q, Θ: Q.first(k) };
      },
    }),
  },
];
