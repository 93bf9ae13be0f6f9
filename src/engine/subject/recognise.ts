/** Tells the answer to a request from log lines, which may be JSON and carry ids too. */
import { FIELDS, LEADING } from "../../core/fields.js";
import { parseObject } from "../../core/lenient-json.js";
import type { Message } from "./wire.js";

export type Recognised =
  | { kind: "answer"; message: Message }
  /** Unmistakably an answer, but not to this request. */
  | { kind: "wrong id"; id: unknown }
  /** Log, unless no answer follows: then `flaw` is the likely reason. */
  | { kind: "log"; flaw?: string };

const replyFields = new Set<string>([...FIELDS, "inputMutated", "otherFields", "error", "script"]);

/**
 * @param awaited the id of the request that is waiting; 0 is hello
 * @param endsLine false where other text may follow, so that a log line may only be quoting it
 */
export function recognise(text: string, awaited: number, endsLine: boolean): Recognised {
  const parsed = parseObject(text);
  if (!parsed) {
    const meantAsAnswer =
      /\bid\b/.test(text) && /\b(components|loadings|scores|variances|name)\b/.test(text);
    return { kind: "log", flaw: meantAsAnswer ? "is not valid JSON" : undefined };
  }

  const { id, op, ...message } = parsed;
  const has = (field: string): boolean => field in message;
  const hello = awaited === 0;
  const unmistakable = hello
    ? has("protocol") && has("name")
    : LEADING.some((field) => Array.isArray(message[field]));
  // R writes the id as [1].
  if (String(id) !== String(awaited)) {
    if (id !== undefined && unmistakable && endsLine) return { kind: "wrong id", id };
    return { kind: "log", flaw: unmistakable ? `lacks "id": ${awaited}` : undefined };
  }

  const fields = Object.keys(message);
  const plausible = hello
    ? has("name") || (has("protocol") && op === undefined)
    : (endsLine || fields.length > 0) && fields.every((field) => replyFields.has(field));
  // Loggers have an "error" field too, but beside a "level".
  const refusal = Boolean(message.error) && !has("level");
  if (unmistakable || plausible || refusal) return { kind: "answer", message };
  return { kind: "log", flaw: `lacks "${hello ? "name" : "components"}"` };
}
