/** From a run's many failures to a few causes, each with the failure that shows it best. */
import type { Request } from "../../core/contract.js";
import { diagnose, type Explanation } from "../diagnosis/diagnose.js";
import type { Retry } from "../diagnosis/hypothesis.js";
import { scopeOf } from "../diagnosis/scope.js";
import type { Law } from "../../spec/statement.js";
import type { Diagnosis } from "../../core/report.js";
import { cellCount } from "../run/cells.js";
import {
  requestOf,
  samplesOf,
  smallerOf,
  type Violation,
  type Results,
  type JudgedCase,
} from "./results.js";

/** Testing every hypothesis on a larger table is slow, so it is done only for want of small ones. */
const EASILY_DIAGNOSED = 2000;

export interface FoundCause extends Pick<Explanation<JudgedCase>, "diagnosis" | "hypothesis"> {
  violations: Violation[];
  /** The law that is shown failing, on `counterexample`. */
  law: string;
  counterexample: JudgedCase;
  /** Set where the counterexample passes in a fresh process; `earlierCalls` make it fail again. */
  stateful?: { earlierCalls?: Request[] };
}

function evidenceOf(violations: Violation[]): JudgedCase[] {
  const isSmall = (judged: JudgedCase): boolean => cellCount(requestOf(judged)) <= EASILY_DIAGNOSED;
  const lawsShown = new Set(
    violations.filter(({ smallest }) => isSmall(smallest)).map(({ law }) => law),
  );
  const samples = violations.flatMap((violation) =>
    samplesOf(violation).filter((judged) => isSmall(judged) || !lawsShown.has(violation.law)),
  );
  return [...new Set(samples)];
}

/** The explanation that accounts for most of these samples, or else of the same law elsewhere. */
function explanationOf(
  violation: Violation,
  all: Explanation<JudgedCase>[],
): Explanation<JudgedCase> {
  const support = ({ symptoms }: Explanation<JudgedCase>): number => {
    const explained = [...symptoms].filter(([, laws]) => laws.includes(violation.law));
    const own = explained.filter(([judged]) => samplesOf(violation).includes(judged));
    return own.length + explained.length / 1e6;
  };
  return all.reduce((a, b) => (support(b) > support(a) ? b : a));
}

/** Adds to a diagnosis, or gives as one, the condition that the failures are confined to. */
function withScope(
  diagnosis: Diagnosis | null,
  violations: Violation[],
  results: Results,
): Diagnosis | null {
  const laws = new Set(violations.map(({ law }) => law));
  // Inputs of every family count, lest a fault look confined to the shape of one.
  const failing = results.summaries.filter(({ broken }) => broken.some((law) => laws.has(law)));
  const passing = results.summaries.filter(
    ({ broken, held }) => !broken.some((law) => laws.has(law)) && held.some((law) => laws.has(law)),
  );
  const scope = scopeOf(failing, passing);
  if (!scope) return diagnosis;
  if (diagnosis)
    return { ...diagnosis, cause: `${diagnosis.cause} This happens only when ${scope}.` };
  return {
    id: "only-when",
    cause: `It fails only when ${scope}.`,
    remedy: "Look at the code that only this shape, size or option reaches.",
  };
}

/** @param retry absent where there is no subject to ask */
export async function findCauses(
  results: Results,
  laws: readonly Law[],
  retry?: Retry,
): Promise<FoundCause[]> {
  const { violations } = results;
  const explanations = await diagnose(evidenceOf(violations), laws, retry);
  const anyKnown = explanations.some(({ diagnosis }) => diagnosis);

  return explanations.flatMap((explanation) => {
    const own = violations.filter(
      (violation) => explanationOf(violation, explanations) === explanation,
    );
    if (own.length === 0) return [];

    // The law shown is the one that most often comes first among those of this cause.
    const { symptoms, diagnosis, hypothesis } = explanation;
    const leads = [...symptoms.values()].map((each) =>
      each.find((id) => own.some(({ law }) => law === id)),
    );
    const timesFirst = ({ law }: Violation): number => leads.filter((lead) => lead === law).length;
    const { law } = own.reduce((a, b) => (timesFirst(b) > timesFirst(a) ? b : a));
    const counterexamples = [...symptoms]
      .filter(([, each]) => each.includes(law))
      .map(([judged]) => judged);
    const counterexample = counterexamples.reduce(smallerOf);
    return {
      // Beside a known cause, a failure that is confined to some option is most likely its effect.
      diagnosis: diagnosis || !anyKnown ? withScope(diagnosis, own, results) : null,
      hypothesis,
      violations: own,
      law,
      counterexample,
    };
  });
}
