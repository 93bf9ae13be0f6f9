/** JSON as other languages write it, with NaN and the infinities as bare words. */

/** A string, which is left alone, or a non-finite number as Python, C, Rust or R print it. */
const stringOrNonFinite =
  /"[^"\\]*(?:\\.[^"\\]*)*"|([-+]?)\b(?:(inf|infinity)|nan(?:\(\w*\))?|na)(?!\w)/gi;

const quoteNonFinite = (text: string): string =>
  text.replace(stringOrNonFinite, (token, sign?: string, infinite?: string) => {
    if (sign === undefined) return token;
    return infinite ? `"${sign === "-" ? "-" : ""}Infinity"` : '"NaN"';
  });

function attempt(text: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The object in `text`, with bare non-finite numbers as strings; undefined if it is not JSON. */
export const parseObject = (text: string): Record<string, unknown> | undefined =>
  attempt(text) ?? attempt(quoteNonFinite(text));
