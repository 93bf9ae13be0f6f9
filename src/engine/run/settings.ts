/** The options of a check, validated. */
import type { Baseline } from "../../core/baseline.js";
import type { Request } from "../../core/contract.js";
import { InputError } from "../../core/errors.js";
import type { Judgement } from "../../spec/judge.js";
import type { Law } from "../../spec/law.js";
import { demandOptions } from "../../core/options.js";
import type { Family } from "../../spec/family.js";

const DEFAULT_SEED = 1;
const DEFAULT_TIMEOUT = 10;
const MOST_RUNS = 1_000_000;
const MOST_SECONDS = 86_400;

const OPTIONS =
  "seed runs laws families timeout shard replay baseline signal onProgress onFailure".split(" ");

export interface Progress {
  stage: "judging" | "shrinking";
  done: number;
  total: number;
  failed: number;
}

export interface Replay {
  request: Request;
  family?: string;
  earlierCalls?: Request[];
}

export interface CheckOptions {
  seed?: number;
  /** How many inputs to judge in all. By default each family's own count. */
  runs?: number;
  /** Only these laws: ids, or laws of one's own. */
  laws?: readonly (string | Law)[];
  /** Only these families: ids, or families of one's own. */
  families?: readonly (string | Family)[];
  /** Seconds for one request. A subject that has to warm up gets up to six times as long. */
  timeout?: number;
  /** Only one of `count` parts of the inputs, counting from 1. */
  shard?: { index: number; count: number };
  /** These requests in place of the families' own. */
  replay?: Replay[];
  /** Failures to mark as expected: the path of a baseline file, or its contents. */
  baseline?: string | Baseline;
  /** Ends the run early. The report is then "incomplete", and holds what was found. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** Is shown every drawn input that breaks a law, where the report keeps only a few. */
  onFailure?(failure: Judgement): void;
}

/** What a check is made of. The runner knows no law or family but these. */
export interface Suite {
  laws: readonly Law[];
  families: readonly Family[];
  /** Its first variant is what a subject's conventions are read from. */
  ordinary: Family;
}

export interface Settings extends Omit<CheckOptions, "laws" | "families"> {
  seed: number;
  timeout: number;
  laws: Law[];
  families: Family[];
}

/** Known items in their own order, then the caller's. */
function chosen<T extends { id: string }>(
  kind: string,
  known: readonly T[],
  wanted: readonly (string | T)[] = known,
): T[] {
  if (!Array.isArray(wanted)) throw new InputError(`give a list, even for one ${kind}`);
  const unknown = wanted.find(
    (each) => typeof each === "string" && !known.some(({ id }) => id === each),
  );
  if (unknown !== undefined) {
    throw new InputError(
      `there is no ${kind} "${unknown}". Choose from ${known.map(({ id }) => id).join(", ")}`,
    );
  }
  if (wanted.length === 0) throw new InputError(`choose at least one ${kind}`);
  const items = [
    ...known.filter((item) => wanted.includes(item) || wanted.includes(item.id)),
    ...wanted.filter((each): each is T => typeof each !== "string" && !known.includes(each)),
  ];
  const repeated = items.find(({ id }, i) => items.findIndex((other) => other.id === id) < i);
  if (repeated) throw new InputError(`the ${kind} id "${repeated.id}" is used twice`);
  return items;
}

function demand(holds: boolean, complaint: string): void {
  if (!holds) throw new InputError(complaint);
}

export function settingsOf(options: CheckOptions, suite: Suite): Settings {
  demandOptions(options, OPTIONS);
  const { seed = DEFAULT_SEED, timeout = DEFAULT_TIMEOUT, runs = 1, shard } = options;
  const within = (x: number, least: number, most: number): boolean =>
    Number.isInteger(x) && x >= least && x <= most;
  demand(Number.isSafeInteger(seed), `the seed must be a whole number, not ${seed}`);
  demand(
    within(runs, 1, MOST_RUNS),
    `runs must be a whole number from 1 to ${MOST_RUNS}, not ${runs}`,
  );
  demand(
    timeout > 0 && timeout <= MOST_SECONDS,
    `the timeout must be above 0 and at most ${MOST_SECONDS} seconds, not ${timeout}`,
  );
  demand(
    !shard || (within(shard.count, 1, MOST_RUNS) && within(shard.index, 1, shard.count)),
    "a shard's index must be from 1 to its count",
  );
  return {
    ...options,
    seed,
    timeout,
    laws: chosen("law", suite.laws, options.laws),
    families: chosen("family", suite.families, options.families),
  };
}
