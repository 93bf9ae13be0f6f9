/**
 * Sorts failures by cause. A hypothesis is accepted only if it accounts for most of the failures
 * that look alike, because on a single small input almost anything can be a coincidence.
 */
import type { Judgement } from "../../spec/judge.js";
import type { Law } from "../../spec/statement.js";
import type { Diagnosis } from "../../core/report.js";
import { hypotheses } from "./hypotheses.js";
import { accountedFor, type Hypothesis, type Retry } from "./hypothesis.js";

const USUAL_SHARE = 0.7;

const FEW_CELLS = 24;

/** Once one cause is known, this few failures left over are too few to name another from. */
const FEWEST_FOR_ANOTHER = 4;

/** Failures with one origin, known or not. */
export interface Explanation<T extends Judgement> {
  diagnosis: Diagnosis | null;
  hypothesis?: Hypothesis;
  /** For each failure, the broken laws that belong to this cause. */
  symptoms: Map<T, string[]>;
}

/** The failures grouped by their most basic open law, the largest group first. */
function lookalikes<T>(open: Map<T, string[]>): T[][] {
  const groups = new Map<string, T[]>();
  for (const [failure, [lead]] of open) groups.set(lead, [...(groups.get(lead) ?? []), failure]);
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

/** What is known of one hypothesis on one failure. */
interface Test {
  laws: string[];
  experiment?: { laws: number; survives: boolean };
}

class Inquiry<T extends Judgement> {
  /** The broken laws of each failure that nothing explains yet. */
  readonly open: Map<T, string[]>;
  readonly #tests = new Map<Hypothesis, Map<T, Test>>();

  constructor(
    failures: T[],
    private readonly laws: readonly Law[],
    private readonly retry?: Retry,
  ) {
    this.open = new Map(failures.map((failure) => [failure, failure.broken]));
  }

  /** The open laws of a failure that the hypothesis accounts for. */
  async #explained(hypothesis: Hypothesis, failure: T): Promise<string[]> {
    const tests = this.#tests.get(hypothesis) ?? new Map<T, Test>();
    const test = tests.get(failure) ?? { laws: accountedFor(hypothesis, failure, this.laws) };
    this.#tests.set(hypothesis, tests.set(failure, test));

    const open = (this.open.get(failure) ?? []).filter((law) => test.laws.includes(law));
    if (open.length === 0) return [];
    // An experiment need not cure what another cause explains, so it is repeated once one does.
    if (test.experiment?.laws !== open.length) {
      const survives = await this.#survives(hypothesis, { ...failure, broken: open });
      test.experiment = { laws: open.length, survives };
    }
    return test.experiment.survives ? open : [];
  }

  async #survives({ survives, needsExperiment }: Hypothesis, failure: Judgement): Promise<boolean> {
    return this.retry && survives ? survives(failure, this.retry) : !needsExperiment;
  }

  /** Whether it explains enough of all the failures of a law, whichever law leads in each. */
  async #accountsFor(hypothesis: Hypothesis, law: string): Promise<boolean> {
    const failures = [...this.open].filter(([, laws]) => laws.includes(law));
    let missesLeft = Math.floor((1 - (hypothesis.share ?? USUAL_SHARE)) * failures.length + 1e-9);
    for (const [failure] of failures) {
      const explained = await this.#explained(hypothesis, failure);
      if (!explained.includes(law) && --missesLeft < 0) return false;
    }
    return true;
  }

  /** Each hypothesis that accounts for the group, with all else that it explains. */
  async *#candidates(group: T[]): AsyncGenerator<Explanation<T>> {
    const [lead] = this.open.get(group[0]) ?? [];
    for (const hypothesis of hypotheses) {
      if (!(await this.#accountsFor(hypothesis, lead))) continue;
      const symptoms = new Map<T, string[]>();
      for (const failure of this.open.keys()) {
        const laws = await this.#explained(hypothesis, failure);
        if (laws.length > 0) symptoms.set(failure, laws);
      }
      const { id, wording } = hypothesis;
      const evidence = [...symptoms.keys()].map((failure) => failure.evidence);
      const words = typeof wording === "function" ? wording(evidence) : wording;
      if (words) yield { diagnosis: { id, ...words }, hypothesis, symptoms };
    }
  }

  /** The first that fits. On an input or two of a few cells, it must also be the only one. */
  async explain(group: T[]): Promise<Explanation<T> | undefined> {
    const candidates = this.#candidates(group);
    const { value: first } = await candidates.next();
    const cells = group.reduce((sum, { evidence: { problem } }) => sum + problem.n * problem.d, 0);
    return cells > FEW_CELLS || (await candidates.next()).done ? first : undefined;
  }

  close({ symptoms }: Explanation<T>): void {
    for (const [failure, laws] of symptoms) {
      const left = (this.open.get(failure) ?? []).filter((law) => !laws.includes(law));
      if (left.length > 0) this.open.set(failure, left);
      else this.open.delete(failure);
    }
  }
}

/** Unexplained failures that break a law in common are shown as one. */
function unexplained<T extends Judgement>(open: Map<T, string[]>): Explanation<T>[] {
  const explanations: Explanation<T>[] = [];
  for (const group of lookalikes(open)) {
    const laws = new Set(group.flatMap((failure) => open.get(failure) ?? []));
    const related = explanations.find(({ symptoms }) =>
      [...symptoms.values()].flat().some((law) => laws.has(law)),
    );
    const explanation = related ?? { diagnosis: null, symptoms: new Map() };
    if (!related) explanations.push(explanation);
    for (const failure of group) explanation.symptoms.set(failure, open.get(failure) ?? []);
  }
  return explanations;
}

/**
 * A test can be inconclusive on a degenerate input. So a few failures left over, which break only
 * laws that a known cause breaks or undermines, are counted with that cause rather than shown as another.
 */
function isRemnant<T extends Judgement>(
  rest: Map<T, string[]>,
  known: Explanation<T>[],
  laws: readonly Law[],
): boolean {
  return known.some(({ symptoms }) => {
    const broken = new Set([...symptoms.values()].flat());
    const follows = (id: string): boolean =>
      broken.has(id) || laws.some((law) => law.id === id && law.premises?.some(follows));
    return rest.size <= symptoms.size / 4 && [...rest.values()].flat().every(follows);
  });
}

/** @param retry absent where there is only a stored result, and no subject to ask */
export async function diagnose<T extends Judgement>(
  failures: T[],
  laws: readonly Law[],
  retry?: Retry,
): Promise<Explanation<T>[]> {
  const inquiry = new Inquiry(failures, laws, retry);
  const explanations: Explanation<T>[] = [];

  for (let progress = true; progress;) {
    progress = false;
    const groups = lookalikes(inquiry.open);
    // While the main group has no cause, a much smaller one is most likely its side effect.
    const fewest =
      explanations.length > 0
        ? FEWEST_FOR_ANOTHER
        : Math.min(groups[0]?.length, Math.max(FEWEST_FOR_ANOTHER, groups[0]?.length / 3));
    for (const group of groups.filter(({ length }) => length >= fewest)) {
      const rest = new Map([...inquiry.open].filter(([failure]) => group.includes(failure)));
      if (isRemnant(rest, explanations, laws)) continue;
      const explanation = await inquiry.explain(group);
      if (!explanation) continue;
      explanations.push(explanation);
      inquiry.close(explanation);
      progress = true;
      break;
    }
  }
  return [
    ...explanations,
    ...unexplained(inquiry.open).filter((rest) => !isRemnant(rest.symptoms, explanations, laws)),
  ];
}
