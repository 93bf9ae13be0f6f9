/** Which inputs a run judges, and in what order. Each depends on the seed and its own place alone. */
import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";
import type { Declared } from "../../core/contract.js";
import type { OptionName } from "../../core/features.js";
import type { Problem } from "../../spec/problem.js";
import { seededRandom } from "../../math/linalg/random.js";
import { AMOUNTS, cross, drawOf, featureSets, type Draw, type Memory } from "./crossing.js";
import { constraintsOf, type Family } from "../../spec/family.js";

/** Draws from a family before its place goes to the next one. */
const ATTEMPTS = 4;

/** Every so many inputs, one is followed by other data of its shape, to expose stale state. */
const ECHO_EVERY = 8;

export interface Case {
  family: Family;
  problem: Problem;
}

/** The index-th input of a family, and perhaps its echo. */
export interface Visit {
  family: Family;
  index: number;
  cases: 1 | 2;
}

/** Shares `runs` out in proportion to the families' sizes, after giving each family one. */
function quotas(families: readonly Family[], runs: number): number[] {
  const total = families.reduce((sum, { cases }) => sum + cases, 0);
  if (runs === total) return families.map(({ cases }) => cases);
  const spare = Math.max(0, runs - families.length);
  let before = 0;
  return families.map(({ cases }, i) => {
    const from = Math.floor((spare * before) / total);
    before += cases;
    return Number(i < runs) + Math.floor((spare * before) / total) - from;
  });
}

/** The families interleaved, so that every part of a run has some of each; then each of the large. */
export function visits(families: readonly Family[], runs?: number): Visit[] {
  const counts = quotas(families, runs ?? families.reduce((sum, { cases }) => sum + cases, 0));
  const placed = families.flatMap((family, f) => {
    const own: { visit: Visit; place: number }[] = [];
    for (let done = 0; done < counts[f]; done += own[own.length - 1].visit.cases) {
      const index = own.length;
      const echoes = !family.large && index % ECHO_EVERY === 1 && done + 2 <= counts[f];
      const place = done / counts[f] + (family.large ? 1 + f : 0);
      own.push({ visit: { family, index, cases: echoes ? 2 : 1 }, place });
    }
    return own;
  });
  return placed.sort((a, b) => a.place - b.place).map(({ visit }) => visit);
}

/** One seed from several, so that neighbouring places get unrelated streams. */
const mixed = (...parts: number[]): number =>
  parts.reduce((seed, part) => Math.floor(seededRandom(seed ^ part)() * 0x1_0000_0000), 0);

const echoOf = (draw: Draw): Draw => ({
  ...draw,
  table: draw.table.map((row) => row.map((_, j) => 2 * row[(j + 1) % row.length])).reverse(),
});

/** Draws the inputs for one subject. */
export class Sampler {
  readonly #variants = new Map<Family, ReturnType<Family["variants"]>>();
  readonly #features: Arbitrary<OptionName[]>;

  constructor(
    readonly subject: Declared,
    readonly seed: number,
    private readonly memory?: Memory,
  ) {
    this.#features = featureSets(subject);
  }

  /** Takes the variants in turn, and then the amounts of k. A variant's first input has no options. */
  draw(family: Family, index: number, attempt: number): Draw | undefined {
    const variants = this.#variants.get(family) ?? family.variants(constraintsOf(this.subject));
    this.#variants.set(family, variants);
    if (variants.length === 0) return undefined;
    if (family.once && (index >= variants.length || attempt > 0)) return undefined;

    const round = Math.floor(index / variants.length);
    const letters = Array.from(family.id, (letter) => letter.charCodeAt(0));
    const [[drawn, features, seed]] = fc.sample(
      fc.tuple(variants[index % variants.length], this.#features, fc.integer()),
      { seed: mixed(this.seed, ...letters, index, attempt), numRuns: 1, unbiased: true },
    );
    const bare = round === 0 && !this.subject.kernelOnly;
    const amount = AMOUNTS[round % AMOUNTS.length];
    const draw = drawOf(drawn, { amount, features: bare ? [] : features, seed }, this.subject);
    return (family.hasShape?.(draw.table.length, draw.table[0].length) ?? true) ? draw : undefined;
  }

  /** Where the subject's limits leave a family nothing, the next of `families` stands in. */
  casesOf({ family: own, index, cases }: Visit, families: readonly Family[]): Case[] {
    const at = families.indexOf(own);
    const others = [...families.slice(at + 1), ...families.slice(0, at)];
    for (const [turn, family] of [own, ...others.filter(({ large }) => !large)].entries()) {
      for (let attempt = turn * ATTEMPTS; attempt < (turn + 1) * ATTEMPTS; attempt++) {
        const draw = this.draw(family, index, attempt);
        const problem = draw && cross(draw, this.subject, this.memory);
        if (!draw || !problem) continue;
        const echo = cases === 2 ? cross(echoOf(draw), this.subject, this.memory) : undefined;
        return (echo ? [problem, echo] : [problem]).map((each) => ({ family, problem: each }));
      }
    }
    return [];
  }
}
