/** Reads a reply as leniently as the protocol promises. Nothing is judged here. */
import { Decimal } from "decimal.js";
import { DECIMAL, type Cell } from "../core/contract.js";
import { FIELDS, FORMATS, isMatrixField, LEADING } from "../core/fields.js";
import type { Field, MatrixField, VectorField } from "../core/fields.js";
import type { Outcome } from "../core/outcome.js";
import type { Real } from "./notation/real.js";

/** The fields of a reply in any shape at all. Whether it is the right one is for a law to say. */
export type Fields = Partial<Record<VectorField, Real[]> & Record<MatrixField, Real[][]>>;

/** What came of a request. Anything that is not a finite number has become NaN. */
export interface Answer {
  fields: Fields;
  /** The subject's own message, in place of a result. */
  error?: string;
  /** The subject hung or crashed. */
  breakdown?: { kind: "hang" | "crash"; message: string };
  inputMutated?: boolean;
  /** The names of all that the reply holds, whether or not the protocol knows them. */
  names?: string[];
  log: string;
}

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || ArrayBuffer.isView(value);

/** As R writes them, a scalar and a one-element array are the same. */
const asList = (value: unknown): unknown[] => (isList(value) ? Array.from(value) : [value]);
const asScalar = (value: unknown): unknown =>
  isList(value) && value.length === 1 ? asScalar(value[0]) : value;

/** Languages write "no such field" as null or false, and R also as {}. */
const isAbsent = (value: unknown): boolean =>
  value === undefined ||
  value === null ||
  asScalar(value) === false ||
  (typeof value === "object" && !isList(value) && Object.keys(value).length === 0);

function readError(reply: Record<string, unknown>): string | undefined {
  const { error } = reply;
  if (isAbsent(error)) return undefined;
  const message = asList(error)
    .map((part) => (typeof part === "string" ? part : JSON.stringify(part)))
    .join(" ");
  // A typed language may always send the field, and leave it empty.
  return message === "" && LEADING.some((field) => !isAbsent(reply[field])) ? undefined : message;
}

export function readAnswer(outcome: Outcome, real: (cell: Cell) => Real): Answer {
  const { log } = outcome;
  if (outcome.kind !== "reply") {
    return { fields: {}, breakdown: { kind: outcome.kind, message: outcome.message }, log };
  }
  const { reply } = outcome;
  const error = readError(reply);
  if (error !== undefined) return { fields: {}, error, log };

  const readNumber = (value: unknown): Real => {
    if (typeof value === "number") return real(value);
    const scalar = asScalar(value);
    const text = typeof scalar === "object" && !Decimal.isDecimal(scalar) ? "" : String(scalar);
    return DECIMAL.test(text.trim()) ? real(text.trim()) : NaN;
  };
  // Millions of rows are not copied if they are doubles already.
  const isReady = (value: unknown): value is number[] =>
    Array.isArray(value) && real(0) === 0 && value.every((x) => typeof x === "number");
  const readVector = (value: unknown): Real[] =>
    isReady(value) ? value : asList(value).map(readNumber);
  const read = (field: Field): unknown =>
    isMatrixField(field) ? asList(reply[field]).map(readVector) : readVector(reply[field]);

  const given = FIELDS.filter((field) => !isAbsent(reply[field]));
  const fields: Fields = Object.fromEntries(given.map((field) => [field, read(field)]));
  const mutated = asScalar(reply.inputMutated);
  const inputMutated = typeof mutated === "boolean" ? mutated : undefined;
  const others = Object.keys(reply).filter((name) => !(name in FORMATS));
  const names = [...given, ...others, ...asList(reply.otherFields ?? []).map(String)];
  return { fields, inputMutated, names, log };
}

/** A field as rows of numbers: a vector is one row, and an absent field has none. */
export function rowsOf(fields: Fields, name: Field): Real[][] {
  if (isMatrixField(name)) return fields[name] ?? [];
  return fields[name] ? [fields[name]] : [];
}

/** The same fields, with the rows of one replaced. */
export const withRows = (fields: Fields, name: Field, rows: Real[][]): Fields => ({
  ...fields,
  [name]: isMatrixField(name) ? rows : rows[0],
});
