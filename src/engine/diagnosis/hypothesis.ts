/** A possible cause, and the ways of testing one against a failure. */
import { numbersOf, type Cell, type Request } from "../../core/contract.js";
import { diag, diagonal, lengths } from "../../spec/notation/algebra.js";
import type { Matrix } from "../../spec/notation/matrix.js";
import type { Fields } from "../../spec/answer.js";
import type { Conventions } from "../../spec/conventions.js";
import { Evidence } from "../../spec/evidence.js";
import { isReadable, judge, type Judgement } from "../../spec/judge.js";
import type { Law } from "../../spec/statement.js";
import type { Problem } from "../../spec/problem.js";
import type { Diagnosis } from "../../core/report.js";

export type Wording = Omit<Diagnosis, "id">;

/** Sends the subject a request of our choosing. Undefined if its limits do not admit that request. */
export type Retry = (request: Request<number>) => Promise<Judgement | undefined>;

export interface Hypothesis {
  id: string;
  /** The broken laws that it accounts for, judging from this reply alone. */
  explains(failure: Judgement, laws: readonly Law[]): string[];
  /** Tries to refute that with another request, where there is a subject to ask. */
  survives?(failure: Judgement, retry: Retry): Promise<boolean>;
  /** It means nothing without its experiment. */
  needsExperiment?: boolean;
  /** The share of like failures that it must account for, where chance alone would explain many. */
  share?: number;
  /** What to say, given all the failures that it accounts for; null if together they refute it. */
  wording: Wording | ((failures: Evidence[]) => Wording | null);
}

/**
 * What a hypothesis explains. It is tried on replies that may be wrong in any way, and one that
 * cannot even be evaluated on a reply does not explain it; that must never cost the verdict.
 */
export function accountedFor(
  hypothesis: Hypothesis,
  failure: Judgement,
  laws: readonly Law[],
): string[] {
  try {
    return hypothesis.explains(failure, laws);
  } catch {
    return [];
  }
}

/** Explains every broken law where the test holds. */
export const where =
  (test: (evidence: Evidence, laws: readonly Law[]) => boolean): Hypothesis["explains"] =>
  ({ evidence, broken }, laws) =>
    test(evidence, laws) ? broken : [];

/** The same, for a test that needs a linear PCA of the right shape. It explains `only` these laws. */
export const whereReadable =
  (
    test: (evidence: Evidence, laws: readonly Law[]) => boolean,
    only?: string[],
  ): Hypothesis["explains"] =>
  (failure, laws) => {
    const concerned = failure.broken.filter((law) => only?.includes(law) ?? true);
    const readable = isReadable(failure) && !failure.evidence.problem.kernel;
    return readable && concerned.length > 0 && test(failure.evidence, laws) ? concerned : [];
  };

export interface Change {
  problem?: Problem;
  fields?: Fields;
  conventions?: Partial<Conventions>;
}

export const changed = ({ problem, answer, conventions }: Evidence, change: Change): Evidence =>
  new Evidence(
    change.problem ?? problem,
    { ...answer, fields: change.fields ?? answer.fields },
    { ...conventions, ...change.conventions },
  );

/** The broken laws that hold after a change, provided that the change breaks no law that held. */
export function mendedBy(failure: Judgement, change: Change, laws: readonly Law[]): string[] {
  const { broken, blocked } = judge(changed(failure.evidence, change), laws);
  const harmless = broken.every((law) => [...failure.broken, ...failure.blocked].includes(law));
  return harmless ? failure.broken.filter((law) => ![...broken, ...blocked].includes(law)) : [];
}

/** Whether the axes and variances alone, without any other field, obey every law after a change. */
export function decompositionHolds(
  evidence: Evidence,
  laws: readonly Law[],
  change: Change = {},
): boolean {
  const { components, variances, singularValues } = change.fields ?? evidence.answer.fields;
  const bare = changed(evidence, {
    ...change,
    fields: { components, variances, singularValues },
    conventions: { ...change.conventions, promised: { linear: [], kernel: [] } },
  });
  const judgement = judge(bare, laws);
  return isReadable(judgement) && judgement.broken.every((law) => law === "input-unchanged");
}

/** Whether a prediction accounts for nearly all of the difference between a result and the truth. */
export function predicts(
  predicted: Matrix,
  returned: Matrix,
  expected: Matrix,
  bound: number,
): boolean {
  const discrepancy = returned.minus(expected).largest;
  const left = returned.minus(predicted).largest;
  return discrepancy > bound && left <= Math.min(bound + 1e-4 * discrepancy, discrepancy / 10);
}

/** Whether the data is in general position: no table of short numbers, which has patterns by chance. */
export const isGeneric = ({ problem: { rows } }: Evidence): boolean =>
  rows.some((row) => row.some((cell) => String(cell).length > 12));

/** The same request with each cell changed. */
export function withCells(
  { problem }: Evidence,
  f: (x: number, column: number) => number,
): Request<number> {
  const { request } = problem;
  const mapped = (rows: Cell[][]): number[][] => numbersOf(rows).map((row) => row.map(f));
  return { ...request, data: mapped(request.data), newData: mapped(request.newData) };
}

/** Whether each law that failed holds on the other input. */
export const cured = (failure: Judgement, other: Judgement | undefined): boolean =>
  other !== undefined &&
  failure.broken.every((law) => !other.broken.includes(law) && !other.blocked.includes(law));

/** The variance λ = θᵀCθ along each axis, and the largest eigen-residual ‖Cθ − λθ‖. */
export function rayleighQuotients({ C, Θ }: Evidence): { variances: number[]; residual: number } {
  const CΘ = C.times(Θ);
  const λ = diagonal(Θ.T.times(CΘ));
  const residuals = lengths(CΘ.minus(Θ.times(diag(λ))));
  return { variances: λ.toNumbers()[0], residual: residuals.largest };
}
