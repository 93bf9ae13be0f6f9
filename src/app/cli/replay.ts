/** Counterexamples on disk: what `check` saves, and what `--replay` reads. */
import { createHash } from "node:crypto";
import { join as shellCommand } from "shlex";
import * as z from "zod";
import type { Replay } from "../../engine/run/settings.js";
import { InputError, messageOf } from "../../core/errors.js";
import { readJsonFile, validated } from "../../io/files/json.js";
import { checkOutputs } from "../../io/files/save.js";
import { REPORT_VERSION, type Cause, type Report } from "../../core/report.js";
import { jsonText } from "../../io/text/json.js";
import { request } from "./request-schema.js";

const COUNTEREXAMPLE_VERSION = 1;
const FOLDER = ".pcacheck";

/** The family that a cause's counterexample was drawn from. */
const familyOf = (cause: { families: string[] }): string | undefined => cause.families[0];

/** Named by its contents, so that a run never replaces the file that another report points to. */
function counterexampleFile(report: Report, cause: Cause): [path: string, text: string] {
  const text = jsonText({
    schemaVersion: COUNTEREXAMPLE_VERSION,
    subject: report.subject?.name,
    law: cause.law,
    family: familyOf(cause),
    request: cause.counterexample,
    earlierCalls: cause.earlierCalls,
  });
  const digest = createHash("sha256").update(text).digest("hex").slice(0, 8);
  return [`${FOLDER}/${cause.law}-${digest}.json`, `${text}\n`];
}

/**
 * The file to save for each cause's counterexample, and the report with the commands that replay them.
 * @param argumentsFor the arguments of `check` that replay a file
 */
export function withReplayCommands(
  report: Report,
  argumentsFor: (path?: string) => string[],
): { report: Report; files: [path: string, text: string][] } {
  if (report.replayed) return { report, files: [] };
  const saved = report.causes.map(
    (cause) => cause.counterexample && counterexampleFile(report, cause),
  );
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
  request,
  earlierCalls,
});

const reportFile = z.object({
  schemaVersion: version(REPORT_VERSION),
  causes: z.array(
    z.object({ families: z.array(z.string()), counterexample: request.optional(), earlierCalls }),
  ),
});

/** Reads a saved counterexample, all those of a `--json` report, or a bare request. */
export function readReplays(path: string): Replay[] {
  const json = readJsonFile(path);
  const complaint = `cannot replay ${path}`;
  if ("request" in Object(json)) return [validated(savedFile, json, complaint)];
  if ("data" in Object(json)) return [{ request: validated(request, json, complaint) }];
  if (!("causes" in Object(json))) {
    throw new InputError(`${complaint}: it is not a counterexample, a --json report or a request`);
  }
  const replays = validated(reportFile, json, complaint).causes.flatMap(
    ({ counterexample, earlierCalls, ...cause }) =>
      counterexample ? [{ request: counterexample, family: familyOf(cause), earlierCalls }] : [],
  );
  if (replays.length === 0) throw new InputError(`${complaint}: the report has no counterexample`);
  return replays;
}
