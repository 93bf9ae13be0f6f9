/** From a ledger's many failures to a few causes, each with the failure that shows it best. */
import type { Request } from "../../core/contract.js";
import { diagnose, type Explanation } from "../diagnosis/diagnose.js";
import type { Retry } from "../diagnosis/hypothesis.js";
import { scopeOf } from "../diagnosis/scope.js";
import type { Law } from "../../spec/law.js";
import type { Diagnosis } from "../../core/report.js";
import { cellCount } from "../run/cells.js";
import { requestOf, samplesOf, smallerOf, type Breach, type Ledger, type Trial } from "./ledger.js";

/** Testing every hypothesis on a larger table is slow, so it is done only for want of small ones. */
const EASILY_DIAGNOSED = 2000;

export interface FoundCause extends Pick<Explanation<Trial>, "diagnosis" | "hypothesis"> {
  breaches: Breach[];
  /** The law that is shown failing, on `witness`. */
  law: string;
  witness: Trial;
  /** Set where the witness passes in a fresh process; `earlierCalls` make it fail again. */
  stateful?: { earlierCalls?: Request[] };
}

function evidenceOf(breaches: Breach[]): Trial[] {
  const isSmall = (trial: Trial): boolean => cellCount(requestOf(trial)) <= EASILY_DIAGNOSED;
  const lawsShown = new Set(
    breaches.filter(({ smallest }) => isSmall(smallest)).map(({ law }) => law),
  );
  const samples = breaches.flatMap((breach) =>
    samplesOf(breach).filter((trial) => isSmall(trial) || !lawsShown.has(breach.law)),
  );
  return [...new Set(samples)];
}

/** The explanation that accounts for most of these samples, or else of the same law elsewhere. */
function explanationOf(breach: Breach, all: Explanation<Trial>[]): Explanation<Trial> {
  const support = ({ symptoms }: Explanation<Trial>): number => {
    const explained = [...symptoms].filter(([, laws]) => laws.includes(breach.law));
    const own = explained.filter(([trial]) => samplesOf(breach).includes(trial));
    return own.length + explained.length / 1e6;
  };
  return all.reduce((a, b) => (support(b) > support(a) ? b : a));
}

/** Adds to a diagnosis, or gives as one, the condition that the failures are confined to. */
function withScope(
  diagnosis: Diagnosis | null,
  breaches: Breach[],
  ledger: Ledger,
): Diagnosis | null {
  const laws = new Set(breaches.map(({ law }) => law));
  // Inputs of every family count, lest a fault look confined to the shape of one.
  const failing = ledger.outlines.filter(({ broken }) => broken.some((law) => laws.has(law)));
  const passing = ledger.outlines.filter(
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
  ledger: Ledger,
  laws: readonly Law[],
  retry?: Retry,
): Promise<FoundCause[]> {
  const { breaches } = ledger;
  const explanations = await diagnose(evidenceOf(breaches), laws, retry);
  const anyKnown = explanations.some(({ diagnosis }) => diagnosis);

  return explanations.flatMap((explanation) => {
    const own = breaches.filter((breach) => explanationOf(breach, explanations) === explanation);
    if (own.length === 0) return [];

    // The law shown is the one that most often comes first among those of this cause.
    const { symptoms, diagnosis, hypothesis } = explanation;
    const leads = [...symptoms.values()].map((each) =>
      each.find((id) => own.some(({ law }) => law === id)),
    );
    const timesFirst = ({ law }: Breach): number => leads.filter((lead) => lead === law).length;
    const { law } = own.reduce((a, b) => (timesFirst(b) > timesFirst(a) ? b : a));
    const witnesses = [...symptoms]
      .filter(([, each]) => each.includes(law))
      .map(([trial]) => trial);
    const witness = witnesses.reduce(smallerOf);
    return {
      // Beside a known cause, a failure that is confined to some option is most likely its effect.
      diagnosis: diagnosis || !anyKnown ? withScope(diagnosis, own, ledger) : null,
      hypothesis,
      breaches: own,
      law,
      witness,
    };
  });
}
