import { existsSync, readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { connect, type Target } from "../app/api/connect.js";

export const request = {
  data: [
    [1, 2],
    [3, 1],
    [3, 5],
    [5, 4],
  ],
  k: 1,
  newData: [[2, 2]],
  options: {},
};

/** A connection that lasts for one test. */
export async function connected(target: Target, helloSeconds?: number) {
  const connection = await connect(target, { helloSeconds });
  onTestFinished(() => connection.close());
  return connection;
}

/**
 * A process subject from statements that answer a request. They can use its `id`, `k` and `line`;
 * `say(object)`, `write(text)` and `spawn`.
 */
export function scripted(fit: string, hello = `say({ id, protocol: 1, name: "scripted" })`) {
  const source = `
    const { spawn } = require("child_process");
    const write = (text) => process.stdout.write(text);
    const say = (object) => write(JSON.stringify(object) + "\\n");
    require("readline").createInterface({ input: process.stdin }).on("line", async (line) => {
      const { id, op, k, data } = JSON.parse(line);
      if (op === "hello") { ${hello} } else { ${fit} }
    });`;
  return { command: [process.execPath, "-e", source] };
}

/** A killed orphan stays a zombie where nothing reaps it, as in many containers. */
export function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    return !existsSync("/proc") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
