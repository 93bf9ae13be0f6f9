/** A string, or the pieces of a text that may be too long to hold at once. */
export type Text = string | Iterable<string>;

const CHUNK_LENGTH = 2 ** 16;

/** The same text, with short pieces joined until they are worth a write. */
export function* inChunks(text: Text): Generator<string> {
  let chunk = "";
  for (const piece of typeof text === "string" ? [text] : text) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}
