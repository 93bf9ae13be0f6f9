/** Starts a command so that neither it nor anything it starts can outlive pcacheck. */
import { execa, type Result } from "execa";
import type { Output } from "./output.js";
import { within } from "./patience.js";

export type Exit = Pick<Result, "exitCode" | "signal" | "code" | "originalMessage">;

export interface Spawned {
  write(line: string): void;
  /** Settles once it has ended and all it wrote has been read. */
  exit: Promise<Exit>;
  /** Closes its stdin, and kills it if it has not ended by itself after `graceSeconds`. */
  stop(graceSeconds: number): Promise<void>;
}

const windows = process.platform === "win32";

/**
 * Returns the way to kill a process with its descendants. A small shell does it, as soon as its
 * stdin closes: so it also happens when pcacheck is interrupted, killed, or ends with a worker
 * thread, none of which a signal handler could be relied on to see. Windows ends them itself.
 */
function guard(pid: number): () => Promise<unknown> {
  if (windows) return () => execa("taskkill", ["/pid", `${pid}`, "/t", "/f"], { reject: false });
  const shell = execa("/bin/sh", ["-c", `read _; kill -s KILL -- -${pid} 2>/dev/null`], {
    detached: true,
    stdout: "ignore",
    // Whoever reads pcacheck's stderr to its end has then also waited for the clean-up.
    stderr: "inherit",
    reject: false,
  });
  return () => (shell.stdin.end(), shell);
}

export function spawn([program, ...args]: readonly string[], output: Output): Spawned {
  // Detached, it leads a process group of its own, which one signal ends as a whole.
  const child = execa(program, args, { detached: !windows, buffer: false, reject: false });
  const killAll = child.pid === undefined ? async () => {} : guard(child.pid);
  child.stdout.setEncoding("utf8").on("data", (chunk) => output.stdout(chunk));
  child.stderr.setEncoding("utf8").on("data", (chunk) => output.stderr(chunk));

  const exit = (async (): Promise<Exit> => {
    await Promise.race([child, new Promise((resolve) => child.once("exit", resolve))]);
    await killAll();
    // A daemon that has left the group could hold the pipes open for ever.
    await within(1, child);
    for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
    output.stdout("\n");
    return child;
  })();

  return {
    write: (line) => void (child.stdin.writable && child.stdin.write(line)),
    exit,
    async stop(graceSeconds) {
      child.stdin.end();
      await within(graceSeconds, exit);
      await killAll();
      await exit;
    },
  };
}
