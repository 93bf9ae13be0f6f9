/** Subjects that need no adapter, because their library follows a convention. */
import type { Description } from "../../core/contract.js";
import type { Launch } from "../../engine/subject/process.js";
import { packageFile } from "../../io/paths.js";
import { python, rscript } from "./interpreters.js";

/** What overrides or adds to that which is found from the object. */
export type Preset = Partial<Description> & {
  /** What to install if the module is missing. */
  package?: string;
  /** `scale` is a StandardScaler before the estimator. */
  scaler?: boolean;
};

export const pythonScript = (file: string, ...args: string[]): Launch => ({
  // -B: leave no bytecode in the installed package.
  command: [python(), "-B", packageFile("src/app/adapters/python", file), ...args],
  ifMissing: "Install Python 3, or set PCACHECK_PYTHON to its path.",
  hasScripts: true,
});

/** @param target `package.module:Class`, perhaps with arguments */
export const pythonEstimator = (target: string, preset: Preset): Launch =>
  pythonScript("pcacheck_estimator.py", target, JSON.stringify(preset));

/** @param target `package::function`, perhaps with arguments */
export const rFunction = (target: string, preset: Preset): Launch => ({
  command: [
    rscript(),
    packageFile("src/app/adapters/r/function.R"),
    target,
    JSON.stringify(preset),
  ],
  ifMissing: "Install R, or set PCACHECK_RSCRIPT to the path of Rscript.",
  hasScripts: true,
});
