/** The hypotheses that a subject's wrong figures bear out, and which of them accounts for each symptom. */
import type { Experiment } from "../experiments/experiment.js";
import { variationsOf } from "../experiments/fresh.js";
import { hypothesesFor } from "./hypotheses/index.js";
import type { Hypothesis } from "./hypothesis.js";
import { evenly, isMisleading, isOrdinary, optionsIn, seedsAmong } from "./seeds.js";
import { standing } from "./standing.js";
import { attempt, leftAfter, type Support } from "./support.js";
import { byPart, reaches, symptomsOf, type Symptom } from "./symptom.js";
import { bestPrediction, type Prediction } from "./trial.js";

/** How many symptoms of the seed's family a hypothesis is tried on, and how many of the whole run. */
const [NEAR, WIDE] = [10, 40];

const canReach = ({ witnesses: [first] }: Prediction, { part }: Symptom): boolean =>
  reaches(first.part, part);

const isInQuestion = (symptom: Symptom): boolean => ["own", "doubtful"].includes(standing(symptom));

/** How well a hypothesis accounts for a symptom. The best is in the part where it was first shown. */
const [FITS, SHOWN, SHOWN_WHERE_KNOWN] = [1, 2, 3];

interface Account {
  /** How many of the accepted hypotheses have been weighed. */
  tried: number;
  by?: Prediction;
  rank: number;
}

export class Predictions {
  readonly #accepted: Prediction[] = [];
  readonly #accounts = new WeakMap<Symptom, Account>();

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
      if (!changes || known.hypothesis === hypothesis || !canReach(known, symptom)) return false;
      const later = leftAfter(changes, symptom);
      return later !== undefined && attempt(() => hypothesis.weigh(later) === "shown", false);
    };
    return this.#accepted.some(isShownAfter) ? "shown" : "refuted";
  }

  /** A hypothesis that merely fits must be known to reach this part, or be at work earlier in this reply. */
  #isExpected(prediction: Prediction, symptom: Symptom): boolean {
    if (standing(symptom) !== "own")
      return symptom.upstream.some((source) => this.of(source) === prediction);
    if (prediction.hypothesis.changes) return canReach(prediction, symptom);
    return prediction.witnesses.some(({ part }) => part === symptom.part);
  }

  /** Takes in the hypotheses that have been accepted since the symptom was last looked at. */
  #accountOf(symptom: Symptom): Account {
    const account = this.#accounts.get(symptom) ?? { tried: 0, rank: 0 };
    this.#accounts.set(symptom, account);
    for (const each of this.#accepted.slice(account.tried)) {
      const rank = account.rank < SHOWN_WHERE_KNOWN ? this.#rankOf(each, symptom) : 0;
      if (rank > account.rank) Object.assign(account, { by: each, rank });
    }
    account.tried = this.#accepted.length;
    return account;
  }

  #rankOf(prediction: Prediction, symptom: Symptom): number {
    const beginsHere = prediction.witnesses[0].part === symptom.part;
    // An odd input can suggest nothing, but it can show a mistake that is known to begin in this part.
    if (standing(symptom) === "follows" || !(isInQuestion(symptom) || beginsHere)) return 0;
    const support = this.#weigh(prediction.hypothesis, symptom);
    if (support === "shown") return beginsHere ? SHOWN_WHERE_KNOWN : SHOWN;
    return support === "possible" && this.#isExpected(prediction, symptom) ? FITS : 0;
  }

  /** The accepted hypothesis that accounts for a symptom, if any does. */
  of(symptom: Symptom): Prediction | undefined {
    return this.#accountOf(symptom).by;
  }

  /** Whether the symptom bears its hypothesis out, and does not merely fit it. */
  shows(symptom: Symptom): boolean {
    return this.#accountOf(symptom).rank >= SHOWN;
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
    const isNear = (each: Symptom): boolean =>
      each.judged.family === seed.judged.family && optionsIn(each) === optionsIn(seed);
    const spread = candidates.find(({ tellingSpread }) => tellingSpread)?.tellingSpread;
    const samples = {
      seed,
      near: evenly(suggestive.filter(isFair).filter(isNear), NEAR),
      wide: evenly(open.filter(isFair), WIDE),
      fresh: this.experiment && (await this.#freshLike(seed, spread)),
      isCrowded: seed.upstream.length > 0 || this.#accepted.some((each) => canReach(each, seed)),
    };
    return bestPrediction(candidates, samples, weigh, this.recalled);
  }
}
