/** The options of a check, validated. */
import type { Baseline } from "../../core/baseline.js";
import type { Request } from "../../core/contract.js";
import { InputError } from "../../core/errors.js";
import type { Harm, Tier } from "../../core/report.js";
import { TIERS } from "../../core/tiers.js";
import type { Judgement } from "../../spec/judge.js";
import type { Law } from "../../spec/statement.js";
import { choice, flag, optionsOf, rule, whole } from "../../core/options.js";
import type { InputOf, OptionSchema, OutputOf } from "../../core/options.js";
import type { Family } from "../../spec/family.js";
import type { Memory } from "./crossing.js";

const MOST_RUNS = 1_000_000;
const MOST_SECONDS = 86_400;

export interface Progress {
  stage: "judging" | "shrinking";
  done: number;
  total: number;
  failed: number;
  /** The worst failure on everyday data so far. */
  worst?: { harm: Harm; observation: string };
}

export interface Replay {
  request: Request;
  family?: string;
  /** The id of the diagnosis that it was saved with. That is tested again, on this input alone. */
  diagnosis?: string;
  earlierCalls?: Request[];
}

const list = <T>(of: string): OptionSchema<readonly T[]> =>
  rule(`a list of at least one ${of}`, (items) => Array.isArray(items) && items.length > 0);

const callback = <T>(): OptionSchema<(argument: T) => void> =>
  rule("a function", (f) => typeof f === "function");

export const CHECK_OPTIONS = optionsOf({
  seed: rule<number>("a whole number", Number.isSafeInteger).default(1),
  /** How many inputs to judge in all. By default each family's own count. */
  runs: whole(1, MOST_RUNS).optional(),
  /** Only these laws: ids, or laws of one's own. */
  laws: list<string | Law>("law").optional(),
  /** Only these families: ids, or families of one's own. */
  families: list<string | Family>("family").optional(),
  /** The ids of families to leave out. */
  skipFamilies: list<string>("family").optional(),
  /** Only failures in these tiers count. By default, all do. */
  require: list<Tier>("tier").optional(),
  /** Add the tables of millions of cells. */
  deep: flag.default(false),
  /** Seconds for one request. A subject that has to warm up gets up to six times as long. */
  timeout: rule<number>(
    `above 0 and at most ${MOST_SECONDS} seconds`,
    (x) => x > 0 && x <= MOST_SECONDS,
  ).default(10),
  /** In place of the one that the subject declares. */
  tolerance: rule<number>("a number from 0 to 1e-2", (x) => x >= 0 && x <= 1e-2).optional(),
  /** Likewise. A `py:` subject is then given arrays of that type. */
  precision: choice(["float64", "float32"]).optional(),
  /** Only one of `count` parts of the inputs, counting from 1. */
  shard: optionsOf({ index: whole(1), count: whole(1, MOST_RUNS) }).optional(),
  /** These requests in place of the families' own. */
  replay: list<Replay>("request").optional(),
  /** Failures to mark as expected: the path of a baseline file, or its contents. */
  baseline: rule<string | Baseline>("a path or a baseline", Boolean).optional(),
  /** Ends the run early. The report is then "incomplete", and holds what was found. */
  signal: rule<AbortSignal>("an AbortSignal", (x) => "aborted" in Object(x)).optional(),
  /** Checks that are given the same Map prove the truth about each table only once. */
  memory: rule<Memory>("a Map", (x) => x instanceof Map).optional(),
  onProgress: callback<Progress>().optional(),
  /** Is shown every drawn input that breaks a law, where the report keeps only a few. */
  onFailure: callback<Judgement>().optional(),
});

export type CheckOptions = InputOf<typeof CHECK_OPTIONS>;

/** What a check is made of. The runner knows no law or family but these. */
export interface Suite {
  laws: readonly Law[];
  families: readonly Family[];
  /** Its first variant is what a subject's conventions are read from. */
  ordinary: Family;
  /** It is sent only on request. */
  deep: Family;
}

export type Settings = Omit<
  OutputOf<typeof CHECK_OPTIONS>,
  "laws" | "families" | "skipFamilies"
> & {
  laws: Law[];
  families: Family[];
};

/** Known items in their own order, then the caller's. */
function chosen<T extends { id: string }>(
  kind: string,
  known: readonly T[],
  wanted: readonly (string | T)[] = known,
): T[] {
  const unknown = wanted.find(
    (each) => typeof each === "string" && !known.some(({ id }) => id === each),
  );
  if (unknown !== undefined) {
    throw new InputError(
      `there is no ${kind} "${unknown}". Choose from ${known.map(({ id }) => id).join(", ")}`,
    );
  }
  const items = [
    ...known.filter((item) => wanted.includes(item) || wanted.includes(item.id)),
    ...wanted.filter((each): each is T => typeof each !== "string" && !known.includes(each)),
  ];
  const repeated = items.find(({ id }, i) => items.findIndex((other) => other.id === id) < i);
  if (repeated) throw new InputError(`the ${kind} id "${repeated.id}" is used twice`);
  return items;
}

export function settingsOf(options: CheckOptions, suite: Suite): Settings {
  const {
    laws,
    families = suite.families,
    skipFamilies = [],
    ...rest
  } = CHECK_OPTIONS.parse(options);
  if (rest.shard) whole(1, rest.shard.count).parse(rest.shard.index, "shard.index");

  for (const tier of rest.require ?? []) choice(TIERS).parse(tier, "A required tier");

  const known = [...suite.families, suite.deep];
  const wanted = chosen("family", known, rest.deep ? [...families, suite.deep] : families);
  const skipped = chosen("family", [...new Set([...known, ...wanted])], skipFamilies);
  const left = wanted.filter((family) => !skipped.includes(family));
  if (left.length === 0) throw new InputError("every family is skipped");
  return {
    ...rest,
    deep: left.includes(suite.deep),
    laws: chosen("law", suite.laws, laws),
    families: left,
  };
}
