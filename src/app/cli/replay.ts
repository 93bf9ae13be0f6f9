/** Counterexamples on disk: what `check` saves, and what `--replay` reads. */
import { createHash } from "node:crypto";
import { join as shellCommand } from "shlex";
import * as z from "zod";
import type { Replay } from "../../engine/run/settings.js";
import { InputError, messageOf } from "../../core/errors.js";
import { readJsonFile, validated } from "../../io/files/json.js";
import { saveFile } from "../../io/files/save.js";
import { REPORT_VERSION, type Cause, type Report } from "../../core/report.js";
import { jsonText } from "../../io/text/json.js";
import { request } from "./request-schema.js";

const COUNTEREXAMPLE_VERSION = 1;
const FOLDER = ".pcacheck";

/** The family that a cause's counterexample was drawn from. */
const familyOf = (cause: { families: string[] }): string | undefined => cause.families[0];

/** Named by its contents, so that a run never replaces the file that another report points to. */
function saveCounterexample(report: Report, cause: Cause): string {
  const text = jsonText({
    schemaVersion: COUNTEREXAMPLE_VERSION,
    subject: report.subject?.name,
    law: cause.law,
    family: familyOf(cause),
    request: cause.counterexample,
    earlierCalls: cause.earlierCalls,
  });
  const digest = createHash("sha256").update(text).digest("hex").slice(0, 8);
  const path = `${FOLDER}/${cause.law}-${digest}.json`;
  saveFile(path, `${text}\n`);
  return path;
}

/**
 * Saves each cause's counterexample and adds the command that replays it.
 * @param argumentsFor the arguments of `check` that replay a file
 */
export function withSavedCounterexamples(
  report: Report,
  argumentsFor: (path: string) => string[],
): Report {
  try {
    const causes = report.causes.map((cause) => {
      const path = saveCounterexample(report, cause);
      return {
        ...cause,
        replay: shellCommand(["npx", "pcacheck", "check", ...argumentsFor(path)]),
      };
    });
    return { ...report, causes };
  } catch (error) {
    // A read-only folder is no reason to withhold the verdict.
    const note = `The counterexamples were not saved: ${messageOf(error)}`;
    return { ...report, notes: [...report.notes, note] };
  }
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
