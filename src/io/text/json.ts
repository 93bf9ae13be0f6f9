import stringify from "json-stringify-pretty-compact";
import { printable } from "../../core/printable.js";

/**
 * JSON for people to read too: a short row of a matrix stays on its line, and NaN becomes `null`.
 * What `printable` spells out is a JSON escape as well, so the values are unchanged.
 */
export const jsonText = (value: unknown): string => printable(stringify(value, { maxLength: 100 }));

/** Like `jsonText`, for an object whose matrices may be too long for one string: a row at a time. */
export function* jsonPieces(object: object): Generator<string> {
  const fields = Object.entries(object).filter(([, value]) => value !== undefined);
  for (const [i, [name, value]] of fields.entries()) {
    yield `${i === 0 ? "{" : ","}\n  ${JSON.stringify(name)}: `;
    if (Array.isArray(value?.[0])) {
      for (const [j, row] of value.entries()) yield `${j === 0 ? "[" : ","}\n${indented(row, 4)}`;
      yield "\n  ]";
    } else yield indented(value, 2).trimStart();
  }
  yield "\n}";
}

function indented(value: unknown, by: number): string {
  const margin = " ".repeat(by);
  // A long list gets a line for each entry either way, and this way is much the faster.
  const isLong = Array.isArray(value) && value.length > 50;
  const text = isLong ? printable(JSON.stringify(value, null, 2)) : jsonText(value);
  return margin + text.replaceAll("\n", `\n${margin}`);
}
