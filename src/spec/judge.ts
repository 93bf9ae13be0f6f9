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
  /** Every claim that fails. */
  failing: Claim[];
}

/** An input with its answer, judged. */
export interface Judgement {
  evidence: Evidence;
  findings: Finding[];
  /** The ids of the laws that failed, in the order of the list: the first is the most basic. */
  broken: string[];
  /** The ids of the laws that were not run because a gate or a premise failed. */
  blocked: string[];
  /** No gate was shut. */
  isReadable: boolean;
}

export const isAbout = (law: Law, { kind }: Problem): boolean =>
  (law.about ?? ["linear"]).includes(kind);

const hasFieldsFor = ({ needs, lacks }: Law, evidence: Evidence): boolean =>
  lacks !== evidence.required && (needs?.some((field) => evidence.has(field)) ?? true);

/** The law's claims and the values that it shows, if the reply has what it needs. */
export const stepsOf = (law: Law, evidence: Evidence): Step[] =>
  hasFieldsFor(law, evidence) ? taken(law.measure(evidence)) : [];

export const claimsOf = (law: Law, evidence: Evidence): Claim[] =>
  stepsOf(law, evidence).filter(isClaim);

/** The chosen laws, after the gates without which none of them can read a reply. */
export const withGates = (chosen: readonly Law[], all: readonly Law[]): Law[] => [
  ...new Set([...all.filter((law) => law.gate), ...chosen]),
];

/** Whether the reply has the fields that the law needs, but none that can be read. */
const isStarved = ({ needs = [] }: Law, evidence: Evidence): boolean =>
  needs.some((field) => evidence.gives(field)) && !needs.some((field) => evidence.has(field));

/** Runs the laws in order, so a premise must come before the laws that rest on it. */
export function judge(evidence: Evidence, laws: readonly Law[]): Judgement {
  const [findings, broken, blocked]: [Finding[], string[], string[]] = [[], [], []];
  const isUnproven = (id: string): boolean => broken.includes(id) || blocked.includes(id);
  let isReadable = true;

  for (const law of laws) {
    if (!isAbout(law, evidence.problem) || law.lacks === evidence.required) continue;
    if (!isReadable || law.premises?.some(isUnproven) || isStarved(law, evidence)) {
      blocked.push(law.id);
      continue;
    }
    const claims = claimsOf(law, evidence);
    if (claims.length === 0) continue;

    // Of several failures the first is shown, since a law lists its plainest claim first.
    const failing = claims.filter((each) => ratioOf(each) > 1);
    const claim = failing[0] ?? claims.reduce((a, b) => (ratioOf(b) > ratioOf(a) ? b : a));
    findings.push({ law, claim, ratio: ratioOf(claim), failing });
    if (failing.length > 0) broken.push(law.id);
    if (law.gate) isReadable = failing.every(({ isolated }) => isolated);
  }
  return { evidence, findings, broken, blocked, isReadable };
}
