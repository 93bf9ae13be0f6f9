/** Work on texts of hundreds of megabytes, of which the heap has room for only one copy. */

export function occurrences(character: string, text: string): number {
  let count = 0;
  for (let at = 0; (at = text.indexOf(character, at) + 1) > 0;) count++;
  return count;
}

/** One at a time, without the "\n" that ends each. */
export function* linesOf(text: string): Generator<string> {
  for (let start = 0, end; start < text.length; start = end + 1) {
    end = text.indexOf("\n", start);
    if (end < 0) end = text.length;
    yield text.slice(start, end);
  }
}

const BLOCK_LENGTH = 2 ** 20;

/** The text in blocks of whole lines, each with its offset. */
function* blocksOf(text: string): Generator<[block: string, start: number]> {
  const lineEnd = /\r\n?|\n/g;
  for (let start = 0, end; start < text.length; start = end) {
    lineEnd.lastIndex = start + BLOCK_LENGTH;
    end = lineEnd.test(text) ? lineEnd.lastIndex : text.length;
    yield [text.slice(start, end), start];
  }
}

/** Rewrites each block. Node keeps a long string made from these encodings outside the heap. */
export function rewritten(text: string, rewrite: (block: string, start: number) => string): string {
  const parts: Buffer[] = [];
  let copied = 0;
  let encoding: "latin1" | "utf16le" | undefined;
  for (const [block, start] of blocksOf(text)) {
    const changed = rewrite(block, start);
    if (changed === block) continue;
    encoding ??= /[^\0-\xff]/.test(text) ? "utf16le" : "latin1";
    parts.push(Buffer.from(text.slice(copied, start), encoding), Buffer.from(changed, encoding));
    copied = start + block.length;
  }
  if (!encoding) return text;
  return Buffer.concat([...parts, Buffer.from(text.slice(copied), encoding)]).toString(encoding);
}
