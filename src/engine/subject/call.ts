/** Calls a subject that is a JavaScript object, whether in this process or in the module host. */
import type { Cell, Request, Subject } from "../../core/contract.js";
import { FIELDS, FORMATS } from "../../core/fields.js";
import { messageOf, SubjectError } from "../../core/errors.js";
import { described } from "./described.js";

export type AnySubject = Subject<number> | Subject<string> | Subject<Cell>;

const isMethod = (object: object, name: string): boolean =>
  typeof Object.getOwnPropertyDescriptor(object, name)?.value === "function";

const MOST_OTHER_FIELDS = 50;

/** Its description, not yet validated. */
export function describe(subject: AnySubject): Record<string, unknown> {
  if (typeof subject?.fit !== "function") {
    throw new SubjectError(
      "a subject is an object { name, fit(request) }, which a module exports as its default",
    );
  }
  return described(subject);
}

/** Typed arrays become arrays and Decimals become strings. Wrong shapes are left for the laws. */
function plain(value: unknown, depth: number = 0): unknown {
  if (typeof value === "number" || typeof value === "boolean") return value;
  if (value == null) return null;
  if (typeof value !== "object" || !("length" in value) || depth > 2) return String(value);
  const list = value as ArrayLike<unknown>;
  const copy = new Array<unknown>(list.length);
  for (let i = 0; i < copy.length; i++) copy[i] = plain(list[i], depth + 1);
  return copy;
}

const copyOf = (rows: Cell[][]): Cell[][] => rows.map((row) => row.slice());

const unchanged = (before: Cell[][], after: Cell[][]): boolean =>
  after.length === before.length &&
  before.every(
    (row, i) => after[i]?.length === row.length && row.every((x, j) => Object.is(x, after[i][j])),
  );

/** Where an error was thrown: the frames of its stack above this file's own. */
function whereThrown(error: unknown): string {
  const lines = error instanceof Error ? (error.stack ?? "").split("\n") : [];
  const own = lines.findIndex((line) => line.includes(callSubject.name));
  return lines.slice(0, own < 0 ? undefined : own).join("\n");
}

/** Fits a private copy of the request, and sees whether the subject changed it. Never throws. */
export async function callSubject(
  subject: AnySubject,
  request: Request,
): Promise<{ reply: Record<string, unknown>; log: string }> {
  const data = copyOf(request.data);
  const newData = copyOf(request.newData);
  const options = structuredClone(request.options);
  try {
    const result = await (subject as Subject<Cell>).fit({ ...request, data, newData, options });
    if (typeof result !== "object" || result === null || Array.isArray(result)) {
      const returned = Array.isArray(result) ? "an array" : String(result);
      return { reply: { error: `fit returned ${returned}, not { components, … }` }, log: "" };
    }
    if (result.error) return { reply: { error: messageOf(result.error) }, log: "" };

    const reply: Record<string, unknown> = {};
    for (const field of FIELDS) {
      if (result[field] != null && typeof result[field] !== "function")
        reply[field] = plain(result[field]);
    }
    // Only their names travel, for the report to point out a misspelt one.
    const others = Object.keys(result).filter(
      (name) => !(name in FORMATS) && name !== "inputMutated" && !isMethod(result, name),
    );
    if (others.length > 0) reply.otherFields = others.slice(0, MOST_OTHER_FIELDS);
    reply.inputMutated =
      result.inputMutated === true ||
      !unchanged(request.data, data) ||
      !unchanged(request.newData, newData);
    return { reply, log: "" };
  } catch (error) {
    return { reply: { error: messageOf(error) || "fit threw an error" }, log: whereThrown(error) };
  }
}
