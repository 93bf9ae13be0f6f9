/** Faults of sign and seed. Any sign is right, as long as one reply keeps to it. */
import { faultsOfKind } from "../catalogue.js";
import {
  fill,
  indexOfLargest,
  mapCells,
  multiplyColumns,
  sum,
  times,
  transpose,
} from "../pipeline/arrays.js";
import { isNull, perpendicular } from "../pipeline/axes.js";
import { seededNormal } from "../pipeline/iteration.js";
import { combine, sound } from "../pipeline/pca.js";

const signOfLargest = (x: number[]): number => (x[indexOfLargest(x.map(Math.abs))] < 0 ? -1 : 1);
const largestPositive = (x: number[]): number[] => times(x, signOfLargest(x));

export const signFaults = faultsOfKind("sign", [
  {
    id: "flipped-after-scoring",
    summary: "Fixes the signs of the components after the scores have been computed.",
    breaks: ["scores", "new-data"],
    diagnoses: ["sign-mismatch"],
    steps: { components: ({ basis }) => basis.map(largestPositive) },
  },
  {
    id: "training-scores-flipped",
    summary: "Fixes the signs of the training scores alone, so new rows can land mirrored.",
    breaks: ["scores"],
    diagnoses: ["sign-mismatch"],
    steps: { scores: (fit) => transpose(transpose(sound.scores(fit)).map(largestPositive)) },
  },
  {
    id: "inverse-with-other-signs",
    summary: "The inverse uses a copy of the components with its own sign convention.",
    breaks: ["reconstruction"],
    diagnoses: ["inverse-skips-step", "sign-mismatch"],
    steps: {
      projection: ({ newScores, whitening, basis, d }) =>
        combine(multiplyColumns(newScores, whitening), basis.map(largestPositive), d),
    },
  },
  {
    id: "sign-of-zero-sum",
    summary: "Multiplies each component by the sign of its sum, which can be 0.",
    breaks: ["orthonormality"],
    diagnoses: ["zeroed"],
    steps: { basis: (fit) => sound.basis(fit).map((v) => times(v, Math.sign(sum(v)))) },
  },
  {
    id: "signs-along-wrong-axis",
    summary: "Flips columns instead of rows, so that the first component is all positive.",
    breaks: ["eigen-equation"],
    diagnoses: ["sign-mismatch"],
    steps: {
      basis: (fit) =>
        mapCells(sound.basis(fit), (x, _, j) => (fit.kept[0].direction[j] < 0 ? -x : x)),
    },
  },
  {
    id: "reseeded-for-each-axis",
    summary: "Fills each null axis from a freshly seeded generator, so that they are all the same.",
    breaks: ["orthonormality"],
    diagnoses: ["repeated-axis", "zero-variance"],
    steps: {
      basis: (fit) => {
        const real = sound.basis(fit).filter((_, i) => !isNull(fit.kept[i], fit));
        return fill(fit.k, (i) => real[i] ?? perpendicular(fill(fit.d, seededNormal()), real));
      },
    },
  },
]);
