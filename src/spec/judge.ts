import type { Evidence } from "./evidence.js";
import type { Law, Measurement } from "./law.js";
import type { Problem } from "./problem.js";

/** What one law found on one input: its worst measurement. */
export interface Finding {
  law: Law;
  measurement: Measurement;
  /** Error over bound: at most 1 where the law holds, and infinite where the error is NaN. */
  ratio: number;
}

/** An input with its answer, judged. */
export interface Judgement {
  evidence: Evidence;
  findings: Finding[];
  /** The ids of the laws that failed, in the order of the list: the first is the most basic. */
  broken: string[];
  /** The ids of the laws that were not run because a gate or a premise failed. */
  blocked: string[];
}

function ratioOf(law: Law, { error, bound }: Measurement): number {
  if (!Number.isFinite(bound)) throw new Error(`the law ${law.id} gave the bound ${bound}`);
  if (error <= bound) return error > 0 ? error / bound : 0;
  return Number.isNaN(error) ? Infinity : Math.max(error / bound, 1 + Number.EPSILON);
}

export const isAbout = (law: Law, { kind }: Problem): boolean =>
  (law.about ?? ["linear"]).includes(kind);

/** The law's measurements, if the reply has what it needs. */
export function measurementsOf(law: Law, evidence: Evidence): Measurement[] {
  if (law.needs && !law.needs.some((field) => evidence.has(field))) return [];
  return law.measure(evidence).filter((entry): entry is Measurement => Boolean(entry));
}

/** The chosen laws, after the gates without which none of them can read a reply. */
export const withGates = (chosen: readonly Law[], all: readonly Law[]): Law[] => [
  ...new Set([...all.filter((law) => law.gate), ...chosen]),
];

/** Runs the laws in order, so a premise must come before the laws that rest on it. */
export function judge(evidence: Evidence, laws: readonly Law[]): Judgement {
  const judgement: Judgement = { evidence, findings: [], broken: [], blocked: [] };
  const { findings, broken, blocked } = judgement;
  let gateShut = false;

  for (const law of laws) {
    if (!isAbout(law, evidence.problem)) continue;
    if (gateShut || law.premises?.some((id) => broken.includes(id) || blocked.includes(id))) {
      blocked.push(law.id);
      continue;
    }
    const measured = measurementsOf(law, evidence).map((measurement) => ({
      law,
      measurement,
      ratio: ratioOf(law, measurement),
    }));
    if (measured.length === 0) continue;

    // Of several failures the first is shown, since a law lists its plainest measurement first.
    const worst = measured.reduce((a, b) => (a.ratio <= 1 && b.ratio > a.ratio ? b : a));
    findings.push(worst);
    if (worst.ratio <= 1) continue;
    broken.push(law.id);
    gateShut = Boolean(law.gate);
  }
  return judgement;
}

export const findingOf = (judgement: Judgement, law: string): Finding | undefined =>
  judgement.findings.find((finding) => finding.law.id === law);

/** Whether every gate was passed, so that the reply has the right shape and finite values. */
export const isReadable = ({ evidence, findings }: Judgement): boolean =>
  evidence.kept > 0 &&
  findings.some(({ law }) => law.gate) &&
  findings.every(({ law, ratio }) => !law.gate || ratio <= 1);
