/** A check that shows its progress, and that a signal ends with a report. */
import { oneLine } from "../../core/phrases.js";
import type { Report } from "../../core/report.js";
import type { Progress } from "../../engine/run/settings.js";
import { harmOn } from "../../io/report/seriousness.js";
import { check } from "../api/check.js";
import type { CheckFlags, SubjectName } from "./check.js";
import { Forecast } from "./forecast.js";
import { ProgressLine } from "./progress.js";
import { readReplays } from "./replay.js";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** One Ctrl-C can arrive twice within this time: from the terminal, and passed on by npx. */
const ECHO_MS = 100;

/** Aborts on the first SIGINT or SIGTERM. A second one ends the process, as it usually would. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  const interrupt = (): void => {
    controller.abort();
    setTimeout(() => SIGNALS.forEach((name) => process.off(name, interrupt)), ECHO_MS);
  };
  for (const name of SIGNALS) process.on(name, interrupt);
  return controller.signal;
}

export async function watchedCheck(target: SubjectName, flags: CheckFlags): Promise<Report> {
  const { seed, runs, deep, timeout, tolerance, precision, shard, require } = flags;
  const chosen = { laws: flags.law, families: flags.family, skipFamilies: flags.skipFamily };
  const replay = flags.replay === undefined ? undefined : readReplays(flags.replay);
  const [line, forecast] = [new ProgressLine(), new Forecast()];

  let announced: Progress["worst"];

  function onProgress({ stage, done, total, failed, worst }: Progress): void {
    if (worst && worst !== announced) {
      announced = worst;
      line.announce(`✗ ${harmOn(worst.harm, ["everyday"])}. ${oneLine(worst.observation, 200)}`);
    }
    const sentence = stage === "judging" && forecast.after(done, total);
    if (sentence) {
      line.clear();
      console.error(`pcacheck: ${sentence}`);
    }
    line.show(done, total, `${stage} ${done} of ${total}${failed ? `, ${failed} failed` : ""}`);
  }

  try {
    const options = {
      ...chosen,
      seed,
      runs,
      deep,
      timeout,
      tolerance,
      precision,
      shard,
      replay,
      require,
    };
    return await check(target, { ...options, onProgress, signal: interruption() });
  } finally {
    line.clear();
  }
}
