import { describe, expect, test } from "vitest";
import { referenceSubject } from "../../src/app/adapters/reference.js";
import { check } from "../../src/app/api/check.js";
import { appliedLaw, without } from "../../src/app/statements/laws.js";
import { search } from "../../src/app/statements/run.js";
import { laws } from "./index.js";

describe.each(laws)("$id", (law) => {
  test.each(["svd", "covariance"])("holds for the reference by %s, with room", async (method) => {
    const features = law.about?.[0] === "kernel" && { features: ["kernel"], kernelOnly: true };
    const subject = referenceSubject({ method, ...features });
    const applied = await appliedLaw(law, law.lacks ? without(law.lacks, subject) : subject);
    expect((await search(law, applied, 1, 25)).worst).toBeLessThan(0.1);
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

test.each([
  [[[7, 3]], "conforms"],
  [[[7, 0]], "conforms"],
  [[[7, 5]], "fails"],
])("of raw rows, the reconstruction %j %s", async (reconstruction, verdict) => {
  // The mean is (2, 3). A subject that projects raw rows may rebuild them about it or about the origin.
  const request = { data: [[0, 3], [4, 3]], k: 1, newData: [[7, 5]], options: {} }; // prettier-ignore
  const fit = () => ({ components: [[1, 0]], reconstruction });
  const report = await check(
    { name: "raw", scoresCentered: false, fit },
    { replay: [{ request }] },
  );
  expect(report.verdict).toBe(verdict);
});
