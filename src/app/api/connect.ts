/** From whatever names a subject to a running one. Nothing else in this folder knows `adapters`. */
import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { builtIns, type Hosted } from "../adapters/built-ins.js";
import { pythonEstimator, rFunction } from "../adapters/conventional.js";
import type { Declared } from "../../core/contract.js";
import { InputError } from "../../core/errors.js";
import { packageFile } from "../../io/paths.js";
import type { AnySubject } from "../../engine/subject/call.js";
import type { Connection } from "../../engine/subject/connection.js";
import { connectObject } from "../../engine/subject/in-process.js";
import { connectProcess, type Launch } from "../../engine/subject/process.js";

/**
 * A built-in subject's name, `py:module:Class`, `r:package::function` or a module's path; a command; or an object, run in this process.
 * A function that makes the object lets it be started afresh, as a process can be.
 */
export type Target = string | { command: string[] } | AnySubject | (() => AnySubject);

/** What the user may put in place of the subject's own words. */
type Terms = Partial<Pick<Declared, "precision" | "tolerance">>;

function locate(name: string, terms: Terms): Hosted | Launch {
  const builtIn = builtIns.find((subject) => subject.name === name);
  if (builtIn) return builtIn.locate(terms);
  if (name.startsWith("py:")) return pythonEstimator(name.slice("py:".length), terms);
  if (name.startsWith("r:") && name.includes("::"))
    return rFunction(name.slice("r:".length), terms);

  const isModule = /\.([cm]?[jt]s|tsx)$/.test(name);
  const isFile = existsSync(name) && statSync(name).isFile();
  if (isModule && isFile) return { module: resolve(name), exportName: "default" };
  if (isModule && name.includes("/")) throw new InputError(`there is no file ${name}`);
  if (isFile) {
    const interpreter = /\.py$/.test(name) ? "python3 " : /\.r$/i.test(name) ? "Rscript " : "";
    throw new InputError(
      `${name} is not a JavaScript or TypeScript module. To run it as a process: pcacheck check -- ${interpreter}${name}`,
    );
  }
  const names = builtIns.map((subject) => subject.name).join(", ");
  throw new InputError(
    `${name} is neither a file nor a built-in subject. An estimator is py:module:Class or r:package::function, a command goes after --, and the built-in subjects are ${names}`,
  );
}

interface Connecting extends Terms {
  helloSeconds?: number;
  signal?: AbortSignal;
}

async function start(
  target: Target,
  terms: Terms,
  { helloSeconds = 60, signal }: Connecting,
): Promise<Connection> {
  if (typeof target === "string") {
    const located = locate(target, terms);
    if ("command" in located) {
      const isBuiltIn = builtIns.some(({ name }) => name === target);
      return { ...(await connectProcess(located, helloSeconds, signal)), isBuiltIn };
    }
    const { module, exportName, scriptFor } = located;
    const command = [
      process.execPath,
      packageFile("dist/src/engine/subject/host.js"),
      module,
      exportName,
    ];
    const connection = await connectProcess({ command, isHost: true }, helloSeconds, signal);
    return {
      ...connection,
      ...(scriptFor && { scriptFor: async (request) => scriptFor(request) }),
    };
  }
  if (!(target instanceof Object && "command" in target)) return connectObject(target, signal);
  if (!Array.isArray(target.command) || !target.command[0]) {
    throw new InputError('a command is a program and its arguments, as in ["python3", "pca.py"]');
  }
  return connectProcess({ command: target.command }, helloSeconds, signal);
}

/** Starts the subject and reads its description. The caller must `close` the connection. */
export async function connect(target: Target, options: Connecting = {}): Promise<Connection> {
  const { precision, tolerance } = options;
  const terms = { ...(precision && { precision }), ...(tolerance !== undefined && { tolerance }) };
  const connection = await start(target, terms, options);
  if (precision && typeof connection.description.precision === "object") {
    await connection.close();
    throw new InputError(
      "this subject computes in decimals, so its precision cannot be made a float's",
    );
  }
  return { ...connection, description: { ...connection.description, ...terms } };
}
