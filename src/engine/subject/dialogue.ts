import { setImmediate as afterPendingReads } from "node:timers/promises";
import { Output } from "./output.js";
import { stopIfAborted, TIMED_OUT, within } from "./patience.js";
import { recognise, type Recognised } from "./recognise.js";
import { spawn, type Exit, type Spawned } from "./spawn.js";
import type { Message } from "./wire.js";

type Heard = Exclude<Recognised, { kind: "log" }>;

/** How a question ended. After anything but an answer, the process is gone. */
export type Ending = { log: string } & (
  | { kind: "answer"; message: Message }
  | { kind: "wrong id"; id: unknown }
  | { kind: "exit"; exit: Exit; flaw?: string }
  /** `heldBack`: the answer came out once stdin was closed. */
  | { kind: "silence"; heldBack: boolean; flaw?: string }
);

/** How long a process may take to end by itself once its stdin is closed. */
const GRACE_SECONDS = 1;

/** One life of a subject's process, as a series of questions. */
export class Dialogue {
  readonly #output = new Output((text, endsLine) => this.#hear(text, endsLine));
  readonly #process: Spawned;
  #question?: { id: number; settle(ending: Heard | Exit): void; heard?: Heard; flaw?: string };
  #lastAnswer = "";
  #exit?: Exit;

  constructor(command: readonly string[]) {
    this.#process = spawn(command, this.#output);
    void this.#process.exit.then((exit) => this.#question?.settle((this.#exit = exit)));
  }

  /**
   * Writes `line` before it returns.
   * @param figures how many numbers the answer may hold, where that is very many
   */
  async ask(
    id: number,
    line: string,
    seconds: number,
    signal?: AbortSignal,
    figures: number = 0,
  ): Promise<Ending> {
    this.#output.makeRoomFor(figures);
    const settled = new Promise<Heard | Exit>((settle) => (this.#question = { id, settle }));
    this.#process.write(line);
    const result = this.#exit ?? (await within(seconds, settled, signal));

    if (result !== TIMED_OUT && "kind" in result && result.kind === "answer") {
      // What it wrote to stderr before answering belongs to this question.
      await afterPendingReads();
      return { ...result, log: this.#output.takeLog() };
    }
    await this.#process.stop(Math.min(GRACE_SECONDS, seconds / 10));
    stopIfAborted(signal);
    const rest = { flaw: this.#question?.flaw, log: this.#output.takeLog() };
    if (result === TIMED_OUT)
      return { kind: "silence", heldBack: !!this.#question?.heard, ...rest };
    return "kind" in result ? { ...result, ...rest } : { kind: "exit", exit: result, ...rest };
  }

  close(): Promise<void> {
    return this.#process.stop(GRACE_SECONDS);
  }

  #hear(text: string, endsLine: boolean): boolean {
    const question = this.#question;
    // An answer printed a second time is log, not an answer to the next question.
    if (!question || question.heard || text === this.#lastAnswer) return false;
    const heard = recognise(text, question.id, endsLine);
    if (heard.kind === "log") {
      question.flaw = heard.flaw ?? question.flaw;
      return false;
    }
    this.#lastAnswer = text;
    question.settle((question.heard = heard));
    return heard.kind === "answer";
  }
}
