/** The rarer features, and replies without components. */
import { expect, test } from "vitest";
import { fullPca } from "../../../properties/planted/pipeline/full.js";
import { only, pca, sound } from "../../../properties/planted/pipeline/pca.js";
import { referenceSubject } from "../../app/adapters/reference.js";
import { check } from "../../app/api/check.js";
import { FEATURES } from "../../core/features.js";
import { terminalReport } from "../../io/report/terminal.js";
import { expectReproducerToShow } from "../../testing/reproducers.js";

const short = { families: ["plain", "wide", "low-rank"], runs: 60 };

test.each([[[]], ...FEATURES.map((feature) => [[feature]])])(
  "a subject that declares %j is sent nothing else, even when it fails",
  async (features) => {
    const sent = new Set();
    const reference = referenceSubject();
    const fit = async (request) => {
      const usual = ["data", "newData", "k", "options"];
      for (const name of Object.keys({ ...request, ...request.options }))
        if (!usual.includes(name)) sent.add(name);
      const reply = await reference.fit(request);
      return { ...reply, variances: reply.variances.map((x) => 3 * x) };
    };
    await check({ name: "old", features, fit }, short);
    expect([...sent]).toEqual(features.filter((feature) => feature !== "files"));
  },
);

const total = (weights) => weights.reduce((a, b) => a + b);

test.each([
  ["frequency", ({ weights }) => total(weights) - 1],
  [
    "reliability",
    ({ weights }) => total(weights) - total(weights.map((w) => w * w)) / total(weights),
  ],
  ["normalised", ({ weights, n }) => (total(weights) * (n - 1)) / n],
  ["sum", ({ options, weights, n }) => (options.weights ? total(weights) : n - 1)],
  ["rows", ({ n }) => n - 1],
])("the weighting %s is detected", async (weighting, divisor) => {
  const report = await check(fullPca({ steps: { divisor } })("any"), short);
  expect(report).toMatchObject({ verdict: "conforms", conventions: { weighting } });
  expect(report.coverage.features.weights).toBeGreaterThan(0);
});

test.each([
  ["scores", "only through the scores"],
  ["variances", "were not judged"],
])("%s alone never get a plain conforms", async (field, gap) => {
  const text = terminalReport(await check(pca({ steps: { fields: only(field) } })("any"), short));
  expect(text).toContain("conforms without components");
  expect(text).toContain(gap);
});

test("components that are given for ordinary data may not be left out later", async () => {
  const fields = (fit) => (fit.n < fit.d ? ["variances"] : sound.fields(fit));
  const { causes } = await check(pca({ steps: { fields } })("any"), short);
  expect(causes[0].observation).toBe("The reply has no `components`.");
});

test("a rank cut-off excuses just what is below it, and is in the verdict", async () => {
  const kept = (fit) =>
    sound.kept(fit).filter(({ scatter }) => scatter >= 1e-7 * fit.sorted[0].scatter);
  const checked = (rankCutoff) =>
    check(pca({ declares: { rankCutoff }, steps: { kept } })("any"), {
      families: ["graded"],
      runs: 60,
    });
  expect(terminalReport(await checked(1e-7))).toContain("conforms above a rank cut-off of 1e-7");
  expect((await checked(1e-9)).verdict).toBe("fails");
  expect((await checked(1e-5)).reason).toContain("rankCutoff must be");
});

test("a tolerance and a precision can be put in place of the subject's own", async () => {
  const rounded = pca({ steps: { variances: (fit) => sound.variances(fit).map(Math.fround) } })(
    "any",
  );
  const verdicts = [];
  for (const terms of [{}, { precision: "float32" }, { tolerance: 1e-6 }])
    verdicts.push((await check(rounded, { ...short, ...terms })).verdict);
  expect(verdicts).toEqual(["fails", "conforms", "conforms"]);
  await expect(check(referenceSubject({ digits: 20 }), { precision: "float32" })).rejects.toThrow(
    "decimals",
  );
});

test.each(["pca-js", "ml-pca:nipals", "druidjs"])(
  "each cause in %s has a reproducer that shows it",
  async (name) => {
    const { causes } = await check(name, { families: ["square"], runs: 12 });
    expect(causes).not.toHaveLength(0);
    for (const cause of causes) await expectReproducerToShow(cause, name);
  },
);
