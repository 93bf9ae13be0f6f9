import { beforeAll, describe, test } from "vitest";
import { laws as allLaws } from "../properties/laws/index.js";
import { check } from "./app/api/check.js";
import type { CheckOptions } from "./engine/run/settings.js";
import { lawOutcome } from "./io/report/law-outcome.js";
import { newFailures, type Report } from "./core/report.js";
import { terminalReport } from "./io/report/terminal.js";
import { GONE_TITLE, goneFailures, headline, qualifiedVerdict } from "./io/report/wording.js";
import type { Target } from "./app/api/connect.js";
import { oneLine } from "./core/phrases.js";

/** vitest's value for no time limit. `check` limits each request instead. */
const NO_TIMEOUT = 0;

function titleOf(subject: Target): string {
  if (typeof subject === "string") return subject;
  return "command" in subject ? subject.command.join(" ") : subject.name;
}

/** The message says all; a stack would only point into pcacheck. */
function failure(message: string): Error {
  return Object.assign(new Error(message), { name: "pcacheck", stack: "" });
}

/** Declares one test for each law. They share one run of `check`, which takes these options. */
export function describePca(subject: Target, options: CheckOptions = {}): void {
  describe(`${oneLine(titleOf(subject))} is a correct PCA`, () => {
    let report: Report;

    beforeAll(async () => {
      report = await check(subject, options);
      if (report.verdict === "incomplete") throw failure(terminalReport(report));
      const isExcused = newFailures(report).length === 0;
      if (isExcused && report.cutShort) throw failure(terminalReport(report));
      if (isExcused && qualifiedVerdict(report) !== "conforms") {
        console.warn(headline(report));
      }
      for (const note of report.notes) console.warn(oneLine(note));
      for (const [pairs] of goneFailures(report)) console.warn(`${GONE_TITLE}: ${pairs}`);
    }, NO_TIMEOUT);

    const ids = (options.laws ?? allLaws).map((law) => (typeof law === "string" ? law : law.id));
    for (const id of new Set(ids)) {
      test(id, ({ skip }) => {
        const law = report.laws.find((result) => result.id === id);
        if (!law) throw new Error(`the report says nothing of the law ${id}`);
        const outcome = lawOutcome(report, law);
        // A law that was not chosen is in the report only if it is a gate, and has failed.
        const gates = report.laws.filter((other) => !ids.includes(other.id));
        for (const each of [outcome, ...gates.map((gate) => lawOutcome(report, gate))]) {
          if (each.kind === "fails") throw failure(`${each.message}\n\n${each.details}`);
        }
        if (outcome.kind !== "holds") skip(outcome.message);
      });
    }
  });
}
