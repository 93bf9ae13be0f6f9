import { FIELDS, type Field } from "../../src/core/fields.js";
import { nonFinite } from "../../src/spec/form.js";
import { claimsOf } from "../../src/spec/judge.js";
import { law, noComplaint } from "../notation.js";
import { eigenEquation } from "./eigen-equation.js";
import { fitScores } from "./fit-scores.js";
import { loadings } from "./loadings.js";
import { kernelScores } from "./kernel-scores.js";
import { kernelSpectrum } from "./kernel-spectrum.js";
import { newData } from "./new-data.js";
import { orthonormality } from "../headline/orthonormality.js";
import { preprocessing } from "./preprocessing.js";
import { reconstruction } from "./reconstruction.js";
import { scores } from "./scores.js";
import { spectrum } from "./spectrum.js";
import { subspace } from "./subspace.js";
import { varianceRatios } from "./variance-ratios.js";
import { omission, wellFormed } from "./well-formed.js";

const LINEAR_LAWS = [
  spectrum,
  varianceRatios,
  preprocessing,
  orthonormality,
  eigenEquation,
  subspace,
  loadings,
  scores,
  fitScores,
  newData,
  reconstruction,
];

const COMPLAINT =
  "With a NaN in the data it gives finite numbers that are not the PCA of the complete rows.";

export const nonFiniteInput = law({
  id: "non-finite-input",
  title: "A missing cell is never hidden",
  statement:
    "A NaN cell gives an error, a non-finite result or the PCA of the complete rows, never a plausible wrong answer.",
  formula: String.raw`x_{ij} = \mathrm{NaN} \implies \text{error} \ \lor\ \mathrm{NaN} \ \lor\ \operatorname{PCA}(\text{complete rows})`,
  why:
    "Every comparison with NaN is false, so a solver may think that it has converged before it " +
    "starts; and a missing cell read as 0 moves every axis. Neither leaves a trace in the result.",
  about: ["missing"],
  blames: "components",
  hint: "Run the family `non-finite`, and do not declare `limits.missing: false`.",

  measure(evidence) {
    const { answer, problem, kept } = evidence;
    const isUnusable = (field: Field): string =>
      evidence.gives(field) ? nonFinite(field, evidence) : omission(field, evidence);
    if (kept === 0 || FIELDS.some(isUnusable)) return [noComplaint(answer.breakdown?.message)];

    // The problem's truth is that of the complete rows.
    const isReadable = claimsOf(wellFormed, evidence).every((each) => !each.error || each.isolated);
    const laws = problem.kernel ? [kernelSpectrum, kernelScores] : LINEAR_LAWS;
    return [...(isReadable ? laws : []), wellFormed]
      .flatMap((each) => claimsOf(each, evidence))
      .map((claim) => ({ ...claim, complaint: COMPLAINT }));
  },
  catches: ["missing-as-zero", "missing-as-mean"],
});
