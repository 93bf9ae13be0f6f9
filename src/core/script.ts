/** How a subject answers one request, as a few lines of its library's own language. */
import type { Field } from "./fields.js";

export interface Script {
  language: "python" | "r" | "js";
  imports: string[];
  /** They fit a model to the rows `X`. */
  steps: string[];
  /** Expressions, which may also use the new rows `Y`. */
  fields: Partial<Record<Field, string>>;
}
