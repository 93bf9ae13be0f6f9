/**
 * When a hypothesis counts as shown. On one input almost anything can be a coincidence, so it must
 * also predict like failures of the run, and fresh ones of other shapes.
 */
import { wordsOf, type Hypothesis } from "./hypothesis.js";
import { RICH, richness } from "./seeds.js";
import type { Support } from "./support.js";
import type { Symptom } from "./symptom.js";

export interface Prediction {
  hypothesis: Hypothesis;
  /** The symptoms that first showed it, starting with the one that suggested it. */
  witnesses: Symptom[];
}

/** Unexplained symptoms of one part. */
export interface Samples {
  seed: Symptom;
  /** Of the seed's family, with its options. */
  near: Symptom[];
  /** From all over the run. */
  wide: Symptom[];
  /** Of fresh inputs like the seed. Absent where there is no subject to ask. */
  fresh?: Symptom[];
  /** Another defect is known to reach this part, and may have left these behind. */
  isCrowded: boolean;
}

const FEWEST_WITNESSES = 3;

/** With one stored result, a hypothesis must have no rival, or else a table that leaves no room for chance. */
function standsAlone(hypothesis: Hypothesis, candidates: Hypothesis[], seed: Symptom): boolean {
  const { n, d, kept } = seed.evidence;
  const fixed = candidates.filter(({ pliable }) => !pliable);
  if (hypothesis.pliable) return fixed.length === 0 && kept > 1 && seed.part !== "count";
  return new Set(fixed.map((each) => wordsOf(each, [seed]).id)).size === 1 || (n > 4 && d > 2);
}

/**
 * @param candidates those that predict the seed
 * @param recalled the ids of diagnoses that an earlier run showed on more inputs than this one has
 */
export function bestPrediction(
  candidates: Hypothesis[],
  { seed, near, wide, fresh, isCrowded }: Samples,
  weigh: (hypothesis: Hypothesis, symptom: Symptom) => Support,
  recalled: string[],
): Prediction | undefined {
  const all = [...new Set([seed, ...near, ...wide, ...(fresh ?? [])])];

  function tried(hypothesis: Hypothesis): Prediction | [] {
    const supports = new Map(all.map((each) => [each, weigh(hypothesis, each)]));
    const those = (support: Support, symptoms: Symptom[]): Symptom[] =>
      symptoms.filter((each) => supports.get(each) === support);
    const holdsOn = (symptoms: Symptom[], exceptions: number): boolean =>
      those("refuted", symptoms).length <= exceptions * symptoms.length;
    const witnesses = those("shown", all);
    const prediction = { hypothesis, witnesses };
    if (!fresh) return standsAlone(hypothesis, candidates, seed) ? prediction : [];

    if (![fresh, near].every((each) => holdsOn(each, hypothesis.pliable ? 0.1 : 0.25))) return [];
    if (recalled.includes(wordsOf(hypothesis, witnesses).id)) return prediction;
    // In the plane an axis is a single number, and under `scale` always the same one.
    if (seed.part === "components" && witnesses.every(({ evidence }) => evidence.d <= 2)) return [];
    // What is a constant on tables of one width may be a function of that width.
    if (hypothesis.pliable && new Set(witnesses.map(({ evidence }) => evidence.d)).size < 2)
      return [];
    // Any wrong fit moves a count, and often by just one.
    if (
      seed.part === "count" &&
      !(holdsOn(wide, 0.1) && (!isCrowded || those("shown", fresh).length >= 4))
    )
      return [];
    if (those("shown", fresh).length >= 2) return prediction;

    // Fresh inputs lack what sets this defect off. Then nothing else may be wrong with the part.
    const isAlone = !isCrowded && hypothesis.tellingSpread === undefined && holdsOn(wide, 0.05);
    const isEnough =
      witnesses.length >= FEWEST_WITNESSES || (!hypothesis.pliable && richness(seed) === RICH);
    return isAlone && isEnough ? prediction : [];
  }

  const [best, ...others] = candidates
    .flatMap(tried)
    .sort((a, b) => b.witnesses.length - a.witnesses.length);
  // Two kinds of constant that fit the same replies have not been told apart.
  const isRival = ({ hypothesis, witnesses }: Prediction): boolean =>
    witnesses.length === best.witnesses.length &&
    [best.hypothesis, hypothesis].every(({ tellingSpread }) => tellingSpread !== undefined) &&
    wordsOf(hypothesis, witnesses).id !== wordsOf(best.hypothesis, witnesses).id;
  return others.some(isRival) ? undefined : best;
}
