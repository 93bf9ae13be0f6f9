/** Reported faults that need a degenerate input or a certain batch. */
import { specimens, type Recipe, type ReportedFault } from "../catalogue.js";
import { cumulative, isConstant, transpose } from "../pipeline/arrays.js";
import { hangsIf, sound } from "../pipeline/pca.js";

export const edgeReports = specimens<Recipe<ReportedFault>>([
  {
    id: "zero-matrix-nan",
    kind: "degenerate",
    source: "https://github.com/paiml/trueno/issues/153",
    summary: "A matrix of zeros, which is what identical rows centre to, has NaN singular values.",
    breaks: ["well-formed"],
    diagnoses: ["zero-variance"],
    steps: { singularValues: (fit) => sound.singularValues(fit).map((s) => (fit.total ? s : NaN)) },
  },
  {
    id: "scaled-constant-column-hangs",
    kind: "degenerate",
    source: "https://github.com/cheminfo/cheminfo.org/issues/39",
    summary: "Under `scale`, a constant column becomes NaN, on which the SVD never converges.",
    breaks: ["answers"],
    diagnoses: ["zero-variance", "only-when"],
    steps: { reply: hangsIf((fit) => !!fit.options.scale && transpose(fit.rows).some(isConstant)) },
  },
  {
    id: "wide-last-zero-column-hangs",
    kind: "solver",
    source: "https://github.com/lauerfab/MLweb/issues/5",
    summary: "The SVD loops for ever on wide data whose last column centres to zero.",
    breaks: ["answers"],
    diagnoses: ["zero-variance", "only-when"],
    steps: {
      reply: hangsIf(({ n, d, centred }) => n < d && centred.every((row) => row.at(-1) === 0)),
    },
  },
  {
    id: "batch-counts-overflow",
    kind: "precision",
    source: "https://github.com/scikit-learn/scikit-learn/issues/17693",
    summary: "Rows seen times batch size overflows an integer: 32 bits in the report, 16 here.",
    breaks: ["answers"],
    diagnoses: ["only-when"],
    steps: {
      axes: (fit) => {
        const { batches = [] } = fit.options;
        const seen = [0, ...cumulative(batches)];
        if (batches.some((size, i) => Int16Array.of(size * seen[i])[0] < 0)) {
          throw new Error("the mean correction is not finite");
        }
        return sound.axes(fit);
      },
    },
  },
  {
    id: "batch-of-exactly-k-rows",
    kind: "shape",
    source: "https://github.com/scikit-learn/scikit-learn/issues/19050",
    summary: "A first batch of exactly k rows averages nothing: a warning there, an error here.",
    breaks: ["answers"],
    diagnoses: ["only-when"],
    steps: {
      axes: (fit) => {
        const { k, options } = fit.request;
        if (k && options.batches?.[0] === k && k < fit.d) throw new Error("mean of no values");
        return sound.axes(fit);
      },
    },
  },
]);
