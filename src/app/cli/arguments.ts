/** Parsers for the numbers that options take. */
import { InvalidArgumentError } from "commander";
import { messageOf } from "../../core/errors.js";
import { rule, type OptionSchema } from "../../core/options.js";

/** A number that the schema takes. */
export const numeric =
  (schema: OptionSchema<number>) =>
  (text: string): number => {
    try {
      const isNumber = text.trim() !== "" && Number.isFinite(Number(text));
      return schema.parse((isNumber ? Number(text) : text) as number, "It");
    } catch (error) {
      throw new InvalidArgumentError(messageOf(error));
    }
  };

/** Any number. The function that receives it says which ones it takes. */
export const number = numeric(rule<number>("a number", Number.isFinite));
