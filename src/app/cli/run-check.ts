/** What `pcacheck check` does, once its arguments are read. */
import { existsSync, statSync } from "node:fs";
import { smoke } from "../api/check.js";
import { applyBaseline, EMPTY_BASELINE, updateBaseline } from "../../core/baseline.js";
import type { Baseline } from "../../core/baseline.js";
import { baselineText, loadBaseline } from "../../io/files/baseline.js";
import { InputError } from "../../core/errors.js";
import { checkOutputs, saveFile, whileLocked } from "../../io/files/save.js";
import { pairOf, type Report } from "../../core/report.js";
import { smokeReport } from "../../io/report/smoke.js";
import { jsonText } from "../../io/text/json.js";
import { count } from "../../core/phrases.js";
import type { CheckFlags, SubjectName } from "./check.js";
import { withReplayCommands } from "./replay.js";
import { checkReportFiles, deliverReport } from "./report-options.js";
import { stdoutStyle } from "./stdout-style.js";
import { interruption, watchedCheck } from "./watched-check.js";

function readBaseline(path: string, updating = false): Baseline {
  if (existsSync(path) && statSync(path).size > 0) return loadBaseline(path);
  if (updating) return EMPTY_BASELINE;
  throw new InputError(`there is no baseline in ${path}; --update-baseline writes one`);
}

async function withUpdatedBaseline(report: Report, path: string): Promise<Report> {
  if (report.verdict === "incomplete") {
    return { ...report, notes: [...report.notes, `${path} was left as it was.`] };
  }
  // The file is read again, because another shard may have updated it during this run.
  const { before, after } = await whileLocked(path, async () => {
    const before = readBaseline(path, true);
    const after = updateBaseline(report, before);
    await saveFile(path, baselineText(after));
    return { before, after };
  });
  const stays = new Set(after.expected.map(pairOf));
  const removed = before.expected.filter((entry) => !stays.has(pairOf(entry))).length;
  const added = after.expected.length - before.expected.length + removed;
  const note = `${path} now expects ${count(after.expected.length, "failure")}: ${added} added, ${removed} removed.`;
  return applyBaseline({ ...report, notes: [...report.notes, note] }, after);
}

async function runSmoke(target: SubjectName, flags: CheckFlags): Promise<void> {
  const { report, exchange } = await smoke(target, {
    timeout: flags.timeout,
    tolerance: flags.tolerance,
    precision: flags.precision,
    signal: interruption(),
  });
  if (!exchange) return deliverReport(report, flags);
  const printout = flags.json
    ? jsonText({ ...report, smoke: exchange })
    : smokeReport(exchange, report, stdoutStyle());
  await deliverReport(report, flags, printout);
}

/** The same subject, laws, terms and patience, on a saved file or else on the tables too large to save. */
function replayArguments(
  file: string | undefined,
  target: SubjectName,
  { law = [], timeout, tolerance, precision, seed = 1 }: CheckFlags,
): string[] {
  const options = [
    ...(file ? ["--replay", file] : ["--family", "deep", "--seed", String(seed)]),
    ...law.flatMap((id) => ["--law", id]),
    ...Object.entries({ timeout, tolerance, precision }).flatMap(([name, value]) =>
      value === undefined ? [] : [`--${name}`, String(value)],
    ),
  ];
  return typeof target === "string" ? [target, ...options] : [...options, "--", ...target.command];
}

export async function runCheck(target: SubjectName, flags: CheckFlags): Promise<void> {
  const { baseline: path, updateBaseline: updating } = flags;
  if (updating && path === undefined)
    throw new InputError("--update-baseline needs --baseline FILE");
  const inputs = [...(typeof target === "string" ? [target] : target.command), flags.replay];
  if (updating) checkOutputs([path], inputs);
  checkReportFiles(flags, [...inputs, path]);
  if (flags.smoke) return runSmoke(target, flags);

  const known = path === undefined ? undefined : readBaseline(path, updating);
  let found = await watchedCheck(target, flags);
  if (updating && path) found = await withUpdatedBaseline(found, path);
  else if (known) found = applyBaseline(found, known);
  const { report, files } = withReplayCommands(found, (file) =>
    replayArguments(file, target, flags),
  );
  await deliverReport(report, flags);
  for (const [file, text] of files) await saveFile(file, text);
}
