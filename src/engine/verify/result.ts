/** Sorts the fields of a stored result into the reply, the terms it claims and what was asked. */
import { MOST_SUBJECT_DIGITS } from "../../core/contract.js";
import type { Declared, Description } from "../../core/contract.js";
import { REQUEST_OPTIONS, type Options } from "../../core/features.js";
import { InputError } from "../../core/errors.js";
import { FIELDS, FORMATS, isOfNewRows } from "../../core/fields.js";
import { declare } from "../subject/description.js";
import { hazardIn } from "../../core/lenient-json.js";
import { listOf } from "../../core/phrases.js";
import { choice, flag, optionsOf, rule, whole } from "../../core/options.js";
import type { InputOf, OptionSchema } from "../../core/options.js";

/** Part of a description, which is validated as a whole once the result's own terms are merged in. */
const term = <Name extends keyof Description>(): OptionSchema<Description[Name] | undefined> =>
  rule("anything", () => true);

const TERMS = {
  name: term<"name">(),
  version: term<"version">(),
  precision: term<"precision">(),
  divisor: term<"divisor">(),
  scaleDivisor: term<"scaleDivisor">(),
  centers: term<"centers">(),
  scoresCentered: term<"scoresCentered">(),
  tolerance: term<"tolerance">(),
};

const TERM_NAMES = Object.keys(TERMS) as (keyof typeof TERMS)[];

/** Each overrides what the result says of itself. What neither says is found out or the default. */
const VERIFY_OPTIONS = optionsOf({
  ...TERMS,
  /** Whether each column was divided by its standard deviation. */
  scale: flag.optional(),
  /** Whether the scores have variance 1. */
  whiten: flag.optional(),
  /** The figures were rounded to this many decimals. */
  decimals: whole(1, 300).optional(),
  /** Whether each component is a row or a column of `components`. */
  componentsIn: choice(["rows", "columns"]).optional(),
});

export type VerifyOptions = InputOf<typeof VERIFY_OPTIONS>;

export interface StoredResult {
  subject: Declared;
  reply: Record<string, unknown>;
  /** `scale` is undefined where it is to be found out. */
  options: Options;
  k?: number;
  newData?: unknown;
  /** The field that holds the variances is named as standard deviations. */
  deviations: boolean;
  notes: string[];
}

const { scale, whiten, varianceTarget } = REQUEST_OPTIONS.shape;
const STORED_OPTIONS = optionsOf({ scale, whiten, varianceTarget });

/** Fields that hold no figures of the PCA. */
const OTHERS = ["id", "schemaVersion", "columns", "notes", "features", "limits", "inputMutated"];

/** R writes a scalar as a one-element array. */
const scalar = (value: unknown): unknown => [value].flat()[0] ?? undefined;

export function sortResult(result: unknown, overrides: VerifyOptions): StoredResult {
  if (typeof result !== "object" || result === null || Array.isArray(result)) {
    throw new InputError("The result must be an object with `components`.");
  }
  VERIFY_OPTIONS.parse(overrides);
  const given = result as Record<string, unknown>;
  const used = new Set([...TERM_NAMES, ...OTHERS, "k", "options", "newData", "error"]);
  const reply: Record<string, unknown> = { error: given.error };
  for (const field of FIELDS.filter((each) => !FORMATS[each].rare)) {
    const { aliases = [] } = FORMATS[field];
    const name = [field, ...aliases].find((name) => given[name] !== undefined);
    if (name === undefined || (isOfNewRows(field) && !given.newData)) continue;
    refuseDataFrame(name, given[name]);
    reply[field] = given[name];
    used.add(name);
  }
  if (reply.components == null && reply.error == null) {
    const found =
      listOf(
        Object.keys(given).filter((name) => name !== "name"),
        8,
      ) || "none";
    throw new InputError(`The result has no \`components\`. Its fields are: ${found}.`);
  }

  for (const name of used) {
    const hazard = hazardIn(given[name]);
    if (hazard) throw new InputError(`The result's \`${name}\` cannot be read: ${hazard}.`);
  }

  const unread = Object.keys(given).filter((name) => !used.has(name) && !isCallable(given[name]));
  const needsRows = FIELDS.some((field) => unread.includes(field) && isOfNewRows(field));
  return {
    subject: subjectOf(given, overrides),
    reply,
    options: requestOptions(given.options ?? {}, overrides),
    k: scalar(given.k) as number | undefined,
    newData: given.newData,
    deviations: used.has("sdev"),
    notes: [
      unread.length > 0 && `Fields that were not judged: ${listOf(unread, 8)}.`,
      needsRows && "To have new rows judged, give them in the result as `newData`.",
    ].filter((note) => typeof note === "string"),
  };
}

/** Figures keyed by name would be read as no numbers at all, and a right result would fail. */
function refuseDataFrame(name: string, value: unknown): void {
  const first: unknown = Array.isArray(value) ? value[0] : value;
  if (first?.constructor !== Object) return;
  throw new InputError(
    `The result's \`${name}\` is keyed by name, as a data frame is written. Give arrays of ` +
      "numbers: as.matrix() or unlist() in R, .to_numpy().tolist() in pandas.",
  );
}

const isCallable = (value: unknown): boolean => typeof value === "function";

function subjectOf(given: Record<string, unknown>, overrides: VerifyOptions): Declared {
  const terms = Object.fromEntries(
    TERM_NAMES.map((name) => [name, overrides[name] ?? given[name]]),
  );
  const digits = Number((terms.precision as { digits?: number } | undefined)?.digits);
  if (digits > MOST_SUBJECT_DIGITS) terms.precision = { digits: MOST_SUBJECT_DIGITS };
  const complain = (mistakes: string): Error =>
    new InputError(`the result's description is not valid: ${mistakes}`);
  return declare({ ...terms, name: terms.name ?? "The result" }, complain);
}

function requestOptions(given: object, { scale, whiten }: VerifyOptions): Options {
  const stated = Object.entries(given).map(([name, x]) => [name, x?.length > 1 ? x : scalar(x)]);
  // Batches change how a PCA is computed, and not what it is.
  const { kernel, ...options } = Object.fromEntries(stated.filter(([name]) => name !== "batches"));
  if (kernel) throw new InputError("A result with options.kernel cannot be verified.");
  const asked = { ...options, scale: scale ?? options.scale, whiten: whiten ?? options.whiten };
  STORED_OPTIONS.parse(asked, "options");
  return asked;
}
