/** PCAs whose verdict is known: faults that a check must catch, and sound ones that must pass. */
import type { Fault, PartFault } from "./catalogue.js";
import { centringFaults } from "./faults/centring.js";
import { constantFaults } from "./faults/constant.js";
import { degenerateFaults } from "./faults/degenerate.js";
import { kernelFaults } from "./faults/kernel.js";
import { orderFaults } from "./faults/order.js";
import { precisionFaults } from "./faults/precision.js";
import { ratioFaults } from "./faults/ratio.js";
import { shapeFaults } from "./faults/shape.js";
import { signFaults } from "./faults/sign.js";
import { solverFaults } from "./faults/solver.js";
import { stateFaults } from "./faults/state.js";
import { transformFaults } from "./faults/transform.js";
import { partFaults } from "./parts.js";
import { reportedFaults } from "./reported/index.js";

export type { DiagnosisId, Fault, FaultKind, ReportedFault, Specimen } from "./catalogue.js";
export { reportedFaults };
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
  ...kernelFaults,
];

/** Every fault that a statement can be run on. */
export const catalogue: (Fault | PartFault)[] = [...faults, ...reportedFaults, ...partFaults];
