import type { Evidence } from "./evidence.js";
import { isClaim, ratioOf, taken, type Claim, type Step } from "./notation/claim.js";
import type { Problem } from "./problem.js";
import type { Law } from "./statement.js";

/** What one law found on one input: its worst claim. */
export interface Finding {
  law: Law;
  claim: Claim;
  /** Error over bound. */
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

export const isAbout = (law: Law, { kind }: Problem): boolean =>
  (law.about ?? ["linear"]).includes(kind);

/** The law's claims and the values that it shows, if the reply has what it needs. */
export const stepsOf = (law: Law, evidence: Evidence): Step[] =>
  (law.needs?.some((field) => evidence.has(field)) ?? true) ? taken(law.measure(evidence)) : [];

export const claimsOf = (law: Law, evidence: Evidence): Claim[] =>
  stepsOf(law, evidence).filter(isClaim);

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
    const measured = claimsOf(law, evidence).map((claim) => ({
      law,
      claim,
      ratio: ratioOf(claim),
    }));
    if (measured.length === 0) continue;

    // Of several failures the first is shown, since a law lists its plainest claim first.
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
