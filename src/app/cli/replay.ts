/** Counterexamples on disk: what `check` saves, and what `--replay` reads. */
import { join as shellCommand } from "shlex";
import * as z from "zod";
import type { Replay } from "../../engine/run/settings.js";
import { InputError, messageOf } from "../../core/errors.js";
import { readJsonFile, validated } from "../../io/files/json.js";
import { checkOutputs } from "../../io/files/save.js";
import { REPORT_VERSION, type Report } from "../../core/report.js";
import { COUNTEREXAMPLE_FOLDER, COUNTEREXAMPLE_VERSION } from "../../io/files/counterexample.js";
import { counterexampleFile, linkedIn } from "../../io/files/counterexample.js";
import { request } from "./request-schema.js";

/**
 * The file to save for each cause's counterexample, and the report with the commands that replay them.
 * @param argumentsFor the arguments of `check` that replay a file
 */
export function withReplayCommands(
  report: Report,
  argumentsFor: (path?: string) => string[],
): { report: Report; files: [path: string, text: string][] } {
  if (report.replayed) return { report, files: [] };
  const saved = report.causes.map((cause): [string, string] | undefined => {
    const file = cause.counterexample && counterexampleFile(report, cause);
    return file && [`${COUNTEREXAMPLE_FOLDER}/${file.name}`, file.text];
  });
  const files = saved.filter((file) => file !== undefined);
  try {
    for (const [path] of files) checkOutputs([path]);
  } catch (error) {
    // Nobody asked for these files, so a read-only checkout is no reason to fail.
    const note = `The counterexamples were not saved: ${messageOf(error)}`;
    return { report: { ...report, notes: [...report.notes, note] }, files: [] };
  }
  const causes = report.causes.map((cause, i) => ({
    ...cause,
    replay: shellCommand(["npx", "pcacheck", "check", ...argumentsFor(saved[i]?.[0])]),
  }));
  return { report: { ...report, causes }, files };
}

const version = (known: number): z.ZodLiteral<number> =>
  z.literal(known, `this pcacheck reads version ${known}`);
const earlierCalls = z.array(request).optional();

const savedFile = z.object({
  schemaVersion: version(COUNTEREXAMPLE_VERSION),
  family: z.string().optional(),
  diagnosis: z.string().optional(),
  request,
  earlierCalls,
});

const reportFile = z.object({
  schemaVersion: version(REPORT_VERSION),
  causes: z.array(
    z.object({
      families: z.array(z.string()),
      diagnosis: z.object({ id: z.string() }).nullish(),
      counterexample: request.optional(),
      earlierCalls,
    }),
  ),
});

function readPage(path: string, complaint: string): Replay[] {
  const saved = readJsonFile(path, linkedIn).map((json) => validated(savedFile, json, complaint));
  if (saved.length === 0) throw new InputError(`${complaint}: the page has no counterexample`);
  return saved;
}

/** Reads a saved counterexample, all those of a `--json` or `--html` report, or a bare request. */
export function readReplays(path: string): Replay[] {
  const complaint = `cannot replay ${path}`;
  if (/\.html?$/i.test(path)) return readPage(path, complaint);
  const json = readJsonFile(path);
  if ("request" in Object(json)) return [validated(savedFile, json, complaint)];
  if ("data" in Object(json)) return [{ request: validated(request, json, complaint) }];
  if (!("causes" in Object(json))) {
    throw new InputError(`${complaint}: it is not a counterexample, a --json report or a request`);
  }
  const replays = validated(reportFile, json, complaint).causes.flatMap(
    ({ counterexample, families: [family], diagnosis, earlierCalls }) =>
      counterexample
        ? [{ request: counterexample, family, diagnosis: diagnosis?.id, earlierCalls }]
        : [],
  );
  if (replays.length === 0) throw new InputError(`${complaint}: the report has no counterexample`);
  return replays;
}
