/** How `check` and `verify` hand over a report: on stdout, in files, and as the exit code. */
import type { Command } from "commander";
import { print } from "../../io/files/print.js";
import { checkOutputs, saveFile } from "../../io/files/save.js";
import { newFailures, passes, type Report } from "../../core/report.js";
import { exitCode } from "./exit-code.js";
import { stdoutStyle } from "./stdout-style.js";

/** Each renderer is loaded only when its file is asked for. */
const FORMATS = {
  junit: {
    help: "write JUnit XML, one test for each law",
    load: async () => (await import("../../io/report/junit.js")).junitReport,
  },
  markdown: {
    help: "write the report as Markdown",
    load: async () => (await import("../../io/report/markdown.js")).markdownReport,
  },
  html: {
    help: "write the report as one self-contained page",
    load: async () => (await import("../../io/report/html/report-page.js")).htmlReport,
  },
  badge: {
    help: "write the verdict as an SVG badge",
    load: async () => (await import("../../io/report/badge.js")).badge,
  },
};

type Format = keyof typeof FORMATS;
const formats = Object.keys(FORMATS) as Format[];

export type ReportOptions = { json?: boolean } & { [F in Format]?: string };

export function addReportOptions(command: Command): Command {
  command.option("--json", "print the report as one JSON object and nothing else");
  for (const format of formats) command.option(`--${format} <file>`, FORMATS[format].help);
  return command;
}

/** Refuses, before any long work, a file that cannot be written or is one of the `inputs`. */
export function checkReportFiles(options: ReportOptions, inputs: (string | undefined)[]): void {
  checkOutputs(
    formats.map((format) => options[format]),
    inputs,
  );
}

/** Prints the report, unless the caller has a `printout` of its own, and writes the files. */
export async function deliverReport(
  report: Report,
  options: ReportOptions,
  printout?: string,
): Promise<void> {
  // Failures outside the required tiers can keep the required ones from being judged.
  const isUnjudged = report.required && newFailures(report).length === 0;
  process.exitCode = passes(report)
    ? exitCode.conforms
    : exitCode[isUnjudged ? "incomplete" : report.verdict];
  await print(
    printout ??
      (options.json
        ? (await import("../../io/text/json.js")).jsonText(report)
        : (await import("../../io/report/terminal.js")).terminalReport(report, stdoutStyle())),
  );
  for (const format of formats) {
    const path = options[format];
    if (path !== undefined)
      await saveFile(path, `${(await FORMATS[format].load())(report, path)}\n`);
  }
}
