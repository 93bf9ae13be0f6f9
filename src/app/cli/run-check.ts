/** What `pcacheck check` does, once its arguments are read. */
import { statSync } from "node:fs";
import { smoke } from "../api/check.js";
import { applyBaseline, EMPTY_BASELINE, updateBaseline } from "../../core/baseline.js";
import type { Baseline } from "../../core/baseline.js";
import { baselineText, loadBaseline } from "../../io/files/baseline.js";
import { InputError } from "../../core/errors.js";
import { checkOutputs, saveFile } from "../../io/files/save.js";
import type { Report } from "../../core/report.js";
import { smokeReport } from "../../io/report/smoke.js";
import { jsonText } from "../../io/text/json.js";
import { count } from "../../core/phrases.js";
import type { CheckFlags, Named } from "./check.js";
import { withSavedCounterexamples } from "./replay.js";
import { checkReportFiles, deliverReport } from "./report-options.js";
import { stdoutStyle } from "./stdout-style.js";
import { watchedCheck } from "./watched-check.js";

function readBaseline(path: string, updating = false): Baseline {
  if (statSync(path, { throwIfNoEntry: false })?.size) return loadBaseline(path);
  if (updating) return EMPTY_BASELINE;
  throw new InputError(`there is no baseline in ${path}; --update-baseline writes one`);
}

function withUpdatedBaseline(report: Report, before: Baseline, path: string): Report {
  if (report.verdict === "incomplete") {
    return { ...report, notes: [...report.notes, `${path} was left as it was.`] };
  }
  const after = updateBaseline(report, before);
  saveFile(path, baselineText(after));
  const removed = before.expected.filter((entry) => !after.expected.includes(entry)).length;
  const added = after.expected.length - before.expected.length + removed;
  const note = `${path} now expects ${count(after.expected.length, "failure")}: ${added} added, ${removed} removed.`;
  return applyBaseline({ ...report, notes: [...report.notes, note] }, after);
}

async function runSmoke(target: Named, flags: CheckFlags): Promise<void> {
  const { report, exchange } = await smoke(target, { timeout: flags.timeout });
  if (!exchange) return deliverReport(report, flags);
  const printout = flags.json
    ? jsonText({ ...report, smoke: exchange })
    : smokeReport(exchange, report, stdoutStyle());
  await deliverReport(report, flags, printout);
}

/** The same subject, laws and patience, on a saved file. */
function replayArguments(file: string, target: Named, { law = [], timeout }: CheckFlags): string[] {
  const options = [
    ...["--replay", file],
    ...law.flatMap((id) => ["--law", id]),
    ...(timeout === undefined ? [] : ["--timeout", String(timeout)]),
  ];
  return typeof target === "string" ? [target, ...options] : [...options, "--", ...target.command];
}

export async function runCheck(target: Named, flags: CheckFlags): Promise<void> {
  const { baseline: path, updateBaseline: updating } = flags;
  if (updating && path === undefined)
    throw new InputError("--update-baseline needs --baseline FILE");
  if (updating) checkOutputs([path], []);
  const words = typeof target === "string" ? [target] : target.command;
  checkReportFiles(flags, [...words, path, flags.replay]);
  if (flags.smoke) return runSmoke(target, flags);

  const baseline = path === undefined ? undefined : { path, known: readBaseline(path, updating) };
  let report = await watchedCheck(target, flags);
  if (!report.replayed) {
    report = withSavedCounterexamples(report, (file) => replayArguments(file, target, flags));
  }
  if (baseline) {
    report = updating
      ? withUpdatedBaseline(report, baseline.known, baseline.path)
      : applyBaseline(report, baseline.known);
  }
  await deliverReport(report, flags);
}
