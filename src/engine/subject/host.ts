/** `node host.js MODULE EXPORT` serves a JavaScript or TypeScript module as a process. */
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import type { Cell } from "../../core/contract.js";
import { messageOf } from "../../core/errors.js";
import { callSubject, describe, type AnySubject } from "./call.js";
import { PROTOCOL, replyLine } from "./wire.js";

const [path, exportName] = process.argv.splice(2);

// Stdout is for replies alone; whatever the module prints goes to stderr.
const send = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

// Node queues writes to a pipe in memory: a loop that prints would fill it, and a crash lose it.
for (const stream of [process.stdout, process.stderr]) {
  (stream as { _handle?: { setBlocking?(on: boolean): void } })._handle?.setBlocking?.(true);
}

async function load(): Promise<AnySubject> {
  if (/\.[cm]?tsx?$/.test(path)) {
    (await import("tsx/esm/api")).register();
    (await import("tsx/cjs/api")).register();
  }
  const exported = (await import(pathToFileURL(path).href))[exportName];
  // Compiled to CommonJS, `export default` ends up one level down.
  return exported?.fit ? exported : exported?.default;
}

/** The frames of a stack that are not those of Node, the TypeScript loader or pcacheck. */
const ownFrames = ({ stack = "" }: Error): string =>
  stack
    .split("\n")
    .filter((line) => /^\s+at /.test(line) && !/node:|node_modules|dist.src./.test(line))
    .join("\n");

const withNaN = (rows: (Cell | null)[][]): Cell[][] =>
  rows.map((row) => (row.includes(null) ? row.map((cell) => cell ?? NaN) : (row as Cell[])));

async function rowsIn(file: string): Promise<number[][]> {
  const { data, shape } = (await import("npyjs")).parse(new Uint8Array(readFileSync(file)).buffer);
  const [[n, d], cells] = [shape, data as Float64Array];
  return Array.from({ length: n }, (_, i) => Array.from(cells.subarray(i * d, (i + 1) * d)));
}

let subject: AnySubject;

async function answer(line: string): Promise<string> {
  const { id, op, data, dataFile, newData, ...rest } = JSON.parse(line);
  if (op === "fit") {
    const rows = dataFile ? await rowsIn(dataFile) : withNaN(data);
    const request = { data: rows, newData: withNaN(newData), ...rest };
    const { reply, log } = await callSubject(subject, request);
    if (log) console.error(log);
    return replyLine(id, reply);
  }
  try {
    subject = await load();
    return `${JSON.stringify({ id, protocol: PROTOCOL, ...describe(subject) })}\n`;
  } catch (error) {
    // Node shows where a syntax error is only if nothing catches it.
    if (error instanceof SyntaxError) throw error;
    if (error instanceof Error) console.error(ownFrames(error));
    return replyLine(id, { error: messageOf(error) });
  }
}

for await (const line of createInterface({ input: process.stdin })) send(await answer(line));
// The module's timers and servers must not keep the process alive.
process.exit();
