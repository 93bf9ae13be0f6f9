/** A subject in a process of its own: the handshake, restarts, and what to tell its author. */
import type { Declared, Request } from "../../core/contract.js";
import { SubjectError } from "../../core/errors.js";
import { fillsFile } from "../../core/features.js";
import type { Outcome } from "../../core/outcome.js";
import type { Script } from "../../core/script.js";
import type { Connection } from "./connection.js";
import { withDataFile } from "./data-file.js";
import { declare } from "./description.js";
import { Dialogue, type Ending } from "./dialogue.js";
import { stopIfAborted } from "./patience.js";
import type { Exit } from "./spawn.js";
import { helloLine, PROTOCOL, requestLine, scriptLine } from "./wire.js";

export interface Launch {
  command: readonly string[];
  /** What to do if the program is not there. */
  ifMissing?: string;
  /** It serves a module, and reads any file itself to hand that module the rows. */
  isHost?: boolean;
  /** It is one of the adapters for Python and R, which can say how they answer a request. */
  hasScripts?: boolean;
}

type Trouble = Exclude<Ending, { kind: "answer" }>;

/** About how many numbers a whole reply holds. */
const figuresIn = ({ data, newData, k = data[0].length }: Request): number =>
  2 * k * (data.length + data[0].length) + data.length + (2 + newData.length) * data[0].length;

const FLUSH = "read stdin a line at a time, and flush stdout after each answer";

/** What went wrong with request `id` and what to do about it, to follow "the subject". */
function explain(trouble: Trouble, id: number, seconds: number): string {
  const asked = id === 0 ? "hello" : "the request";
  if (trouble.kind === "wrong id") {
    return `answered id ${JSON.stringify(trouble.id)} to request ${id}: copy each request's "id" into its one answer`;
  }
  const nearMiss = trouble.flaw ? `; it printed an object that ${trouble.flaw}` : "";
  if (trouble.kind === "exit") {
    const { exitCode, signal } = trouble.exit;
    const ended = signal ? `was killed by ${signal}` : `exited with code ${exitCode}`;
    const advice = exitCode === 0 ? ": answer every line until stdin closes" : "";
    return `${ended} before answering ${asked}${nearMiss || advice}`;
  }
  const silence = `did not answer ${asked} within ${seconds} s`;
  if (trouble.heldBack) return `${silence}, but did once its stdin was closed: ${FLUSH}`;
  if (nearMiss) return silence + nearMiss;
  return id === 0
    ? `${silence}: answer ${helloLine().trim()} with {"id":0,"protocol":${PROTOCOL},"name":"…"}, ${FLUSH}`
    : `${silence}: look for an endless loop, or raise --timeout if it is only slow`;
}

function whyNotStarted({ command, ifMissing }: Launch, { code, originalMessage }: Exit): string {
  const reasons: Record<string, string> = {
    ENOENT: `no such program. ${ifMissing ?? "Check its spelling and your PATH."}`,
    EACCES: "it is not executable. Put its interpreter before it, or chmod +x it.",
  };
  return `cannot start ${command[0]}: ${reasons[code ?? ""] ?? originalMessage}`;
}

async function greet(
  dialogue: Dialogue,
  launch: Launch,
  seconds: number,
  signal?: AbortSignal,
): Promise<Pick<Connection, "description" | "found">> {
  const ending = await dialogue.ask(0, helloLine(), seconds, signal);
  if (ending.kind === "exit" && ending.exit.exitCode === undefined && !ending.exit.signal) {
    throw new SubjectError(whyNotStarted(launch, ending.exit));
  }
  if (ending.kind !== "answer") {
    throw new SubjectError(`the subject ${explain(ending, 0, seconds)}`, ending.log);
  }
  const { protocol = PROTOCOL, error, ...description } = ending.message;
  if (error) throw new SubjectError(`the subject did not start: ${error}`, ending.log);
  if (Number(protocol) !== PROTOCOL) {
    throw new SubjectError(
      `the subject speaks protocol ${JSON.stringify(protocol)}, and this pcacheck speaks ${PROTOCOL}`,
    );
  }
  const found = launch.hasScripts ? (description.found as string[] | undefined) : undefined;
  return { description: declare(description), found };
}

export async function connectProcess(
  launch: Launch,
  helloSeconds: number,
  signal?: AbortSignal,
): Promise<Connection> {
  let running: Dialogue | undefined;
  let description!: Declared;
  let found: string[] | undefined;
  let lastId = 0;
  let hasReplied = false;

  async function start(): Promise<Dialogue> {
    stopIfAborted(signal);
    running = new Dialogue(launch.command);
    try {
      ({ description, found } = await greet(running, launch, helloSeconds, signal));
      return running;
    } catch (error) {
      await close();
      throw error;
    }
  }

  async function close(): Promise<void> {
    const dialogue = running;
    running = undefined;
    await dialogue?.close();
  }

  async function fit(...[request, seconds]: Parameters<Connection["fit"]>): Promise<Outcome> {
    const id = ++lastId;
    const dialogue = running ?? (await start());
    const [{ data }, { precision }] = [request, description];
    const ask = (dataFile?: string): Promise<Ending> =>
      dialogue.ask(id, requestLine(id, request, dataFile), seconds, signal, figuresIn(request));
    const takesFile = (readsFiles || launch.isHost) && fillsFile(data.length, data[0].length);
    const ending = await (takesFile && typeof precision === "string"
      ? withDataFile(data, precision, ask)
      : ask());
    stopIfAborted(signal);
    const { log } = ending;
    if (ending.kind === "answer") {
      hasReplied = true;
      return { kind: "reply", reply: ending.message, log };
    }
    running = undefined;
    const trouble = explain(ending, id, seconds);
    // Once it has shown that it can reply, a flawed line is more likely its log.
    if (ending.kind === "wrong id" || (ending.kind === "silence" && ending.flaw && !hasReplied)) {
      throw new SubjectError(`the subject ${trouble}`, log);
    }
    return {
      kind: ending.kind === "exit" ? "crash" : "hang",
      message: `The subject ${trouble}.`,
      log,
    };
  }

  async function scriptFor(request: Request): Promise<Script | undefined> {
    const id = ++lastId;
    const dialogue = running ?? (await start());
    const ending = await dialogue.ask(id, scriptLine(id, request), helloSeconds, signal);
    if (ending.kind === "answer") return ending.message.script as Script;
    return (running = undefined);
  }

  async function restart(): Promise<void> {
    await close();
    await start();
  }

  await start();
  const readsFiles = !launch.isHost && description.features.includes("files");
  return {
    description,
    found,
    readsFiles,
    fit,
    close,
    restart,
    ...(launch.hasScripts && { scriptFor }),
  };
}
