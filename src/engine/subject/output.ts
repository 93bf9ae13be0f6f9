/** Separates the JSON objects on a subject's stdout from its log, in linear time and bounded memory. */

/** Above any reply about a table that is not huge: 2,000×60 scores of 150 digits take 20 MB. */
const LONGEST_REPLY = 32_000_000;
const LONGEST_LOG = 4_000;

/** Only this many open braces are remembered, so no character is offered many times over. */
const DEEPEST = 16;

/** How the text ends just before an object that is a field, or an item of a field, of another. */
const BEFORE_A_PART = /("\s*:\s*\[?|\}\s*,)\s*$/;

/** At least the last `length` characters. Cutting only now and then keeps the cost linear. */
const tail = (text: string, length: number): string =>
  text.length > 1.5 * length ? text.slice(-length) : text;

const extended = (log: string, text: string): string =>
  tail(log + text.slice(-LONGEST_LOG), LONGEST_LOG);

/** Text that starts with a brace, and so may be an answer. */
interface Candidate {
  logBefore: string;
  /** Its text so far, which goes on at index `from` of what is being read. */
  text: string;
  from: number;
}

export class Output {
  #stdoutLog = "";
  #stderrLog = "";
  #unread = "";
  /**
   * A stray quote in the log hides where strings begin, so both readings are followed: braces
   * after an even number of quotes match each other, and so do those after an odd number.
   */
  #open: Candidate[][] = [[], []];
  #parity = 0;
  #escaped = false;
  /** The last object, if it is unclaimed and only spaces have followed it. */
  #closed?: Candidate;
  #longest = LONGEST_REPLY;

  /**
   * @param claim is shown each outermost `{…}` as it closes, and any `{…}` once it turns out to end
   * a line. What it does not claim is log.
   */
  constructor(private readonly claim: (text: string, endsLine: boolean) => boolean) {}

  /** Lets the next answer hold so many numbers, each on an indented line of its own. */
  makeRoomFor(figures: number): void {
    this.#longest = Math.max(LONGEST_REPLY, 60 * figures);
  }

  stderr(chunk: string): void {
    this.#stderrLog = extended(this.#stderrLog, chunk);
  }

  stdout(chunk: string): void {
    if (this.#unread || this.#closed || this.#open.flat().length > 0 || chunk.includes("{")) {
      this.#unread = tail(this.#unread + chunk, this.#longest);
      if (this.#closed || chunk.includes("}")) this.#read();
    } else this.#stdoutLog = extended(this.#stdoutLog, chunk);
  }

  /** The tail of the log since it was last taken. */
  takeLog(): string {
    const log = [extended(this.#stdoutLog, this.#unread).trim(), this.#stderrLog].join("\n");
    this.#stdoutLog = this.#stderrLog = this.#unread = "";
    // A slice would keep the whole flood that it was cut from alive.
    return structuredClone(log.slice(-LONGEST_LOG).replaceAll("\r\n", "\n").trim());
  }

  #read(): void {
    const text = this.#unread;
    let logged = 0;
    const logUpTo = (end: number): string =>
      (this.#stdoutLog = extended(this.#stdoutLog, text.slice(logged, (logged = end))));
    const offer = (object: Candidate, end: number, endsLine: boolean): void => {
      if (!this.claim(object.text, endsLine)) return;
      [this.#stdoutLog, logged] = [object.logBefore, end];
      [this.#open, this.#closed] = [[[], []], undefined];
    };

    const significant = /["\\{}]/g;
    for (let i = 0; i < text.length; i++) {
      // Nearly all of a reply is figures, which change nothing here.
      significant.lastIndex = i;
      if (!this.#closed && !this.#escaped) i = significant.exec(text)?.index ?? text.length;
      const character = text[i];
      const open = this.#open[this.#parity];
      if (this.#closed && "\r\n".includes(character)) offer(this.#closed, i, true);
      if (this.#closed && !" \t".includes(character)) this.#closed = undefined;

      if (character === '"' && !this.#escaped) this.#parity ^= 1;
      else if (character === "{") {
        if (open.push({ logBefore: logUpTo(i), text: "", from: i }) > DEEPEST) open.shift();
      } else if (character === "}" && (this.#closed = open.pop())) {
        this.#closed.text += text.slice(this.#closed.from, i + 1);
        const isPart = open.length > 0 && BEFORE_A_PART.test(this.#closed.logBefore.slice(-80));
        if (!isPart) offer(this.#closed, i + 1, false);
      }
      this.#escaped = character === "\\" && !this.#escaped;
    }

    logUpTo(text.length);
    this.#unread = "";
    this.#open = this.#open.map((open) =>
      open
        .map((object) => ({ ...object, text: object.text + text.slice(object.from), from: 0 }))
        .filter((object) => object.text.length <= this.#longest),
    );
  }
}
