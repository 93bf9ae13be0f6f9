/**
 * Finds the hypotheses that predict a subject's wrong figures. On one input almost anything can be a
 * coincidence, so each must also hold on like inputs of the run, and on fresh ones of other shapes.
 */
import { featuresIn } from "../../spec/features.js";
import { tierOf } from "../../spec/tier.js";
import { variationsOf } from "../experiments/fresh.js";
import type { Experiment } from "../experiments/experiment.js";
import { hypothesesFor } from "./hypotheses/index.js";
import { wordsOf, type Hypothesis } from "./hypothesis.js";
import { standing } from "./standing.js";
import { after, type Support } from "./support.js";
import { byPart, FIT, sourcesOf, symptomsOf, type Part, type Symptom } from "./symptom.js";

/** How many symptoms of one part hypotheses are drawn from, and how many others each is tried on. */
const [MOST_SEEDS, MOST_PEERS] = [14, 10];

const FEWEST_WITNESSES = 3;

export interface Prediction {
  hypothesis: Hypothesis;
  /** The symptoms that first showed it. */
  witnesses: Symptom[];
}

const reaches = ({ witnesses: [first] }: Prediction, part: Part): boolean =>
  [part, ...sourcesOf(part)].includes(first.part);

const isInQuestion = (symptom: Symptom): boolean => ["own", "doubtful"].includes(standing(symptom));

const optionsIn = ({ evidence }: Symptom): string =>
  [...featuresIn(evidence.options), evidence.options.kernel?.type].join();

export const isOrdinary = ({ evidence }: Symptom): boolean =>
  ["everyday", "large"].includes(tierOf(evidence.problem));

/** Few rows, few columns or short numbers have patterns by chance. */
function richness(symptom: Symptom): number {
  const { n, d, kept, problem } = symptom.evidence;
  const isGeneric = problem.rows.slice(0, 5).some((row) => row.some((x) => String(x).length > 12));
  return [isOrdinary(symptom), isGeneric, n > 4, d > 2, kept > 1].filter(Boolean).length;
}

const RICH = 5;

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
function seedsAmong(symptoms: Symptom[]): Symptom[] {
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
  const isLarge = ({ evidence: { n, d } }: Symptom): boolean => n * d > 2000;
  return [...seeds.filter((each) => !isLarge(each)), ...ranked.filter(isLarge).slice(0, 1)];
}

export class Predictions {
  readonly #accepted: Prediction[] = [];
  readonly #explained = new WeakMap<
    Symptom,
    { tried: number; by?: Prediction; isShown: boolean }
  >();

  /**
   * @param experiment absent where there is only a stored result, and no subject to ask
   * @param recalled the ids of diagnoses that an earlier run showed on more inputs than this one has
   */
  constructor(
    private readonly experiment?: Experiment,
    private readonly recalled: string[] = [],
  ) {}

  /** A hypothesis alone, or on top of a mistake that is known. */
  #weigh(hypothesis: Hypothesis, symptom: Symptom): Support {
    const alone = hypothesis.weigh(symptom);
    if (alone !== "refuted") return alone;
    const isShownAfter = (known: Prediction): boolean => {
      const { changes } = known.hypothesis;
      if (!changes || known.hypothesis === hypothesis || !reaches(known, symptom.part))
        return false;
      const later = after(changes, symptom);
      return later !== undefined && hypothesis.weigh(later) === "shown";
    };
    return this.#accepted.some(isShownAfter) ? "shown" : "refuted";
  }

  /** The accepted hypothesis that accounts for a symptom, if any does. */
  of(symptom: Symptom): Prediction | undefined {
    const { tried = 0, by } = this.#explained.get(symptom) ?? {};
    if (by || tried === this.#accepted.length || !isInQuestion(symptom)) return by;
    const untried = this.#accepted.slice(tried);
    const supports = untried.map(({ hypothesis }) => this.#weigh(hypothesis, symptom));
    // One that merely fits must be known to reach this part, or be at work earlier in this reply.
    const isExpected = (each: Prediction): boolean =>
      standing(symptom) === "own"
        ? each.hypothesis.changes
          ? reaches(each, symptom.part)
          : each.witnesses.some(({ part }) => part === symptom.part)
        : symptom.upstream.some((source) => this.of(source) === each);
    const found =
      untried[supports.indexOf("shown")] ??
      untried.find((each, i) => supports[i] === "possible" && isExpected(each));
    this.#explained.set(symptom, {
      tried: this.#accepted.length,
      by: found,
      isShown: supports.includes("shown"),
    });
    return found;
  }

  /** Whether the symptom bears its hypothesis out, and does not merely fit it. */
  shows(symptom: Symptom): boolean {
    return Boolean(this.of(symptom) && this.#explained.get(symptom)?.isShown);
  }

  get count(): number {
    return this.#accepted.length;
  }

  isOpen(symptom: Symptom): boolean {
    return isInQuestion(symptom) && !this.of(symptom);
  }

  /** Accepts every hypothesis that these symptoms bear out, starting from the earliest part. */
  async seekAmong(symptoms: Symptom[]): Promise<void> {
    for (const part of [...new Set(symptoms.map((each) => each.part))].sort(byPart)) {
      for (const rank of ["own", "doubtful"]) {
        const alike = symptoms.filter((each) => each.part === part && standing(each) === rank);
        while (await this.#acceptOneOf(alike.filter((each) => this.isOpen(each))));
      }
    }
  }

  async #acceptOneOf(open: Symptom[]): Promise<boolean> {
    for (const seed of seedsAmong(open)) {
      const prediction = await this.#bestFor(seed, open);
      if (!prediction) continue;
      this.#accepted.push(prediction);
      return true;
    }
    return false;
  }

  /** The open symptoms, in the seed's part, of fresh inputs like it. */
  async #freshLike(seed: Symptom, rescaling?: number): Promise<Symptom[]> {
    const [{ evidence, part }, { experiment }] = [seed, this];
    const found: Symptom[] = [];
    for (const input of experiment
      ? variationsOf(evidence.problem, experiment.subject, rescaling)
      : []) {
      const judged = await experiment?.run(input);
      if (!judged) continue;
      const symptom = symptomsOf(judged).find((each) => each.part === part);
      if (symptom && this.isOpen(symptom)) found.push(symptom);
      // A count that is wrong for any reason is often wrong by one, so the right counts are evidence too.
      if (!symptom && part === "count")
        found.push({ ...seed, judged, evidence: judged.evidence, upstream: [] });
    }
    return found;
  }

  async #bestFor(seed: Symptom, open: Symptom[]): Promise<Prediction | undefined> {
    const candidates = hypothesesFor(seed).filter((each) => this.#weigh(each, seed) === "shown");
    if (candidates.length === 0) return undefined;

    const alike = open.filter(
      (each) =>
        each !== seed &&
        optionsIn(each) === optionsIn(seed) &&
        isOrdinary(each) === isOrdinary(seed),
    );
    const [near, anywhere] = [
      alike.filter(({ judged }) => judged.family === seed.judged.family),
      alike,
    ].map((each) => evenly(each, MOST_PEERS));
    const fresh = await this.#freshLike(
      seed,
      candidates.find(({ rescaling }) => rescaling)?.rescaling,
    );
    const others = evenly(open, candidates.length > 1 ? 4 * MOST_PEERS : MOST_PEERS);

    const trials = candidates.flatMap((hypothesis) => {
      const supports = new Map(
        [...new Set([...near, ...anywhere, ...fresh, ...others])].map((each) => [
          each,
          this.#weigh(hypothesis, each),
        ]),
      );
      const count = (symptoms: Symptom[], support: string): number =>
        symptoms.filter((each) => supports.get(each) === support).length;
      const holdsOn = (symptoms: Symptom[]): boolean =>
        count(symptoms, "refuted") <= symptoms.length / (hypothesis.pliable ? 10 : 4);
      const witnesses = [
        ...new Set([
          seed,
          ...[...supports].filter(([, support]) => support === "shown").map(([each]) => each),
        ]),
      ];

      // One that fits only some of the like failures must predict fresh ones, or it is their coincidence.
      const isRefuted =
        !holdsOn(fresh) || !holdsOn(near) || (!holdsOn(anywhere) && count(fresh, "shown") < 2);
      // So must one with a constant in it, and one that may be picking up what another defect leaves.
      const isSuspect =
        hypothesis.rescaling !== undefined ||
        seed.upstream.length > 0 ||
        this.#accepted.some((each) => reaches(each, seed.part));
      const isChance = isSuspect && this.experiment !== undefined && count(fresh, "shown") < 2;
      // In the plane an axis is a single number, and under `scale` always the same one.
      const isThin =
        seed.part === "components" &&
        this.experiment !== undefined &&
        witnesses.every(({ evidence }) => evidence.d <= 2);
      const isRecalled = this.recalled.includes(wordsOf(hypothesis, witnesses).id);
      const isEnough =
        witnesses.length >= FEWEST_WITNESSES ||
        (!hypothesis.pliable && richness(seed) === RICH) ||
        (!this.experiment && this.#standsAlone(hypothesis, candidates, seed));
      return isRefuted || ((isChance || isThin || !isEnough) && !isRecalled)
        ? []
        : [{ hypothesis, witnesses }];
    });
    return trials.reduce<Prediction | undefined>(
      (a, b) => (a && a.witnesses.length >= b.witnesses.length ? a : b),
      undefined,
    );
  }

  /** With one stored result and no subject to ask, a hypothesis must have no rival. */
  #standsAlone(hypothesis: Hypothesis, candidates: Hypothesis[], seed: Symptom): boolean {
    const { n, d, kept } = seed.evidence;
    const fixed = candidates.filter(({ pliable }) => !pliable);
    if (hypothesis.pliable)
      return fixed.length === 0 && candidates.length > 0 && kept > 1 && seed.part !== "count";
    const ids = new Set(fixed.map((each) => wordsOf(each, [seed]).id));
    return ids.size === 1 || (n > 4 && d > 2);
  }
}
