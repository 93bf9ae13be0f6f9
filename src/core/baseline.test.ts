import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { passes } from "./report.js";
import { scratchFolder } from "../testing/command.js";
import { conformingReport, failingReport, incompleteReport } from "../testing/reports.js";
import { applyBaseline, EMPTY_BASELINE, updateBaseline } from "./baseline.js";
import { baselineText, loadBaseline } from "../io/files/baseline.js";

const entry = (law, family, reason = "known") => ({ law, family, reason });
const baseline = (...expected) => ({ ...EMPTY_BASELINE, expected, inputs: {} });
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

describe("a baseline excuses only what it recorded", () => {
  /** A run on 100 inputs of `plain`, with the harms of each law. All have one cause. */
  function run(harmsByLaw, seed = "a") {
    const inputs = Array.from({ length: 100 }, (_, i) => seed + i).join(" ");
    const failures = Object.entries(harmsByLaw).map(([law, harms]) => ({
      ...failingReport().failures[0],
      law,
      harm: harms.includes("w") ? "wrong" : "imprecise",
      harms: harms.padEnd(100, "."),
    }));
    return failingReport({}, { failures, families: [{ id: "plain", inputs }] });
  }
  const [wrong, imprecise] = ["w".repeat(10), "i".repeat(10)];
  const passesAfter = (before, now, seed) =>
    passes(applyBaseline(run(now, seed), loadBaseline(updateBaseline(run(before), baseline()))));

  // prettier-ignore
  test.each([
    ["the same again", wrong, { spectrum: wrong }, true],
    ["fewer and milder failures", wrong, { spectrum: "..ii" }, true],
    ["a gross failure on one input that passed", wrong, { spectrum: `${wrong}w` }, false],
    ["a gross failure that has moved", wrong, { spectrum: `.${wrong}` }, false],
    ["a worse harm", imprecise, { spectrum: "w" }, false],
    ["a few more inputs past the bound", imprecise, { spectrum: `...${imprecise}` }, true],
    ["a few more past three digits, beside others", wrong + imprecise, { spectrum: `${wrong}ww` }, true],
    ["another law at the edge of the cause", imprecise, { spectrum: imprecise, subspace: "ii" }, true],
    ["another law that is wrong", imprecise, { spectrum: imprecise, subspace: "w" }, false],
    ["digits lost on most inputs", imprecise, { spectrum: "i".repeat(60) }, false],
  ])("%s", (_, before, now, expected) => {
    expect(passesAfter({ spectrum: before }, now)).toBe(expected);
  });

  test("on other inputs, a failure is expected about as often as before, and no worse", () => {
    expect(passesAfter({ spectrum: wrong }, { spectrum: "w".repeat(18) }, "b")).toBe(true);
    expect(passesAfter({ spectrum: wrong }, { spectrum: "w".repeat(90) }, "b")).toBe(false);
    expect(passesAfter({ spectrum: imprecise }, { spectrum: "w" }, "b")).toBe(false);
  });

  test("version 1 says that it has no record, and an update adds one and keeps the reason", () => {
    const [first, report] = [{ schemaVersion: 1, expected: [plain] }, run({ spectrum: wrong })];
    expect(applyBaseline(report, first).notes).toEqual([
      expect.stringMatching(/records no inputs/),
    ]);
    const second = updateBaseline(report, first);
    expect(second).toMatchObject({ schemaVersion: 2, expected: [plain] });
    expect(applyBaseline(report, second).notes).toEqual([]);
    expect(applyBaseline(run({ spectrum: `${wrong}w` }), second).failures[0].novelty).toMatch(
      /1 more/,
    );
  });
});

const load = (text) => loadBaseline(join(scratchFolder({ "known.json": text }), "known.json"));

test("a file saved on Windows reads the same", () => {
  const text = `\ufeff${baselineText(baseline(plain)).replaceAll("\n", "\r\n")}`;
  expect(load(text)).toEqual(baseline(plain));
});

test.each([
  ["{", /cannot read .*known.json as JSON/],
  ['{"schemaVersion": 3, "expected": []}', /schemaVersion: this pcacheck reads versions 1 and 2/],
  [baselineText(baseline({ ...plain, harms: "w." })), /harms of spectrum on plain do not match/],
  [baselineText(baseline({ ...plain, reason: " " })), /expected\[0\].reason: .* needs a reason/],
  [baselineText(baseline({ ...plain, link: "" })), /expected\[0\]: Unrecognized key: "link"/],
  [baselineText(baseline(plain, wide, plain)), /spectrum on plain is listed twice/],
])("a bad file is refused with the cause: %#", (text, message) => {
  expect(() => load(text)).toThrow(message);
});
