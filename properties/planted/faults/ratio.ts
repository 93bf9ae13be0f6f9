/** Faults in the variance ratios and in the choice of k. */
import { faultsOfKind } from "../catalogue.js";
import { cumulative, dot, shares, sum, times } from "../pipeline/arrays.js";
import { fewestReaching, sound } from "../pipeline/pca.js";
import { incrementalAxes } from "../sound/streaming.js";

export const ratioFaults = faultsOfKind("ratio", [
  {
    id: "ratios-over-kept",
    summary: "Divides by the variance of the kept components, so the ratios always add up to 1.",
    breaks: ["variance-ratios"],
    diagnoses: ["ratios-over-kept"],
    steps: { varianceRatios: ({ variances }) => shares(variances) },
  },
  {
    id: "ratios-of-singular-values",
    summary: "Takes ratios of the singular values instead of their squares.",
    breaks: ["variance-ratios"],
    diagnoses: ["ratios-of-deviations"],
    steps: { varianceRatios: ({ explained, k }) => shares(explained.map(Math.sqrt)).slice(0, k) },
  },
  {
    id: "ratios-in-percent",
    summary: "Returns percentages.",
    breaks: ["variance-ratios"],
    diagnoses: ["wrong-factor"],
    steps: { varianceRatios: (fit) => times(sound.varianceRatios(fit), 100) },
  },
  {
    id: "ratios-cumulative",
    summary: "Returns the running total of the ratios.",
    breaks: ["variance-ratios"],
    diagnoses: ["cumulative"],
    steps: { varianceRatios: (fit) => cumulative(sound.varianceRatios(fit)) },
  },
  {
    id: "total-over-n",
    summary: "Divides variances taken over n − 1 by a total taken over n.",
    breaks: ["variance-ratios"],
    diagnoses: ["wrong-factor"],
    steps: { varianceRatios: ({ variances, total, n }) => times(variances, n / total) },
  },
  {
    id: "total-before-scaling",
    summary: "Under `scale`, the total variance is still that of the unscaled data.",
    breaks: ["variance-ratios", "variance-target"],
    diagnoses: ["wrong-total", "only-when", "wrong-factor"],
    steps: { total: ({ centred }) => sum(centred.map((row) => dot(row, row))) },
  },
  {
    id: "total-assumed-d",
    summary: "Under `scale`, takes the total variance to be d, though a constant column adds none.",
    breaks: ["variance-ratios"],
    diagnoses: ["zero-variance", "only-when", "wrong-factor"],
    steps: { total: (fit) => (fit.options.scale ? fit.d * (fit.n - 1) : sound.total(fit)) },
  },
  {
    id: "target-one-short",
    summary: "Stops just before the component that reaches the target.",
    breaks: ["variance-target"],
    diagnoses: ["target-off-by-one", "only-when"],
    steps: { k: (fit) => fit.request.k ?? Math.max(sound.k(fit) - 1, 1) },
  },
  {
    id: "target-one-over",
    summary: "Keeps one component more than the target needs.",
    breaks: ["variance-target"],
    diagnoses: ["target-off-by-one", "only-when"],
    steps: { k: (fit) => fit.request.k ?? sound.k(fit) + 1 },
  },
  {
    id: "target-ignored",
    summary: "Accepts `varianceTarget` and keeps every component.",
    breaks: ["variance-target"],
    diagnoses: ["option-ignored", "only-when"],
    steps: { k: ({ request, sorted }) => request.k ?? sorted.length },
  },
  {
    id: "target-on-singular-values",
    summary: "Reports the right ratios, but meets the target with shares of the singular values.",
    breaks: ["variance-target"],
    diagnoses: ["only-when", "ratios-of-deviations"],
    steps: {
      k: ({ request, options, explained }) =>
        request.k ?? fewestReaching(options.varianceTarget ?? 1, shares(explained.map(Math.sqrt))),
    },
  },
  {
    id: "total-lost-in-batches",
    summary: "Batches that truncate lose the dropped variance from the total as well.",
    breaks: ["variance-ratios"],
    diagnoses: ["ratios-over-kept", "only-when"],
    steps: {
      axes: (fit) => (fit.options.batches ? incrementalAxes(fit) : sound.axes(fit)),
      total: (fit) => sum(fit.axes.map(({ scatter }) => scatter)),
    },
  },
]);
