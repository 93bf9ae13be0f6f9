/** What a failing report says: how much it matters, how many defects there are, and why. */
import { describe, expect, test } from "vitest";
import { faults, reportedFaults, together } from "../../../properties/planted/index.js";
import { pca, sound } from "../../../properties/planted/pipeline/pca.js";
import { check } from "../../app/api/check.js";
import { passes } from "../../core/report.js";
import { Problem } from "../../spec/problem.js";
import { tierOf } from "../../spec/tier.js";

const fault = (id) => [...faults, ...reportedFaults].find((each) => each.id === id);
const planted = (steps) => () => pca({ steps })("mine");
const on = (families, runs = 90) => ({ families: families.split(" "), runs });
const ids = ({ causes }) => causes.map(({ diagnosis }) => diagnosis?.id);

describe("two defects", () => {
  test.each([
    [
      "target-one-short",
      "null-axes-zero",
      "plain low-rank",
      ["target-off-by-one", "zero-variance"],
    ],
    ["inverse-skips-mean", "one-pass", "plain offset", ["inverse-skips-step", "one-pass"]],
    [
      "raw-rows-projected",
      "variances-ten-digits",
      "plain",
      ["scores-not-centred", "low-precision"],
    ],
  ])("%s comes before %s", async (first, second, families, named) => {
    const report = await check(together(fault(first), fault(second)), on(families));
    expect(ids(report)).toEqual(named);
  });

  test("a malformed optional field fails itself, and the other laws go on", async () => {
    const subject = planted({ singularValues: () => [], reconstruction: (fit) => fit.projection });
    const { causes, laws } = await check(subject, on("plain", 30));
    expect(causes.map(({ law }) => law).sort()).toEqual(["reconstruction", "well-formed"]);
    expect(laws.find(({ id }) => id === "spectrum").status).toBe("holds");
  });
});

describe("a counterexample", () => {
  test.each([
    ["divides-by-n", "plain units two-rows", "everyday"],
    ["null-axes-zero", "low-rank crossed", "degenerate"],
    ["small-variances-zeroed", "units", "extreme"],
  ])(
    "of %s is of its cause's tier, and its replay names the cause again",
    async (id, families, tier) => {
      const { create } = fault(id);
      const [cause] = (await check(create, on(families))).causes;
      const problem = new Problem(cause.counterexample, { precision: "float64", centers: true });
      expect([cause.harm, cause.tier, tierOf(problem)]).toEqual(["wrong", tier, tier]);

      const replay = [{ request: cause.counterexample, diagnosis: cause.diagnosis.id }];
      expect((await check(create, { replay })).causes).toMatchObject([
        { law: cause.law, diagnosis: { id: cause.diagnosis.id } },
      ]);
    },
  );

  test("is in units near those where the defect starts", async () => {
    const subject = planted({
      variances: (fit) => sound.variances(fit).map((λ) => (λ < 1e-6 ? 0 : λ)),
    });
    const [{ counterexample, onset }] = (await check(subject, on("units"))).causes;
    expect(Math.max(...counterexample.data.flat().map(Math.abs))).toBeGreaterThan(1e-5);
    expect(onset).toMatch(/^below a spread of (0.001|[89]e-4)$/);
  });

  test("shows the field that failed, in the units returned", async () => {
    const subject = planted({
      singularValues: (fit) => sound.singularValues(fit).map((σ) => σ + Math.sin(fit.n)),
    });
    const [{ observation, comparisons, counterexample }] = (await check(subject, on("plain", 20)))
      .causes;
    expect(observation).toMatch(/^Entry 1 of `singularValues` is /);
    expect(comparisons[0].returned).toEqual([subject().fit(counterexample).singularValues]);
  });

  test("shows the cell that is not finite", async () => {
    const [{ comparisons }] = (
      await check(fault("constant-column-nan").create, on("constant-column"))
    ).causes;
    const [{ quantity, returned, at }] = comparisons;
    expect([quantity, Number.isFinite(+returned[at[0]][at[1]])]).toEqual(["newScores", false]);
  });
});

test.each([
  ["long-divides-by-n", "large", "from 500 rows"],
  ["block-remainder-lost", "lifelike", "from 257 rows"],
  ["full-block-loses-a-row", "blocks", null],
])("the onset of %s is measured, or else not stated", async (id, family, onset) => {
  const { causes } = await check(fault(id).create, on(family, 12));
  expect(causes[0].onset).toBe(onset);
});

test.each([
  [
    "a typo in one product",
    {
      axes: (fit) =>
        sound.axes({
          prepared: fit.prepared.with(0, fit.prepared[0].with(0, 1.01 * fit.prepared[0][0])),
        }),
    },
  ],
  [
    "a threshold on the mean",
    {
      variances: (fit) =>
        sound.variances(fit).map((λ) => (fit.mean[0] ** 2 > 1e6 * λ ? 1.1 * λ + λ / fit.n : λ)),
    },
  ],
])("%s is given no cause but what is seen", async (_, steps) => {
  const report = await check(planted(steps), on("plain offset"));
  expect(report.verdict).toBe("fails");
  for (const id of ids(report)) expect([undefined, "only-when", "wrong-factor"]).toContain(id);
});

test.each([
  ["never-centred", "plain", /declare `centers: false`/],
  ["tolerance-overstated", "plain", /declare `tolerance: 1e-\d`/],
  ["wide-refused", "plain wide", /declare `limits: \{ wide: false \}`/],
  ["wide-not-centred", "plain wide", /mean first\.$/],
])("the remedy for %s names a declaration only if it helps", async (id, families, remedy) => {
  const { causes } = await check(fault(id).create, on(families, 40));
  expect(causes[0].diagnosis.remedy).toMatch(remedy);
});

describe("required tiers", () => {
  const gated = (id, require, families) =>
    check(fault(id).create, { ...on(families, 60), require });

  test("let a failure in another tier pass, and keep the verdict", async () => {
    const report = await gated("null-axes-zero", ["everyday"], "plain integers two-rows");
    expect([report.verdict, passes(report)]).toEqual(["fails", true]);
    expect(report.tiers).toMatchObject({
      everyday: "conforms",
      large: "not judged",
      degenerate: "fails",
    });
  });

  test("count the lesser harm that a cause does in one of them", async () => {
    const report = await gated("one-pass", ["everyday"], "offset");
    expect([report.causes[0].tier, passes(report)]).toEqual(["extreme", false]);
  });

  test("do not pass where none was judged", async () => {
    expect((await gated("null-axes-zero", ["large"], "plain")).verdict).toBe("incomplete");
    await expect(gated("null-axes-zero", ["daily"], "plain")).rejects.toThrow(/tier.*everyday/);
  });
});

test("a failure on everyday data is told while the run goes on", async () => {
  const seen = [];
  await check(fault("divides-by-n").create, {
    ...on("plain", 20),
    onProgress: (progress) => seen.push(progress),
  });
  expect(seen[0]).toMatchObject({ done: 1, worst: { harm: "wrong" } });
});
