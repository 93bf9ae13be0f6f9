// HTML and XML escape the same five characters, and `printable` has spelled out those XML forbids.
import { html as xml, type Html as Xml } from "../html/html.js";
import { oneLine } from "../../core/phrases.js";
import { lawOutcome, type LawOutcome } from "./law-outcome.js";
import type { Report } from "../../core/report.js";
import { terminalReport } from "./terminal.js";
import { facts, headline, qualifiedVerdict, reasonLines, subjectName } from "./wording.js";

interface TestCase {
  name: string;
  outcome: LawOutcome | { kind: "error"; message: string; details: string };
}

function testCases(report: Report): TestCase[] {
  const laws = report.laws.map((law) => ({
    name: oneLine(law.id),
    outcome: lawOutcome(report, law),
  }));
  if (report.verdict !== "incomplete") {
    if (!report.cutShort) return laws;
    const [message, details] = [headline(report), oneLine(report.cutShort)];
    return [{ name: "runs to the end", outcome: { kind: "error", message, details } }, ...laws];
  }
  // A law that has held so far has not passed.
  const details = reasonLines(report).join("\n");
  return [
    { name: "can be judged", outcome: { kind: "error", message: headline(report), details } },
    ...laws.filter(({ outcome }) => outcome.kind === "fails"),
  ];
}

function result({ outcome }: TestCase): Xml | null {
  if (outcome.kind === "holds") return null;
  if (!("details" in outcome)) return xml`<skipped message="${outcome.message}"/>`;
  const tag = outcome.kind === "fails" ? "failure" : "error";
  return xml`<${tag} message="${outcome.message}">${outcome.details}</${tag}>`;
}

/** One test case for each law. Laws not run and expected failures are skipped cases. */
export function junitReport(report: Report): string {
  const suite = subjectName(report);
  const cases = testCases(report);
  const total = (kind: TestCase["outcome"]["kind"]): number =>
    cases.filter(({ outcome }) => outcome.kind === kind).length;
  const totals = xml`tests="${cases.length}" failures="${total("fails")}" errors="${total("error")}"`;
  const property = ([name, value]: string[]): Xml => xml`
      <property name="${name}" value="${value}"/>`;
  const testCase = (each: TestCase): Xml => xml`
    <testcase classname="${suite}" name="${each.name}">${result(each)}</testcase>`;

  return String(xml`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="pcacheck" ${totals}>
  <testsuite name="${suite}" ${totals} skipped="${total("not run") + total("expected")}">
    <properties>${[["Verdict", report.verdict === "conforms" ? qualifiedVerdict(report) : report.verdict], ...facts(report)].map(property)}
    </properties>${cases.map(testCase)}
    <system-out>${terminalReport(report)}</system-out>
  </testsuite>
</testsuites>`);
}
