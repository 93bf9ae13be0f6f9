/** Shares a script's jobs among copies of that script, one for each core. */
import { fork } from "node:child_process";
import { on, once } from "node:events";

const IS_COPY = "PCACHECK_SCRIPT_COPY";

/** A check makes many short-lived arrays, and a larger nursery saves a tenth of its time. */
const NURSERY = "--max-semi-space-size=64";

/**
 * The results of `work`, in the order of the jobs. In a copy this call never returns, so all that
 * the script does after it is done once.
 */
export async function inParallel<Job, Result>(
  jobs: Job[],
  copies: number,
  work: (job: Job) => Promise<Result>,
): Promise<Result[]> {
  if (process.env[IS_COPY]) {
    process.send?.("ready");
    for await (const [i] of on(process, "message")) process.send?.([await work(jobs[i])]);
  }

  const results: Result[] = [];
  let next = 0;
  async function employCopy(): Promise<void> {
    const copy = fork(process.argv[1], process.argv.slice(2), {
      execArgv: [...process.execArgv, NURSERY],
      env: { ...process.env, [IS_COPY]: "1" },
    });
    copy.on("exit", (code) => code && process.exit(code));
    await once(copy, "message");
    for (let i = next++; i < jobs.length; i = next++) {
      copy.send(i);
      [[results[i]]] = await once(copy, "message");
    }
    copy.kill();
  }
  await Promise.all(Array.from({ length: Math.min(copies, jobs.length) }, employCopy));
  return results;
}
