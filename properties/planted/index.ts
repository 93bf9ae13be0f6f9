/** PCAs whose verdict is known: faults that a check must catch, and sound ones that must pass. */
import type { Fault, PartFault, ReportedFault } from "./catalogue.js";
import { centringFaults } from "./faults/centring.js";
import { constantFaults } from "./faults/constant.js";
import { degenerateFaults } from "./faults/degenerate.js";
import { gapFaults } from "./faults/gaps.js";
import { kernelFaults } from "./faults/kernel.js";
import { optionFaults } from "./faults/option.js";
import { outputFaults } from "./faults/output.js";
import { orderFaults } from "./faults/order.js";
import { precisionFaults } from "./faults/precision.js";
import { ratioFaults } from "./faults/ratio.js";
import { shapeFaults } from "./faults/shape.js";
import { signFaults } from "./faults/sign.js";
import { sizeFaults } from "./faults/size.js";
import { solverFaults } from "./faults/solver.js";
import { stateFaults } from "./faults/state.js";
import { transformFaults } from "./faults/transform.js";
import { partFaults } from "./parts.js";
import { edgeReports } from "./reported/edges.js";
import { fittingReports } from "./reported/fitting.js";
import { projectingReports } from "./reported/projecting.js";

export type { DiagnosisId } from "../../src/core/diagnoses.js";
export type { Fault, FaultKind, ReportedFault, Specimen } from "./catalogue.js";
export { isPairable, together } from "./pairs.js";
export { soundSubjects } from "./sound/subjects.js";

export const faults: Fault[] = [
  ...centringFaults,
  ...shapeFaults,
  ...degenerateFaults,
  ...constantFaults,
  ...solverFaults,
  ...ratioFaults,
  ...precisionFaults,
  ...transformFaults,
  ...stateFaults,
  ...orderFaults,
  ...signFaults,
  ...sizeFaults,
  ...kernelFaults,
  ...gapFaults,
  ...optionFaults,
  ...outputFaults,
];

/**
 * Faults modelled on public bug reports. Each imitates the symptom that its report describes; it
 * is not that library's code, and says nothing about that library today.
 */
export const reportedFaults: ReportedFault[] = [
  ...fittingReports,
  ...edgeReports,
  ...projectingReports,
];

/** Every fault that a statement can be run on. */
export const catalogue: (Fault | PartFault)[] = [...faults, ...reportedFaults, ...partFaults];
