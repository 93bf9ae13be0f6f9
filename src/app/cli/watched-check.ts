/** A check that shows its progress. */
import type { Report } from "../../core/report.js";
import { check } from "../api/check.js";
import type { CheckFlags, Named } from "./check.js";
import { ProgressLine } from "./progress.js";
import { readReplays } from "./replay.js";

export async function watchedCheck(target: Named, flags: CheckFlags): Promise<Report> {
  const { seed, runs, law: laws, family: families, timeout, shard } = flags;
  const replay = flags.replay === undefined ? undefined : readReplays(flags.replay);
  const line = new ProgressLine();
  try {
    return await check(target, {
      seed,
      runs,
      laws,
      families,
      timeout,
      shard,
      replay,
      onProgress: ({ stage, done, total, failed }) =>
        line.show(done, total, `${stage} ${done} of ${total}${failed ? `, ${failed} failed` : ""}`),
    });
  } finally {
    line.clear();
  }
}
