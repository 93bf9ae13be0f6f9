import type { Law } from "../../src/spec/statement.js";
import { answers } from "./answers.js";
import { eckartYoung } from "../headline/eckart-young.js";
import { eigenEquation } from "./eigen-equation.js";
import { dualEigenEquation } from "./dual-eigen-equation.js";
import { fitScores } from "./fit-scores.js";
import { loadings } from "./loadings.js";
import { logLikelihood } from "./log-likelihood.js";
import { modelCovariance } from "./model-covariance.js";
import { noiseVariance } from "./noise-variance.js";
import { tSquared } from "./t-squared.js";
import { inputUnchanged } from "./input-unchanged.js";
import { kernelScores } from "./kernel-scores.js";
import { kernelSpectrum } from "./kernel-spectrum.js";
import { newData } from "./new-data.js";
import { nonFiniteInput } from "./non-finite-input.js";
import { ordering } from "./ordering.js";
import { orthonormality } from "../headline/orthonormality.js";
import { preprocessing } from "./preprocessing.js";
import { reconstruction } from "./reconstruction.js";
import { residualOrthogonality } from "../headline/residual-orthogonality.js";
import { scores } from "./scores.js";
import { spectrum } from "./spectrum.js";
import { subspace } from "./subspace.js";
import { uncorrelatedScores } from "./uncorrelated-scores.js";
import { variancePlusError } from "../headline/variance-plus-error.js";
import { varianceRatios } from "./variance-ratios.js";
import { varianceTarget } from "./variance-target.js";
import { wellFormed } from "./well-formed.js";

/** Premises come first, and of two laws that fail together the earlier one explains more. */
export const laws: readonly Law[] = [
  answers,
  wellFormed,
  orthonormality,
  varianceTarget,
  ordering,
  spectrum,
  subspace,
  eigenEquation,
  eckartYoung,
  variancePlusError,
  varianceRatios,
  preprocessing,
  loadings,
  scores,
  fitScores,
  newData,
  residualOrthogonality,
  uncorrelatedScores,
  dualEigenEquation,
  reconstruction,
  tSquared,
  noiseVariance,
  modelCovariance,
  logLikelihood,
  kernelSpectrum,
  kernelScores,
  inputUnchanged,
  nonFiniteInput,
];
