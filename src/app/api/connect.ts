/** From whatever names a subject to a running one. Nothing else in this folder knows `adapters`. */
import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { builtIns } from "../adapters/built-ins.js";
import { InputError } from "../../core/errors.js";
import { packageFile } from "../../io/paths.js";
import type { AnySubject } from "../../engine/subject/call.js";
import type { Connection } from "../../engine/subject/connection.js";
import { connectObject } from "../../engine/subject/in-process.js";
import { connectProcess, type Launch } from "../../engine/subject/process.js";

/**
 * A built-in subject's name or a module's path; a command; or an object, run in this process.
 * A function that makes the object lets it be started afresh, as a process can be.
 */
export type Target = string | { command: string[] } | AnySubject | (() => AnySubject);

const hosted = (path: string, exportName: string): Launch => ({
  command: [process.execPath, packageFile("dist/src/engine/subject/host.js"), path, exportName],
  isHost: true,
});

function launchOf(name: string): Launch {
  const builtIn = builtIns.find((subject) => subject.name === name)?.locate();
  if (builtIn) return "command" in builtIn ? builtIn : hosted(builtIn.module, builtIn.exportName);

  const isModule = /\.([cm]?[jt]s|tsx)$/.test(name);
  const isFile = existsSync(name) && statSync(name).isFile();
  if (isModule && isFile) return hosted(resolve(name), "default");
  if (isModule && name.includes("/")) throw new InputError(`there is no file ${name}`);
  if (isFile) {
    const interpreter = /\.py$/.test(name) ? "python3 " : /\.r$/i.test(name) ? "Rscript " : "";
    throw new InputError(
      `${name} is not a JavaScript or TypeScript module. To run it as a process: pcacheck check -- ${interpreter}${name}`,
    );
  }
  const names = builtIns.map((subject) => subject.name).join(", ");
  throw new InputError(
    `${name} is neither a file nor a built-in subject. A command goes after --, and the built-in subjects are ${names}`,
  );
}

/** Starts the subject and reads its description. The caller must `close` the connection. */
export async function connect(
  target: Target,
  { helloSeconds = 60, signal }: { helloSeconds?: number; signal?: AbortSignal } = {},
): Promise<Connection> {
  if (typeof target === "string") return connectProcess(launchOf(target), helloSeconds, signal);
  if (!(target instanceof Object && "command" in target)) return connectObject(target, signal);
  if (!Array.isArray(target.command) || !target.command[0]) {
    throw new InputError('a command is a program and its arguments, as in ["python3", "pca.py"]');
  }
  return connectProcess(target, helloSeconds, signal);
}
