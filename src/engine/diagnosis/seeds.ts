/** Which symptoms are worth drawing hypotheses from. */
import { pathOf } from "../../spec/features.js";
import { isLarge, tierOf } from "../../spec/tier.js";
import { FIT, type Symptom } from "./symptom.js";

const MOST_SEEDS = 14;

export const optionsIn = ({ evidence }: Symptom): string => pathOf(evidence.problem.request);

export const isOrdinary = ({ evidence }: Symptom): boolean =>
  ["everyday", "large"].includes(tierOf(evidence.problem));

/** Few rows, few columns or short numbers have patterns by chance. */
export function richness(symptom: Symptom): number {
  const { n, d, kept, problem } = symptom.evidence;
  const isGeneric = problem.rows.slice(0, 5).some((row) => row.some((x) => String(x).length > 12));
  return [isOrdinary(symptom), isGeneric, n > 4, d > 2, kept > 1].filter(Boolean).length;
}

export const RICH = 5;

export const evenly = <T>(items: T[], most: number): T[] =>
  most >= items.length
    ? items
    : items.filter(
        (_, i) =>
          Math.floor(((i + 1) * most) / items.length) > Math.floor((i * most) / items.length),
      );

/**
 * Batches that truncate leave the bounds so wide that an earlier mistake may go unseen. And scaling
 * blows up any rounding in a constant column, so that the axes then fit many a mistake.
 */
export const isMisleading = ({ evidence: { bounds, problem }, part }: Symptom): boolean =>
  bounds.truncation > 0 || (FIT.includes(part) && problem.scalesConstantColumn);

/** The richest symptom with each set of options, and of each family. */
export function seedsAmong(symptoms: Symptom[]): Symptom[] {
  const clear = symptoms.filter((each) => !isMisleading(each));
  const ordinary = clear.filter(isOrdinary);
  const ranked = (ordinary.length > 0 ? ordinary : clear)
    .map((symptom) => ({
      symptom,
      rank: richness(symptom) - symptom.evidence.n * symptom.evidence.d * 1e-3,
    }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ symptom }) => symptom);
  const firstOfEach = (key: (symptom: Symptom) => string): Symptom[] => {
    const seen = new Set<string>();
    return ranked.filter((each) => seen.size < seen.add(key(each)).size).slice(0, MOST_SEEDS / 2);
  };
  const plainFirst = firstOfEach(optionsIn).sort(
    (a, b) => optionsIn(a).length - optionsIn(b).length,
  );
  const seeds = [...new Set([...plainFirst, ...firstOfEach(({ judged }) => judged.family)])];
  // Trying every hypothesis on a large table is slow, so only the smallest of those gets a turn.
  const isSlow = ({ evidence }: Symptom): boolean => isLarge(evidence.problem.request);
  return [...seeds.filter((each) => !isSlow(each)), ...ranked.filter(isSlow).slice(0, 1)];
}
