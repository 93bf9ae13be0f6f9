import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { referenceSubject } from "../../src/app/adapters/reference.js";
import { check } from "../../src/app/api/check.js";
import { nonFinite } from "../inputs/extreme.js";
import { lawProperty } from "../../src/app/api/law-property.js";
import { laws } from "./index.js";

const featuresFor = (law) =>
  law.about?.[0] === "kernel" ? { features: ["kernel"], kernelOnly: true } : {};

/** Runs the law on the reference, and returns the largest error over the unit of its precision. */
async function worstOnReference(law, options, numRuns) {
  let worst = 0;
  const property = await lawProperty(law, referenceSubject({ ...options, ...featuresFor(law) }), {
    families: law.id === "non-finite-input" ? [nonFinite] : undefined,
    onFinding: ({ ratio }) => (worst = Math.max(worst, ratio)),
  });
  await fc.assert(property, { seed: 1, numRuns, maxSkipsPerRun: 1000 });
  return worst;
}

describe.each(laws)("$id", (law) => {
  test.each(["svd", "covariance"])("holds for the reference by %s in float64", async (method) => {
    expect(await worstOnReference(law, { method }, 25)).toBeLessThan(0.1);
  });

  // The bounds shrink with ε, so this asks for errors of about 1e-46.
  test("holds for the reference at 50 digits", async () => {
    const limits = { maxRows: 8, maxColumns: 4 };
    expect(await worstOnReference(law, { digits: 50, limits }, 6)).toBeLessThan(0.1);
  });
});

test("a premise comes before the laws that rest on it", () => {
  const ids = laws.map(({ id }) => id);
  for (const [i, { premises = [] }] of laws.entries()) {
    expect(ids.slice(0, i)).toEqual(expect.arrayContaining(premises));
  }
});

describe("a wrong field is caught although", () => {
  const kernelOnly = { features: ["kernel"], kernelOnly: true };
  const junk = (rows) => rows.map((row) => row.map(() => 42));
  const lawsBroken = async (description, change, options = { families: ["plain"], runs: 20 }) => {
    const sound = referenceSubject(description);
    const fit = (request) => change(sound.fit(request));
    const { failures } = await check({ ...sound, fit }, options);
    return failures.map(({ law }) => law);
  };
  const replying = (data, reply) =>
    lawsBroken({ features: [] }, () => reply, {
      replay: [{ request: { data, k: 1, newData: [data[0]], options: {} } }],
    });

  test("a kernel's tolerance is loose", async () => {
    const change = (reply) => ({ ...reply, scores: junk(reply.scores) });
    expect(await lawsBroken({ ...kernelOnly, tolerance: 0.01 }, change)).toEqual(["kernel-scores"]);
  });

  test("a kernel's new scores come without scores", async () => {
    const only =
      (change) =>
      ({ variances, newScores }) => ({ variances, newScores: change(newScores) });
    expect(
      await lawsBroken(
        kernelOnly,
        only((rows) => rows),
      ),
    ).toEqual([]);
    expect(await lawsBroken(kernelOnly, only(junk))).toEqual(["kernel-scores"]);
  });

  test("there is no component", async () => {
    const data = [[3], [3]];
    expect(await replying(data, { components: [], reconstruction: [[3]] })).toEqual([]);
    expect(await replying(data, { components: [], reconstruction: [[0]] })).toEqual([
      "reconstruction",
    ]);
    expect(await replying(data, { components: [], variances: [7] })).toEqual(["well-formed"]);
  });
});

test("with a NaN cell, right axes do not excuse wrong scores", async () => {
  const data = [[0, 0], [2, 0], [NaN, 9], [4, 0]]; // prettier-ignore
  const fit = () => ({ components: [[1, 0]], scores: [[5], [5], [5]] });
  const replay = [{ request: { data, k: 1, newData: [[1, 0]], options: {} } }];
  expect((await check({ name: "any", fit }, { replay })).failures).toMatchObject([
    { law: "non-finite-input" },
  ]);
});
