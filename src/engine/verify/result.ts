/** Sorts the fields of a stored result into the reply, the terms it claims and what was asked. */
import { MOST_SUBJECT_DIGITS } from "../../core/contract.js";
import type { Declared, Description, Options } from "../../core/contract.js";
import { InputError, SubjectError } from "../../core/errors.js";
import { FIELDS } from "../../spec/answer.js";
import { declare } from "../subject/description.js";
import { hazardIn } from "../../core/lenient-json.js";
import { listOf } from "../../core/phrases.js";
import { demandFraction, demandOneOf, demandOptions } from "../../core/options.js";

type Terms = Omit<Description, "features" | "kernelOnly" | "limits">;

/** Each overrides what the result says of itself. What neither says is found out or the default. */
export interface VerifyOptions extends Partial<Terms> {
  /** Whether each column was divided by its standard deviation. */
  scale?: boolean;
  /** Whether the scores have variance 1. */
  whiten?: boolean;
  /** The figures were rounded to this many decimals. */
  decimals?: number;
  /** Whether each component is a row or a column of `components`. */
  componentsIn?: "rows" | "columns";
}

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

const TERMS: (keyof Terms)[] = [
  "name",
  "version",
  "precision",
  "divisor",
  "scaleDivisor",
  "centers",
  "scoresCentered",
  "tolerance",
];

/** What scikit-learn and R call the same things. */
const ALIASES: Record<string, string[]> = {
  components: ["components_", "rotation", "loadings", "eigenvectors", "vectors"],
  variances: ["explained_variance_", "explained_variance", "eigenvalues", "values", "sdev"],
  varianceRatios: ["explained_variance_ratio_", "explained_variance_ratio"],
  singularValues: ["singular_values_", "singular_values"],
  mean: ["mean_", "center"],
  scores: ["x"],
};

/** Fields that hold no figures of the PCA. */
const OTHERS = ["id", "schemaVersion", "columns", "notes", "features", "limits", "inputMutated"];

/** R writes a scalar as a one-element array. */
const scalar = (value: unknown): unknown => [value].flat()[0] ?? undefined;

export function sortResult(result: unknown, overrides: VerifyOptions): StoredResult {
  if (typeof result !== "object" || result === null || Array.isArray(result)) {
    throw new InputError("The result must be an object with `components`.");
  }
  demandOptions(overrides, [...TERMS, "scale", "whiten", "decimals", "componentsIn"]);
  const given = result as Record<string, unknown>;
  const used = new Set([...TERMS, ...OTHERS, "k", "options", "newData"]);
  const reply: Record<string, unknown> = {};
  for (const field of [...FIELDS, "error"]) {
    const name = [field, ...(ALIASES[field] ?? [])].find((name) => given[name] !== undefined);
    if (name === undefined || (/^newScores|^reconstruction/.test(name) && !given.newData)) continue;
    if (field !== "error") refuseDataFrame(name, given[name]);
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
  const needsRows = unread.includes("newScores") || unread.includes("reconstruction");
  return {
    subject: subjectOf(given, overrides),
    reply,
    options: optionsOf(given.options ?? {}, overrides),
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
  const terms = Object.fromEntries(TERMS.map((name) => [name, overrides[name] ?? given[name]]));
  const digits = Number((terms.precision as { digits?: number } | undefined)?.digits);
  if (digits > MOST_SUBJECT_DIGITS) terms.precision = { digits: MOST_SUBJECT_DIGITS };
  try {
    return declare({ ...terms, name: terms.name ?? "The result" });
  } catch (error) {
    if (!(error instanceof SubjectError)) throw error;
    throw new InputError(error.message.replace("subject's", "result's"));
  }
}

function optionsOf(given: object, overrides: VerifyOptions): Options {
  const stated = Object.entries(given).map(([name, value]) => [name, scalar(value)]);
  const { scale, whiten, varianceTarget, ...rest } = Object.fromEntries(stated);
  const options = { scale: overrides.scale ?? scale, whiten: overrides.whiten ?? whiten };
  // Batches change how a PCA is computed, and not what it is.
  const unknown = Object.keys(rest).find((name) => name !== "batches");
  if (unknown !== undefined) {
    throw new InputError(
      `A result with options.${unknown} cannot be verified: ` +
        "the options are scale, whiten and varianceTarget.",
    );
  }
  for (const [name, value] of Object.entries(options)) {
    demandOneOf(`options.${name}`, value ?? false, [true, false]);
  }
  if (varianceTarget === undefined) return options;
  demandFraction("options.varianceTarget", varianceTarget);
  return { ...options, varianceTarget };
}
