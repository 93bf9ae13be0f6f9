/** One case for each of the rarer options and fields, completed by the truth that the laws use. */
import type { Decimal } from "decimal.js";
import { FIELDS, isMatrixField, type Field } from "../../src/core/fields.js";
import { declare } from "../../src/engine/subject/description.js";
import {
  extendedCaseSchema,
  GOLDEN_DIGITS,
  type ExtendedCase,
} from "../../src/io/golden/schema.js";
import { declaredConventions } from "../../src/spec/conventions.js";
import { Evidence } from "../../src/spec/evidence.js";
import { Problem } from "../../src/spec/problem.js";

type Draft = Omit<ExtendedCase, "$schema" | "schemaVersion" | "expected"> & {
  /** By default, all that the request defines. */
  fields?: Field[];
};

/** Its mean is (10, 10, 11), and it has the variances 108, 48 and 12 along axes of thirds. */
const THIRDS = { data: [[19, 16, 14], [7, 16, 20], [9, 8, 0], [5, 0, 10]], newData: [[16, 13, 14]] }; // prettier-ignore
const CORNERS = { data: [[0, 0], [1, 0], [0, 1]], newData: [[2, 1]] }; // prettier-ignore

// prettier-ignore
const drafts: Draft[] = [
  {
    id: "weighted-corners",
    purpose: "For a mean that leaves the weights out, and for rows that are multiplied by their weights.",
    input: { ...CORNERS, k: 1, options: { weights: [2, 1, 1] } },
    closedForm: { mean: ["1/4", "1/4"], variances: ["1/3"], noiseVariance: ["1/6"] },
  },
  {
    id: "corners-about-origin",
    purpose: "For a PCA that centres although it is told not to.",
    input: { data: [[3, 0], [0, 1], [3, 0]], newData: [[2, 1]], k: 1, options: { center: false } },
    closedForm: { variances: ["9"], varianceRatios: ["18/19"], tSquared: ["1", "0", "1"] },
  },
  {
    id: "corners-about-a-point",
    purpose: "For a given mean that is ignored, in the fit or for new rows.",
    input: { ...CORNERS, k: 1, options: { mean: [1, 1] } },
    closedForm: { mean: ["1", "1"], variances: ["3/2"], reconstruction: ["3/2", "3/2"] },
  },
  {
    id: "sparse-and-far",
    purpose: "Half zeros beside a mean of 2^30: for a sparse path that does not centre, or that cancels.",
    input: { data: [[2 ** 30 + 3, 0, 0], [2 ** 30 - 3, 0, 0], [2 ** 30, 1, 0], [2 ** 30, -1, 0]], newData: [[2 ** 30, 0, 1]], k: 1, options: { sparse: true } },
    closedForm: { variances: ["6"], varianceRatios: ["9/10"] },
  },
  {
    id: "thirds-whitened",
    purpose: "Loadings, the scores of the fit, T² and the probabilistic model. Whitening changes only the scores.",
    input: { ...THIRDS, k: 2, options: { whiten: true } },
    closedForm: {
      noiseVariance: ["12"],
      tSquared: ["3/2", "3/2", "3/2", "3/2"],
      modelCovariance: ["116/3"],
      modelPrecision: ["(1/108 + 4/48 + 4/12)/9"],
      logLikelihood: ["-(3*log(2*pi) + log(108*48*12) + 36/108 + 9/48 + 9/12)/2"],
    },
  },
  {
    id: "thirds-scores-alone",
    purpose: "For a library that returns no axes.",
    fields: ["scores", "variances"],
    input: { ...THIRDS, k: 2, options: {} },
    closedForm: { variances: ["108", "48"] },
  },
  {
    id: "below-the-cutoff",
    purpose: "The third variance is 2^-40 of the first, and is dropped. The second is 2^-20 of it, and must stay.",
    declares: { rankCutoff: 1e-8 },
    fields: ["components", "variances"],
    input: { data: [[2 ** 20, 0, 0], [-(2 ** 20), 0, 0], [0, 1024, 0], [0, -1024, 0], [0, 0, 1], [0, 0, -1]], newData: [[1, 1, 1]], k: 3, options: {} },
    closedForm: { variances: ["2/5 * 2^40", "2/5 * 2^20"] },
  },
];

function completed({ fields = FIELDS, ...draft }: Draft): ExtendedCase {
  const subject = declare({
    name: "golden",
    precision: { digits: GOLDEN_DIGITS + 10 },
    ...draft.declares,
  });
  const problem = new Problem(draft.input, subject);
  const least = (subject.rankCutoff ?? 0) * problem.variance(0);
  const kept = problem.λ
    .first(problem.k)
    .toNumbers()[0]
    .filter((λ) => λ > least).length;
  // The largest entry of each axis is positive, the first of them if several are as large.
  const components = problem.Θ
    .first(kept)
    .T.points()
    .map((θ) => {
      const peak = θ.T.toNumbers()[0].find((x) => Math.abs(x) === θ.largest) ?? 1;
      return θ.times(Math.sign(peak)).T.cells[0];
    });
  const evidence = new Evidence(
    problem,
    { fields: { components }, log: "" },
    declaredConventions(subject),
  );

  const expected = fields
    .filter((field) => evidence.defines(field))
    .map((field) => {
      const truth = evidence.expected(field);
      // What is exactly zero comes out as rounding.
      const written = (x: Decimal): string =>
        x.abs().lte(1e-55 * truth.largest) ? "0" : x.toSignificantDigits(GOLDEN_DIGITS).toString();
      const rows = (truth.cells as Decimal[][]).map((row) => row.map(written));
      return [
        field,
        isMatrixField(field) ? rows : field === "noiseVariance" ? rows[0][0] : rows[0],
      ];
    });
  return extendedCaseSchema.parse({
    $schema: "../extended-schema.json",
    schemaVersion: 1,
    ...draft,
    expected: Object.fromEntries(expected),
  });
}

export const extendedCases = (): ExtendedCase[] => drafts.map(completed);
