/** The hypotheses that a subject's wrong figures bear out, and which of them accounts for each symptom. */
import type { Experiment } from "../experiments/experiment.js";
import { variationsOf } from "../experiments/fresh.js";
import { hypothesesFor } from "./hypotheses/index.js";
import type { Hypothesis } from "./hypothesis.js";
import { evenly, isMisleading, isOrdinary, pathOf, seedsAmong } from "./seeds.js";
import { standing } from "./standing.js";
import { after, attempt, type Support } from "./support.js";
import { byPart, sourcesOf, symptomsOf, type Part, type Symptom } from "./symptom.js";
import { bestPrediction, type Prediction } from "./trial.js";

/** How many symptoms of the seed's family a hypothesis is tried on, and how many of the whole run. */
const [NEAR, WIDE] = [10, 40];

const reaches = ({ witnesses: [first] }: Prediction, part: Part): boolean =>
  [part, ...sourcesOf(part)].includes(first.part);

const isInQuestion = (symptom: Symptom): boolean => ["own", "doubtful"].includes(standing(symptom));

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
    const alone = attempt(() => hypothesis.weigh(symptom), "refuted");
    if (alone !== "refuted") return alone;
    const isShownAfter = (known: Prediction): boolean => {
      const { changes } = known.hypothesis;
      if (!changes || known.hypothesis === hypothesis || !reaches(known, symptom.part))
        return false;
      const later = after(changes, symptom);
      return later !== undefined && attempt(() => hypothesis.weigh(later) === "shown", false);
    };
    return this.#accepted.some(isShownAfter) ? "shown" : "refuted";
  }

  /** The accepted hypothesis that accounts for a symptom, if any does. */
  of(symptom: Symptom): Prediction | undefined {
    const { tried = 0, by } = this.#explained.get(symptom) ?? {};
    if (by || tried === this.#accepted.length || standing(symptom) === "follows") return by;
    // An odd input can suggest nothing, but it can show a mistake that is known to begin in this part.
    const untried = this.#accepted
      .slice(tried)
      .filter(({ witnesses }) => isInQuestion(symptom) || witnesses[0].part === symptom.part);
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

  /**
   * Accepts every hypothesis that the symptoms bear out, starting from the earliest part.
   * @param suggestive those of them that hypotheses are drawn from
   */
  async seekAmong(symptoms: Symptom[], suggestive: Symptom[] = symptoms): Promise<void> {
    for (const part of [...new Set(suggestive.map((each) => each.part))].sort(byPart)) {
      for (const rank of ["own", "doubtful"]) {
        const open = (some: Symptom[]): Symptom[] =>
          some.filter((each) => each.part === part && standing(each) === rank && this.isOpen(each));
        while (await this.#acceptOneOf(open(suggestive), open(symptoms)));
      }
    }
  }

  async #acceptOneOf(suggestive: Symptom[], open: Symptom[]): Promise<boolean> {
    for (const seed of seedsAmong(suggestive)) {
      const prediction = await this.#bestFor(seed, suggestive, open);
      if (!prediction) continue;
      this.#accepted.push(prediction);
      return true;
    }
    return false;
  }

  /** The open symptoms, in the seed's part, of fresh inputs like it. */
  async #freshLike(seed: Symptom, spread?: number): Promise<Symptom[]> {
    const [{ evidence, part }, { experiment }] = [seed, this];
    const found: Symptom[] = [];
    for (const input of experiment
      ? variationsOf(evidence.problem, experiment.subject, spread)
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

  async #bestFor(
    seed: Symptom,
    suggestive: Symptom[],
    open: Symptom[],
  ): Promise<Prediction | undefined> {
    const weigh = (hypothesis: Hypothesis, symptom: Symptom): Support =>
      this.#weigh(hypothesis, symptom);
    const candidates = hypothesesFor(seed).filter((each) => weigh(each, seed) === "shown");
    if (candidates.length === 0) return undefined;

    const isFair = (each: Symptom): boolean =>
      !isMisleading(each) && isOrdinary(each) === isOrdinary(seed);
    const isNear = ({ judged, evidence }: Symptom): boolean =>
      judged.family === seed.judged.family &&
      pathOf(evidence.problem) === pathOf(seed.evidence.problem);
    const spread = candidates.find(({ tellingSpread }) => tellingSpread)?.tellingSpread;
    const samples = {
      seed,
      near: evenly(suggestive.filter(isFair).filter(isNear), NEAR),
      wide: evenly(open.filter(isFair), WIDE),
      fresh: this.experiment && (await this.#freshLike(seed, spread)),
      isCrowded:
        seed.upstream.length > 0 || this.#accepted.some((each) => reaches(each, seed.part)),
    };
    return bestPrediction(candidates, samples, weigh, this.recalled);
  }
}
