/** What was not judged is said, and never gets a tick or a plain "conforms". */
import { describe, expect, test } from "vitest";
import { referenceSubject } from "../../app/adapters/reference.js";
import { check } from "../../app/api/check.js";
import { EMPTY_BASELINE, updateBaseline } from "../../core/baseline.js";
import { passes } from "../../core/report.js";
import { badge } from "../../io/report/badge.js";
import { htmlReport } from "../../io/report/html/report-page.js";
import { junitReport } from "../../io/report/junit.js";
import { markdownReport } from "../../io/report/markdown.js";
import { terminalReport } from "../../io/report/terminal.js";
import { conformingReport } from "../../testing/reports.js";

const sound = referenceSubject();
const quick = { families: ["plain"], runs: 40 };
const altered = (change, description = {}) => ({
  ...sound,
  ...description,
  fit: (request) => change(sound.fit(request), request),
});
const gapsOf = ({ coverage }, kind) => coverage.gaps.filter((gap) => gap.kind === kind);

describe("every format qualifies the verdict alike", () => {
  const { subject } = conformingReport();
  const declaring = (terms) => ({ subject: { ...subject, ...terms } });
  const limitedBy = (...limits) => ({
    coverage: { features: {}, largest: { rows: 9, columns: 3 }, limitedBy: limits, gaps: [] },
  });

  test.each([
    ["conforms", limitedBy()],
    ["conforms", declaring({ precision: "float32", limits: { wide: true, minColumns: 1 } })],
    ["conforms in a partial run", limitedBy("runs")],
    ["conforms in a partial run", { shard: { index: 1, count: 2 } }],
    ["conforms where it answered in time", limitedBy("time-outs")],
    ["conforms at 6 digits", declaring({ precision: { digits: 6 } })],
    ["conforms without centring", declaring({ centers: false })],
    ["conforms as a kernel PCA", declaring({ kernelOnly: true })],
    ["conforms to 1e-3 within limits", declaring({ tolerance: 1e-3, limits: { wide: false } })],
  ])("%s", (words, changes) => {
    const report = conformingReport(changes);
    expect(badge(report)).toContain(`>${words}<`);
    expect(junitReport(report)).toContain(`name="Verdict" value="${words}"`);
    for (const format of [terminalReport, markdownReport, htmlReport]) {
      expect(format(report)).toContain(`1.2 ${words}: 2 laws hold`);
    }
  });
});

test("fewer runs, laws or families are limits of the run, and what they leave out is a gap", async () => {
  const report = await check(sound, { runs: 1, laws: ["spectrum"], skipFamilies: ["wide"] });
  expect(report.coverage.limitedBy).toEqual(["runs", "laws", "families"]);
  expect(report.coverage.gaps.map(({ what }) => what)).toEqual(
    expect.arrayContaining(["scores", "whiten", "wide", "tall", "real-size"]),
  );
});

test("families that limits exclude get no tick", async () => {
  const excluded = ["wide", "large", "blocks", "real-size"];
  const limits = { maxRows: 30, maxColumns: 8, wide: false };
  const report = await check({ ...sound, limits }, { families: ["plain", ...excluded], runs: 30 });
  expect(gapsOf(report, "family").map(({ what }) => what)).toEqual(
    expect.arrayContaining(excluded),
  );
  expect(report.laws.flatMap(({ byFamily }) => Object.keys(byFamily))).not.toContain("wide");
  expect(htmlReport(report)).not.toMatch(/on (wide|large|blocks): holds/);
});

test("a feature counts only where a reply shows it", async () => {
  const { coverage } = await check(sound, quick);
  expect(coverage.features).toMatchObject({ batches: 0, kernel: 0, files: 0 });
  expect(coverage.features.whiten).toBeGreaterThan(5);

  const report = await check(altered(({ components }) => ({ components })), quick); // prettier-ignore
  expect(report.coverage.features.whiten).toBe(0);
  expect(terminalReport(report)).toMatch(/whiten: Declared, but no input.*`scores`/);
});

test("a misspelt field is pointed out, and a field of the subject's own is not", async () => {
  const subject = altered(({ components, variances }) => ({
    components,
    explainedVariance: variances,
    iterations: 3,
  }));
  expect(gapsOf(await check(subject, quick), "field")).toMatchObject([
    { what: "explainedVariance", why: expect.stringContaining("`variances`") },
  ]);
});

test("a pass under a bound that means nothing is no pass", async () => {
  const data = [0, 1, 3].map((x) => [4e6 + x, 4e6 - x]);
  const replay = [{ request: { data, k: 1, newData: [data[0]], options: {} } }];
  const report = await check({ ...sound, precision: "float32" }, { replay });
  expect(report).toMatchObject({ verdict: "incomplete", reason: expect.stringMatching(/bound/) });
});

test("a dropped component scores no digits, whether or not the bound excuses that", async () => {
  const first = altered(({ components, variances }) => ({
    components: components.slice(0, 1),
    variances: variances.slice(0, 1),
  }));
  for (const [small, verdict] of [
    [1e-8, "conforms"],
    [0.1, "fails"],
  ]) {
    // prettier-ignore
    const data = [[1, 0], [-1, 0], [0, small], [0, -small]]; // prettier-ignore
    const replay = [{ request: { data, k: 2, newData: [data[0]], options: {} } }];
    const report = await check(first, { replay });
    expect([report.verdict, report.families[0].digits.smallest]).toEqual([verdict, 0]);
    expect(gapsOf(report, "component")).toHaveLength(Number(verdict === "conforms"));
  }
});

describe("under a baseline", () => {
  const baselineOf = async (subject, options) =>
    updateBaseline(await check(subject, options), EMPTY_BASELINE);
  const refusesOne = altered((reply, { k }) => (k === 1 ? { error: "no" } : reply));

  test.each([
    ["some more", altered((reply, { k }) => (k <= 2 ? { error: "no" } : reply))],
    ["all", altered(() => ({ error: "no" }))],
  ])("a subject that refused k = 1, and now refuses %s requests, fails", async (_, worse) => {
    const baseline = await baselineOf(refusesOne, quick);
    expect(passes(await check(refusesOne, { ...quick, baseline }))).toBe(true);
    expect(passes(await check(worse, { ...quick, baseline }))).toBe(false);
  });

  test("even version 1 does not pass a subject that refuses everything", async () => {
    const expected = [{ law: "answers", family: "plain", reason: "It refuses k = 1." }];
    const options = { ...quick, baseline: { schemaVersion: 1, expected } };
    expect(passes(await check(refusesOne, options))).toBe(true);
    expect(passes(await check(altered(() => ({ error: "no" })), options))).toBe(false); // prettier-ignore
  });

  test("a run that a known hang cuts short does not pass", async () => {
    const hangs = altered((reply, { data }) => (data.length === 2 ? new Promise(() => {}) : reply));
    const options = { families: ["plain", "two-rows"], runs: 20, timeout: 0.05 };
    const report = await check(hangs, { ...options, baseline: await baselineOf(hangs, options) });
    expect(report.failures.map(({ expected }) => typeof expected)).toEqual(["string"]);
    expect(passes(report)).toBe(false);
    expect(junitReport(report)).toMatch(/runs to the end"><error/);
    expect(passes(await check(hangs, { ...options, skipFamilies: ["two-rows"] }))).toBe(true);
  });
});

test.each([
  [1e-9, "imprecise"],
  [1e-2, "wrong"],
])("a variance that is off by %s is %s", async (error, harm) => {
  const off = altered(({ components, variances }) => ({
    components,
    variances: variances.map((λ) => λ * (1 + error)),
  }));
  const { failures } = await check(off, { ...quick, laws: ["spectrum"] });
  expect(failures).toMatchObject([{ harm }]);
});
