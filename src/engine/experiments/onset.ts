/** Where a failure starts, in size, scale or offset: found by bisection on fresh tables, and confirmed on others. */
import { count } from "../../core/phrases.js";
import type { Harm } from "../../core/report.js";
import { mostHarmfulFirst } from "../../core/tiers.js";
import { octaveOf, power, powerOfTwo } from "../../math/linalg/portable.js";
import { isCoarse } from "../../spec/bounds.js";
import type { Problem } from "../../spec/problem.js";
import { keptVariances } from "../../spec/tier.js";
import type { Occurrence } from "../diagnosis/occurrence.js";
import type { Experiment } from "./experiment.js";
import { fresh, offsetOf, blueprintOf, spreadsOf, type Blueprint } from "./fresh.js";
import type { Probe } from "./needs.js";

export interface Onset {
  along: "size" | "spread" | "offset";
  /** Such as "from 501 rows". Undefined if one of these failures lies before it. */
  words(failures: Problem[]): string | undefined;
  /** The least harm done just past it. */
  harm: Harm;
}

type Outcome = Awaited<ReturnType<Probe>>;

/** The failing end of an interval, once it has been halved until `between` gives no point. */
async function bisect(
  [passing, failing]: [number, number],
  between: (a: number, b: number) => number | undefined,
  outcomeAt: (x: number) => Promise<Outcome>,
): Promise<number | undefined> {
  for (let x = between(passing, failing); x !== undefined; x = between(passing, failing)) {
    const outcome = await outcomeAt(x);
    if (outcome === undefined) return undefined;
    if (outcome) failing = x;
    else passing = x;
  }
  return failing;
}

const wholeBetween = (a: number, b: number): number | undefined =>
  Math.abs(a - b) > 1 ? Math.floor((a + b) / 2) : undefined;

const SIZES = { n: "row", d: "column", newRows: "new row", k: "component" } as const;
type Size = keyof typeof SIZES;

/** Most defects need a few rows and columns just to show. */
const FEW = 6;

const sizeOf = ({ n, d, k, request }: Problem, size: Size): number =>
  ({ n, d, k, newRows: request.newData.length })[size];

/** An axis past the rank would be a trait of its own. */
function resized(blueprint: Blueprint, size: Size, value: number): Blueprint {
  const changed: Blueprint = { ...blueprint, [size]: value };
  return { ...changed, k: Math.max(1, Math.min(changed.k, changed.d, changed.n - 1)) };
}

/** A step of scale is a quarter of an octave. */
const STEPS = 4;
const ofSteps = (steps: number): number =>
  powerOfTwo(Math.floor(steps / STEPS)) *
  power(2, (steps - STEPS * Math.floor(steps / STEPS)) / STEPS);

/** Rounding blurs an onset in scale, so it is confirmed at this factor to either side. */
const MARGIN = 4;

const oneDigit = (x: number): string => {
  const short = Number(x.toPrecision(1));
  return short >= 0.001 && short < 1e4 ? String(short) : short.toExponential().replace("+", "");
};

export class OnsetSearch {
  #seed = 0;

  constructor(
    private readonly probe: Probe,
    private readonly experiment: Experiment,
  ) {}

  #outcome(blueprint: Blueprint, seed: number = 0): Promise<Outcome> {
    return this.probe(fresh(blueprint, seed, this.experiment.subject));
  }

  /** The least harm on new tables of the failing kinds, if those all fail and the others all pass. */
  async #confirmed(failing: Blueprint[], passing: Blueprint[]): Promise<Harm | undefined> {
    const failures: Occurrence[] = [];
    for (const blueprint of failing) {
      const outcome = await this.#outcome(blueprint, ++this.#seed);
      if (!outcome) return undefined;
      failures.push(outcome);
    }
    for (const blueprint of passing)
      if ((await this.#outcome(blueprint, ++this.#seed)) !== false) return undefined;
    return failures.sort(mostHarmfulFirst).at(-1)?.harm;
  }

  /** Doubles a size from next to nothing until the failure appears; else the blueprint's own size. */
  async #doubling(
    blueprint: Blueprint,
    size: Size,
    isFailure: (outcome: Outcome) => unknown,
  ): Promise<[number, number]> {
    let passing = 0;
    for (let x = size === "n" ? 4 : 2; x < blueprint[size]; passing = x, x *= 2) {
      if (isFailure(await this.#outcome(resized(blueprint, size, x)))) return [passing, x];
    }
    return [passing, blueprint[size]];
  }

  async inSize({ problem, harm }: Occurrence): Promise<Onset | undefined> {
    let blueprint = blueprintOf(problem);
    const sizes = (Object.keys(SIZES) as Size[]).sort((a, b) => blueprint[a] - blueprint[b]);
    if (sizes.every((each) => blueprint[each] <= FEW) || !(await this.#outcome(blueprint)))
      return undefined;

    // Every size is made small as far as the harm stays. The one that is left largest is measured.
    for (const size of sizes) {
      const [, least] = await this.#doubling(
        blueprint,
        size,
        (outcome) => outcome && outcome.harm === harm,
      );
      blueprint = resized(blueprint, size, least);
    }
    const size = sizes.reduce((a, b) => (blueprint[b] > blueprint[a] ? b : a));
    const at = (value: number, base = blueprint): Blueprint => resized(base, size, value);
    const interval = await this.#doubling(blueprint, size, Boolean);
    const start = (await bisect(interval, wholeBetween, (x) => this.#outcome(at(x)))) ?? 0;
    if (start <= FEW) return undefined;

    const further = [start, start, start + 1, start + 2 + (start >> 3)];
    const before = [start - 1, start - 1, start - 2, start - 2 - (start >> 3)];
    const seen = await this.#confirmed(
      further.map((x) => at(x)),
      before.map((x) => at(x)),
    );
    if (!seen) return undefined;

    // It may start elsewhere in a table of another width, or length.
    const other = size === "d" ? "n" : "d";
    const wider = resized(blueprint, other, blueprint[other] + 3);
    const holdsWider = await this.#confirmed([at(start, wider)], [at(start - 1, wider)]);
    // Many libraries go by the longer side, whichever that is.
    const turned = (x: number): Blueprint =>
      resized({ ...blueprint, [size]: blueprint[other] }, other, x);
    const failsTurned = (size === "n" || size === "d") && (await this.#outcome(turned(start)));
    const isEither =
      failsTurned &&
      2 * blueprint[other] < start &&
      (await this.#outcome(turned(start - 1))) === false;

    const from = `from ${count(start, SIZES[size])}`;
    function words(failures: Problem[]): string | undefined {
      if (holdsWider && isEither && failures.every(({ n, d }) => Math.max(n, d) >= start)) {
        return `from ${count(start, "row")} or columns`;
      }
      const earlier = failures.filter((each) => sizeOf(each, size) < start);
      if (holdsWider && !failsTurned && earlier.length === 0) return from;
      const isRefuted = earlier.some((each) => sizeOf(each, other) <= blueprint[other]);
      return isRefuted ? undefined : `${from}, with ${count(blueprint[other], SIZES[other])}`;
    }
    return { along: "size", words, harm: seen };
  }

  /** Bisects between the failing value of a scale and the first of some others that passes. */
  async #inScale(
    blueprint: Blueprint,
    along: "spread" | "offset",
    others: number[],
  ): Promise<{ start: number; isAbove: boolean; harm: Harm } | undefined> {
    const at = (value: number): Blueprint => ({ ...blueprint, [along]: value });
    for (const other of others) {
      if ((await this.#outcome(at(other))) !== false) continue;
      const ends = [other, blueprint[along]].map((x) => STEPS * octaveOf(x)) as [number, number];
      const steps = await bisect(ends, wholeBetween, (x) => this.#outcome(at(ofSteps(x))));
      if (steps === undefined) return undefined;

      const [start, isAbove] = [Number(ofSteps(steps).toPrecision(1)), blueprint[along] > other];
      const side = (factor: number): Blueprint[] =>
        [factor, factor, factor, factor * factor * factor].map((each) => at(start * each));
      const past = isAbove ? MARGIN : 1 / MARGIN;
      const harm = await this.#confirmed(side(past), side(1 / past));
      return harm && { start, isAbove, harm };
    }
    return undefined;
  }

  async inScale({ problem }: Occurrence): Promise<Onset | undefined> {
    const own = blueprintOf(problem);
    // With a few more figures, the roundings seldom all come out small by chance.
    const roomy = { ...own, n: Math.max(own.n, 9), d: Math.max(own.d, 3), k: Math.max(own.k, 2) };
    const blueprint = (await this.#outcome(roomy)) ? roomy : (await this.#outcome(own)) && own;
    if (!blueprint) return undefined;
    const blur = MARGIN * MARGIN;

    const moved = blueprint.offset > 10 && (await this.#inScale(blueprint, "offset", [2]));
    if (moved) {
      const { start, harm } = moved;
      const words = (failures: Problem[]): string | undefined =>
        failures.every((each) => blur * offsetOf(each) >= start)
          ? `from a mean of ${oneDigit(start)} times the spread`
          : undefined;
      return { along: "offset", words, harm };
    }

    const reach = powerOfTwo(isCoarse(problem.setting.precision) ? 14 : 30);
    const scaled = await this.#inScale(blueprint, "spread", [1, reach, 1 / reach]);
    if (!scaled) return undefined;
    const { start, isAbove, harm } = scaled;
    const isPast = (each: Problem): boolean =>
      isAbove
        ? blur * spreadsOf(each).most >= start
        : Math.min(spreadsOf(each).least, ...keptVariances(each).slice(-1).map(Math.sqrt)) <=
          blur * start;
    const words = (failures: Problem[]): string | undefined =>
      failures.every(isPast)
        ? `${isAbove ? "above" : "below"} a spread of ${oneDigit(start)}`
        : undefined;
    return { along: "spread", words, harm };
  }
}
