import { join } from "node:path";
import { expect, test } from "vitest";
import { passes } from "./report.js";
import { scratchFolder } from "../testing/command.js";
import { conformingReport, failingReport, incompleteReport } from "../testing/reports.js";
import { applyBaseline, EMPTY_BASELINE, updateBaseline } from "./baseline.js";
import { baselineText, loadBaseline } from "../io/files/baseline.js";

const entry = (law, family, reason = "known") => ({ law, family, reason });
const baseline = (...expected) => ({ ...EMPTY_BASELINE, expected });
const plain = entry("spectrum", "plain");
const wide = entry("spectrum", "wide");

test("a run passes only if every failure is expected, and the verdict stands", () => {
  const all = applyBaseline(failingReport(), baseline(plain, wide));
  expect([all.verdict, passes(all)]).toEqual(["fails", true]);
  expect(all.failures.map(({ expected }) => expected)).toEqual(["known", "known"]);
  expect(passes(applyBaseline(failingReport(), baseline(plain)))).toBe(false);
  expect(passes(applyBaseline(all, baseline(entry("scores", "plain"), wide)))).toBe(false);
  expect(passes(applyBaseline(incompleteReport(""), baseline(plain)))).toBe(false);
});

test("a failure is gone only if its law was judged on its family and held", () => {
  const unjudged = [
    entry("scores", "plain"),
    entry("spectrum", "tall"),
    entry("other", "toString"),
  ];
  const known = baseline(plain, ...unjudged);
  expect(applyBaseline(conformingReport(), known).gone).toEqual([plain]);
  expect(applyBaseline(failingReport(), known).gone).toEqual([]);
  expect(new Set(updateBaseline(conformingReport(), known).expected)).toEqual(new Set(unjudged));
});

test.each([{ shard: { index: 1, count: 2 } }, { replayed: true }, { verdict: "incomplete" }])(
  "a partial run removes nothing: %j",
  (partial) => {
    const report = conformingReport(partial);
    expect(applyBaseline(report, baseline(plain)).gone).toEqual([]);
    expect(updateBaseline(report, baseline(plain))).toEqual(baseline(plain));
  },
);

test("an update keeps reasons, adds the diagnosis to new entries, and then changes nothing", () => {
  const updated = updateBaseline(failingReport(), baseline(wide));
  expect(updated.expected).toEqual([
    entry("spectrum", "plain", "Variances are divided by d."),
    wide,
  ]);
  const reversed = failingReport({}, { failures: failingReport().failures.toReversed() });
  expect(baselineText(updateBaseline(reversed, loadBaseline(updated)))).toBe(baselineText(updated));
});

const load = (text) => loadBaseline(join(scratchFolder({ "known.json": text }), "known.json"));

test("a file saved on Windows reads the same", () => {
  const text = `\ufeff${baselineText(baseline(plain)).replaceAll("\n", "\r\n")}`;
  expect(load(text)).toEqual(baseline(plain));
});

test.each([
  ["{", /cannot read .*known.json as JSON/],
  ['{"schemaVersion": 2, "expected": []}', /schemaVersion: this pcacheck reads version 1/],
  [baselineText(baseline({ ...plain, reason: " " })), /expected\[0\].reason: .* needs a reason/],
  [baselineText(baseline({ ...plain, link: "" })), /expected\[0\]: Unrecognized key: "link"/],
  [baselineText(baseline(plain, wide, plain)), /spectrum on plain is listed twice/],
])("a bad file is refused with the cause: %#", (text, message) => {
  expect(() => load(text)).toThrow(message);
});
