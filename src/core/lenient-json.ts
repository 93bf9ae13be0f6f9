/** JSON as other languages write it, with NaN and the infinities as bare words. */

/** A non-finite number as Python, C, Rust or R print it. */
const nonFinite = /[-+]?\b(?:inf|infinity|nan(?:\(\w*\))?|na)(?!\w)/;

const quoteNonFinite = (text: string): string =>
  quoteBare(text, nonFinite, (word) =>
    /inf/i.test(word.slice(0, 4)) ? `${word[0] === "-" ? "-" : ""}Infinity` : "NaN",
  );

/** Makes a string of each `word` that is not in one already, in one pass even if the text is cut. */
export function quoteBare(
  text: string,
  word: RegExp,
  spell: (word: string) => string = String,
): string {
  const pieces: string[] = [];
  let [quoted, copied, inString] = ["", 0, false];
  for (const { 0: token, index } of text.matchAll(RegExp(`\\\\.|"|${word.source}`, "gi"))) {
    if (token === '"') inString = !inString;
    else if (!inString && token[0] !== "\\") {
      pieces.push(text.slice(copied, index), `"${spell(token)}"`);
      copied = index + token.length;
      // Millions of small strings take many times the memory of their text.
      if (pieces.length > 10_000) quoted += pieces.splice(0).join("");
    }
  }
  return quoted + pieces.join("") + text.slice(copied);
}

const DEEPEST = 64;

/** Why ordinary code would throw on a value that came from JSON; undefined if it is harmless. */
export function hazardIn(value: unknown, depth: number = 0): string | undefined {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return undefined;
  if (depth === DEEPEST) return `it is nested more than ${DEEPEST} deep`;
  // Such an object cannot even be shown in a message.
  if (Object.hasOwn(value, "toString")) return 'it has a key "toString", which is reserved';
  const items = Array.isArray(value) ? value : Object.values(value);
  for (let i = 0; i < items.length; i++) {
    const hazard = typeof items[i] === "object" && hazardIn(items[i], depth + 1);
    if (hazard) return hazard;
  }
  return undefined;
}

function attempt(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The value in `text`, with bare non-finite numbers as strings; undefined if it is not JSON. */
export const parseLeniently = (text: string): unknown =>
  attempt(text) ?? attempt(quoteNonFinite(text));

/** The same for the text of an object, but undefined too if it holds a hazard. */
export function parseObject(text: string): Record<string, unknown> | undefined {
  const object = parseLeniently(text) as Record<string, unknown> | undefined;
  return hazardIn(object) ? undefined : object;
}
