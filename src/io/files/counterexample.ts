/** A counterexample as a file of its own, and as a link inside an HTML report. */
import { createHash } from "node:crypto";
import type { Cause, Report } from "../../core/report.js";
import { jsonText } from "../text/json.js";

export const COUNTEREXAMPLE_VERSION = 1;

export const COUNTEREXAMPLE_FOLDER = ".pcacheck";

/** Named by its contents, so that a run never replaces the file that another report points to. */
export function counterexampleFile(report: Report, cause: Cause): { name: string; text: string } {
  const text = jsonText({
    schemaVersion: COUNTEREXAMPLE_VERSION,
    subject: report.subject?.name,
    law: cause.law,
    family: cause.families[0],
    diagnosis: cause.diagnosis?.id,
    request: cause.counterexample,
    earlierCalls: cause.earlierCalls,
  });
  const digest = createHash("sha256").update(text).digest("hex").slice(0, 8);
  return { name: `${cause.law}-${digest}.json`, text: `${text}\n` };
}

const LINK = "data:application/json;base64,";

export const linkTo = (text: string): string => LINK + Buffer.from(text).toString("base64");

/** The JSON of each such link in a page. A subject's words cannot forge one, since their quotes are escaped. */
export const linkedIn = (page: string): unknown[] =>
  Array.from(page.matchAll(new RegExp(`href="${LINK}([^"]*)"`, "g")), ([, base64]) =>
    JSON.parse(Buffer.from(base64, "base64").toString()),
  );
