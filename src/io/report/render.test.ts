import { DOMParser, parseHTML } from "linkedom";
import { marked } from "marked";
import picocolors from "picocolors";
import { describe, expect, test } from "vitest";
import { applyBaseline, EMPTY_BASELINE, updateBaseline } from "../../core/baseline.js";
import {
  conformingReport,
  failingReport,
  hostileReports,
  incompleteReport,
  MARKUP,
  wrongDivisor,
} from "../../testing/reports.js";
import { jsonText } from "../text/json.js";
import { PLAIN } from "../text/layout.js";
import { badge } from "./badge.js";
import { htmlReport } from "./html/report-page.js";
import { junitReport } from "./junit.js";
import { markdownReport } from "./markdown.js";
import { smokeReport } from "./smoke.js";
import { terminalReport } from "./terminal.js";

const expecting = (report) => applyBaseline(report, updateBaseline(report, EMPTY_BASELINE));
const declaring = (terms) =>
  conformingReport({ subject: { ...conformingReport().subject, ...terms } });
const page = (markup) => parseHTML(markup).document;
const xml = (report) => new DOMParser().parseFromString(junitReport(report), "text/xml");
const texts = (document, selector) =>
  [...document.querySelectorAll(selector)].map((element) => element.textContent.trim());
const matrix = (n, d) =>
  Array.from({ length: n }, (_, i) => Array.from({ length: d }, (_, j) => Math.sin(i * d + j)));

describe("the terminal report", () => {
  test("shows a cause on its input, with the returned values over the true ones", () => {
    const report = failingReport({ log: "a warning\n", replay: "npx pcacheck check mine" });
    expect(terminalReport(report)).toMatchInlineSnapshot(`
      "✗ mine 1.2 fails: wrong on everyday data (1 cause)

      1. Variances are divided by d.
         Wrong on everyday data. Variance 1 is too large.

         data, k = 2     variances
         1  2            returned  6.5616  2.4384
         3  1            true      4.3744  1.6256
         3  5
         5  4

         log
         │ a warning

         Remedy   Divide by n − 1.
         Breaks   spectrum
         Seen in  plain, wide
         Replay   npx pcacheck check mine

      Judged       2,040 inputs from 2 families, seed 7
      Tiers        everyday: fails; large, degenerate, extreme: conforms
      Terms        float64, tolerance 0, no limits
      Conventions  variances divide by n − 1

      Not judged
        scores: Return \`scores\`.

      ✗ mine 1.2 fails: wrong on everyday data (1 cause)"
    `);
  });

  test("states the tolerance, limits and conventions that the verdict holds under", () => {
    const limits = { wide: false, minGap: 0.1 };
    const text = terminalReport(
      declaring({ tolerance: 1e-4, limits, precision: { digits: 50 }, centers: false }),
    );
    expect(text).toContain("50 digits, tolerance 1e-4, limits: wide = false, minGap = 0.1");
    expect(text).toContain("data is not centred");
  });

  test("keeps to the width and to a screen, however large the counterexample", () => {
    const data = matrix(2000, 60);
    const report = failingReport({
      counterexample: { data, k: 60, newData: data, options: {} },
      comparisons: [{ quantity: "scores", returned: data, expected: matrix(2000, 59) }],
      observation: "A long sentence. ".repeat(10),
    });
    const lines = terminalReport(report, { ...PLAIN, width: 60 }).split("\n");
    expect(lines.join("\n")).toContain("data (2000×60)");
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(60);
    expect(lines.length).toBeLessThan(60);
  });

  test("gives the numbers of the worst cause only, and names them all", () => {
    const text = terminalReport(failingReport({}, { causes: Array(9).fill(wrongDivisor) }));
    expect(text.match(/^\d\. Variances are/gm)).toHaveLength(9);
    expect(text.match(/6\.5616/g).length).toBe(1);
  });

  test.each([
    [
      { tier: "extreme", onset: "below a spread of 2e-16", harmAtOnset: "wrong" },
      "right on everyday, large and degenerate data; wrong below a spread of 2e-16",
    ],
    [
      { tier: "extreme", onset: "from a mean of 80 times the spread", harmAtOnset: "imprecise" },
      "degenerate data; wrong on extreme data (",
    ],
    [
      { tier: "large", harm: "refuses", onset: "from 501 rows", harmAtOnset: "refuses" },
      "no answer on large data, from 501 rows",
    ],
    [
      { tier: "extreme", harms: { everyday: "imprecise" } },
      "wrong on extreme data; imprecise on everyday data",
    ],
  ])("leads with the most serious thing, and claims no more: %#", (cause, words) => {
    const report = failingReport({ harms: { [cause.tier]: "wrong" }, ...cause });
    expect(terminalReport(report, { ...PLAIN, width: 200 }).split("\n")[0]).toContain(words);
  });

  test("shows the new rows only where they matter", () => {
    expect(terminalReport(failingReport())).not.toContain("newData");
    expect(terminalReport(failingReport({ ignoresNewData: false }))).toContain("newData");
  });

  test("claims no more for a replay than the input that it judged", () => {
    const text = terminalReport(conformingReport({ replayed: true, cases: 1 }));
    expect(text).toContain("conforms on 1 input:");
    expect(text).not.toContain("seed");
  });

  test("says when a failure depends on earlier calls, and whether a replay makes them", () => {
    const stateful = (earlierCalls?) =>
      terminalReport(failingReport({ dependsOnEarlierCalls: true, earlierCalls })).replace(
        /\s+/g,
        " ",
      );
    expect(stateful()).toMatch(/depends on earlier calls.*only the whole check/);
    expect(stateful([wrongDivisor.counterexample])).toContain("first sends 1 call");
  });

  test("points to the one row that is wrong", () => {
    const comparisons = [
      { quantity: "scores", returned: [[1], [2.5], [3]], expected: [[1], [2], [3]] },
    ];
    expect(terminalReport(failingReport({ comparisons })).match(/\S+ +←/g)).toEqual(["2.5  ←"]);
  });

  test("tells new failures from expected ones, and lists those that are gone", () => {
    const expected = [
      { law: "spectrum", family: "plain", reason: "known" },
      { law: "orthonormality", family: "wide", reason: "mended" },
    ];
    const text = terminalReport(applyBaseline(failingReport(), { ...EMPTY_BASELINE, expected }));
    expect(text).toContain("1 new failure, 1 expected, 1 gone");
    expect(text).toMatch(/New +spectrum on wide/);
    expect(text).toContain("orthonormality on wide: mended");
    expect(terminalReport(expecting(failingReport()))).toContain("only as the baseline expects");
  });

  test("has colour only when asked, and the same text either way", () => {
    const colored = terminalReport(failingReport(), {
      ...PLAIN,
      colors: picocolors.createColors(true),
    });
    expect(colored).toContain("\u001b[31m6.5616");
    expect(colored.replace(/\p{Cc}\[\d+m/gu, "")).toBe(terminalReport(failingReport()));
  });
});

test("JUnit has a case for each law, and totals that agree with them", () => {
  const document = xml(failingReport());
  const suite = document.querySelector("testsuite");
  const totals = ["tests", "failures", "errors", "skipped"].map((a) => suite.getAttribute(a));
  expect(totals).toEqual(["3", "1", "0", "1"]);
  expect(texts(document, "[name=spectrum] failure")[0]).toContain("6.5616");
  expect(document.querySelector("[name=scores] skipped").getAttribute("message")).toBe(
    "Return `scores`.",
  );
});

test("JUnit skips an expected failure, and has an error if nothing was judged", () => {
  const expected = xml(expecting(failingReport()));
  expect(expected.querySelector("failure")).toBeNull();
  expect(expected.querySelector("[name=spectrum] skipped")).not.toBeNull();
  expect(texts(xml(incompleteReport("It never started.")), "error")).toEqual(["It never started."]);
});

test("Markdown has the verdict, the numbers and a table of laws", () => {
  const document = page(`<main>${marked.parse(markdownReport(failingReport()))}</main>`);
  expect(texts(document, "h2")[0]).toContain("mine 1.2 fails");
  expect(texts(document, "pre")[0]).toContain("6.5616");
  expect(texts(document, "tr:nth-child(2) td").slice(0, 3)).toEqual([
    "spectrum",
    "✗ fails",
    "8 of 20",
  ]);
});

test("the page's grid leads to the cause, and its chart has each graded family", () => {
  const document = page(htmlReport(failingReport()));
  expect(texts(document, ".grid tbody td")).toEqual(["✓", "✓", "4", "4"]);
  const cause = document.querySelector(document.querySelector(".grid a").getAttribute("href"));
  expect(texts(cause, "mark")).toEqual(["6.5616", "2.4384"]);
  expect(document.querySelectorAll("svg circle")).toHaveLength(2);
});

test.each([
  [conformingReport(), "conforms"],
  [declaring({ tolerance: 1e-3, limits: { wide: false } }), "conforms to 1e-3 within limits"],
  [failingReport(), "fails"],
  [failingReport({ tier: "extreme" }), "fails on extreme data"],
  [expecting(failingReport()), "fails as expected"],
  [incompleteReport(""), "incomplete"],
])("the badge claims no more than the verdict: %#", (report, message) => {
  expect(badge(report)).toContain(`<title>pcacheck: ${message}</title>`);
});

test("the smoke report shows a reply of any shape beside the truth", () => {
  const reply = { components: 1, variances: [null, { a: 1 }], extra: matrix(100, 2) };
  const exchange = {
    request: wrongDivisor.counterexample,
    outcome: { kind: "reply", reply, log: "" },
    expected: { components: [[0.6, 0.8]], variances: [4.37436854], mean: [3, 3] },
  };
  const text = smokeReport(exchange, conformingReport(), PLAIN);
  expect(text).toMatch(/returned +null +\{"a":1\}/);
  expect(text).toMatch(/true +4\.37437/);
  expect(text).toMatch(/returned +none/);
  expect(text).toMatch(/true +3 +3/);
  expect(text.split("\n").length).toBeLessThan(80);
  const opposed = { ...exchange.outcome, reply: { components: [[-0.6, -0.8]] } };
  expect(smokeReport({ ...exchange, outcome: opposed }, conformingReport(), PLAIN)).toMatch(
    /true +-0\.6 +-0\.8/,
  );
  const outcome = { kind: "hang", message: "No reply in 10 s.", log: "thinking" };
  expect(smokeReport({ ...exchange, outcome }, failingReport(), PLAIN)).toMatch(
    /No reply in 10 s[^]*│ thinking/,
  );
});

describe.each([terminalReport, markdownReport, htmlReport, junitReport])("%o", (render) => {
  test("renders a stored result, which has no seed and no counterexample", () => {
    const text = render(failingReport({ counterexample: undefined }, { seed: undefined }));
    expect(text).toContain("4.3744");
    expect(text).not.toMatch(/seed|undefined|Seen in/);
  });

  test("says why nothing was judged", () => {
    expect(render(incompleteReport("It never started."))).toContain("It never started.");
  });
});

describe.each(hostileReports)("foreign text stays text when the verdict is $verdict", (report) => {
  test("no format holds a control character", () => {
    for (const render of [terminalReport, markdownReport, htmlReport, junitReport, jsonText]) {
      expect(render(report)).not.toMatch(/(?!\n)[\p{Cc}\p{Cs}\u202e\uffff]/u);
    }
  });

  test("it cannot start a line of the terminal report", () => {
    expect(terminalReport(report)).not.toMatch(/^✓/m);
  });

  test("JSON keeps it as it was", () => {
    expect(JSON.parse(jsonText(report))).toEqual(report);
  });

  test("HTML, XML and Markdown show it and obey none of it", () => {
    const documents = [
      page(htmlReport(report)),
      xml(report),
      page(`<main>${marked.parse(markdownReport(report))}</main>`),
    ];
    for (const document of documents) {
      expect(
        document.querySelector("img, script, em, del, a:not([href^='#'], [download])"),
      ).toBeNull();
      expect(texts(document, "main, testsuite")[0]).toContain(MARKUP);
    }
  });
});
