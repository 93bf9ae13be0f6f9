import stringify from "json-stringify-pretty-compact";
import { printable } from "../../core/printable.js";

/**
 * JSON for people to read too: a short row of a matrix stays on its line, and NaN becomes `null`.
 * What `printable` spells out is a JSON escape as well, so the values are unchanged.
 */
export const jsonText = (value: unknown): string => printable(stringify(value, { maxLength: 100 }));
