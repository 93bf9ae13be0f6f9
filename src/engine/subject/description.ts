/** Validates what a subject says of itself. */
import * as z from "zod";
import { toDotPath } from "zod/v4/core";
import { MOST_SUBJECT_DIGITS, type Declared } from "../../core/contract.js";
import { FEATURES } from "../../core/features.js";
import { SubjectError } from "../../core/errors.js";
import { described } from "./described.js";

const isEmpty = (value: unknown): boolean =>
  value == null || (typeof value === "object" && Object.keys(value).length === 0);

/** Undoes R's habits: `[x]` for a scalar, and `[]`, `{}` or `null` for a field left out. */
function unbox(value: unknown): unknown {
  if (Array.isArray(value)) return value.length === 1 ? value[0] : value;
  if (typeof value !== "object" || value === null) return value;
  const given = Object.entries(value).filter(([, field]) => !isEmpty(field));
  return Object.fromEntries(given.map(([name, field]) => [name, unbox(field)]));
}

const quoted = (words: readonly unknown[]): string =>
  words.map((word) => JSON.stringify(word)).join(", ");

const fields = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `has the unknown field ${quoted(issue.keys)}; the fields are ${Object.keys(shape).join(", ")}`
        : "must be an object",
  });

const oneOf = <const Words extends readonly string[]>(words: Words) =>
  z.enum(words, { error: ({ input }) => `is ${quoted([input])}, not one of ${quoted(words)}` });

const flag = z.boolean("must be true or false");
const atLeast = (least: number): z.ZodInt =>
  z.int(`must be a whole number, at least ${least}`).min(least);
/** With fewer, rounding alone passes the hundredth at which every bound is capped. */
const FEWEST_DIGITS = 6;

const precisions = `must be "float64", "float32" or {"digits": N}, N from ${FEWEST_DIGITS} to ${MOST_SUBJECT_DIGITS}`;

const description = fields({
  name: z.string("is required, as a string").min(1),
  version: z.coerce.string().optional(),
  precision: z
    .union(
      [
        z.enum(["float64", "float32"]),
        z.strictObject({ digits: z.int(precisions).min(FEWEST_DIGITS).max(MOST_SUBJECT_DIGITS) }),
      ],
      precisions,
    )
    .default("float64"),
  divisor: oneOf(["n-1", "n", "1"]).optional(),
  scaleDivisor: oneOf(["n-1", "n"]).optional(),
  uncentredScale: oneOf(["rms", "sd"]).optional(),
  centers: flag.default(true),
  scoresCentered: flag.default(true),
  tolerance: z.number("must be a number from 0 to 1e-2").min(0).max(1e-2).default(0),
  rankCutoff: z.number("must be a number from 0 to 1e-6").min(0).max(1e-6).optional(),
  features: z.preprocess((given) => [given].flat(), z.array(oneOf(FEATURES))).default([]),
  kernelOnly: flag.default(false),
  limits: fields({
    wide: flag.optional(),
    fullK: flag.optional(),
    missing: flag.optional(),
    minColumns: atLeast(1).optional(),
    maxColumns: atLeast(1).optional(),
    maxRows: atLeast(1).optional(),
    minGap: z.number("must be a fraction, at least 0 and below 1").min(0).lt(1).optional(),
  }).default({}),
});

const subjectError = (mistakes: string): Error =>
  new SubjectError(`the subject's description is not valid: ${mistakes}`);

/** The description with its defaults filled in. Otherwise it throws an error that names each mistake. */
export function declare(given: Record<string, unknown>, errorFor = subjectError): Declared {
  const { data, error } = description.safeParse(unbox(described(given)));
  if (error) {
    const mistakes = error.issues.map(
      ({ path, message }) => `${toDotPath(path) || "it"} ${message}`,
    );
    throw errorFor(mistakes.join("; "));
  }
  if (data.kernelOnly && !data.features.includes("kernel")) data.features.push("kernel");
  return data;
}
