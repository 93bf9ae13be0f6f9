/** Separates the JSON objects on a subject's stdout from its log, in bounded memory. */

/** Above any reply: the largest, 2,000×60 scores of 150 digits, is about 20 MB. */
const LONGEST_REPLY = 32_000_000;
const LONGEST_LOG = 4_000;

/** At least the last `length` characters. Cutting only now and then keeps the cost linear. */
const tail = (text: string, length: number): string =>
  text.length > 1.5 * length ? text.slice(-length) : text;

function isEscaped(text: string, quote: number): boolean {
  let first = quote;
  while (text[first - 1] === "\\") first--;
  return (quote - first) % 2 === 1;
}

/**
 * Where the object that closes `text` opens, or −1. Reading backwards finds it whatever was
 * printed before it, and over however many lines it is spread.
 */
function openingBrace(text: string): number {
  let depth = 0;
  let inString = false;
  for (let i = text.length - 1; i >= 0; i--) {
    const character = text[i];
    if (character === '"' && !isEscaped(text, i)) inString = !inString;
    else if (inString) continue;
    else if (character === "}") depth++;
    else if (character === "{" && --depth === 0) return i;
  }
  return -1;
}

export class Output {
  #log = "";
  /** Whole lines that may yet turn out to begin an object. */
  #held = "";
  #unfinishedLine = "";

  /** @param claim is shown each `{…}` that ends a line; what it does not claim is log */
  constructor(private readonly claim: (text: string) => boolean) {}

  stderr(chunk: string): void {
    this.#keep(chunk);
  }

  stdout(chunk: string): void {
    if (!this.#held && !this.#unfinishedLine && !chunk.includes("{")) return this.#keep(chunk);
    const cut = chunk.lastIndexOf("\n") + 1;
    if (cut > 0) {
      this.#read(this.#unfinishedLine + chunk.slice(0, cut));
      this.#unfinishedLine = "";
    }
    this.#unfinishedLine = tail(this.#unfinishedLine + chunk.slice(cut), LONGEST_REPLY);
  }

  /** No more will come, so whatever is still held is log. */
  end(): void {
    this.stdout("\n");
    this.#keep(this.#held);
    this.#held = "";
  }

  /** The tail of the log since it was last taken. */
  takeLog(): string {
    const log = this.#log.slice(-LONGEST_LOG).replaceAll("\r\n", "\n").trim();
    this.#log = "";
    // A slice would keep the whole flood that it was cut from alive.
    return structuredClone(log);
  }

  #keep(text: string): void {
    this.#log = tail(this.#log + text.slice(-LONGEST_LOG), LONGEST_LOG);
  }

  #read(lines: string): void {
    let from = 0;
    for (const { index, 0: ending } of lines.matchAll(/\}[^\S\n]*\n/g)) {
      this.#held += lines.slice(from, (from = index + ending.length));
      this.#offerLastObject();
    }
    this.#held = tail(this.#held + lines.slice(from), LONGEST_REPLY);
  }

  #offerLastObject(): void {
    const held = this.#held;
    const start = openingBrace(held);
    const claimed = start >= 0 && this.claim(held.slice(start));
    const isFieldOfAnother = start > 0 && /"\s*:\s*$/.test(held.slice(0, start).slice(-80));
    if (isFieldOfAnother && !claimed) return;
    this.#keep(claimed ? held.slice(0, start) : held);
    this.#held = "";
  }
}
