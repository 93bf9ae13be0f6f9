/** A short check of some planted subjects. `npm run faults` and `npm run soundness` run them all in full. */
import { describe, expect, test } from "vitest";
import { check } from "../../src/app/api/check.js";
import { generatedFamilies } from "../inputs/generated.js";
import { faults, reportedFaults, soundSubjects } from "./index.js";

const everyFault = [...faults, ...reportedFaults];

test.each(soundSubjects)("the sound subject $id conforms", async ({ create }) => {
  const { verdict, causes } = await check(create, {
    families: generatedFamilies,
    runs: 120,
    seed: 7,
  });
  expect({ verdict, causes }).toEqual({ verdict: "conforms", causes: [] });
});

/** For each kind of hypothesis, a fault that it must name, and the families that show it. */
const NAMED = {
  "plain,integers,wide": `never-centred rows-centred grand-mean centres-unasked always-scales scale-ignored
    new-rows-own-mean new-rows-not-scaled divides-by-n divides-by-columns scale-divisor-differs
    deviations-as-variances singular-values-as-variances loadings-as-components ratios-over-kept
    ratios-of-singular-values ratios-in-percent total-over-n target-one-short target-one-over
    target-on-singular-values float32-inside components-ten-decimals inverse-skips-mean
    inverse-skips-whitening raw-rows-projected whiten-ignored centres-in-place mean-cached-by-shape
    whiten-sticks ascending smallest-kept first-component-skipped components-as-columns components-flat
    flipped-after-scoring kernel-not-centred square-takes-left-vectors wide-refused`,
  "offset,units": "one-pass small-variances-zeroed jacobi-absolute-tolerance",
  "ties,ill-conditioned": "hundred-power-steps",
  "constant-column,low-rank": "constant-column-nan singular-refused null-axes-repeat",
  "non-finite": "missing-as-zero",
};

describe.each(Object.entries(NAMED))("on %s", (families, ids) =>
  test.each(ids.split(/\s+/))("%s is caught, made small and named", async (id) => {
    const { create, diagnoses } = everyFault.find((fault) => fault.id === id);
    const shapes = id.startsWith("square") ? ["square"] : [];
    const { causes } = await check(create, {
      families: [...families.split(","), ...shapes],
      runs: 120,
    });

    expect(diagnoses).toContain(causes[0].diagnosis?.id);
    expect(causes[0].counterexample.data.flat().length).toBeLessThanOrEqual(30);
    for (const { diagnosis } of causes) expect([undefined, ...diagnoses]).toContain(diagnosis?.id);
  }),
);

test("every fault has an id of its own", () => {
  expect(new Set(everyFault.map(({ id }) => id)).size).toBe(everyFault.length);
});
