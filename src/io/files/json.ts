/** Reading the JSON files that users keep, with errors that name the file and the place in it. */
import { readFileSync } from "node:fs";
import type { ZodType } from "zod";
import { toDotPath } from "zod/v4/core";
import { InputError, messageOf } from "../../core/errors.js";
import { hazardIn } from "../../core/lenient-json.js";

/** @param parse gives the JSON in a file's text, or throws */
export function readJsonFile<T = unknown>(
  path: string,
  parse: (text: string) => T = JSON.parse,
): T {
  try {
    const json = parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path)));
    const hazard = hazardIn(json);
    if (hazard) throw new Error(hazard);
    return json;
  } catch (error) {
    throw new InputError(`cannot read ${path} as JSON: ${messageOf(error)}`);
  }
}

/** @param complaint the start of the error's message, such as "x.json is not a baseline" */
export function validated<T>(schema: ZodType<T>, value: unknown, complaint: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new InputError([complaint, toDotPath(path), message].filter(Boolean).join(": "));
}
