import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { claim, family, law, noComplaint } from "../../properties.js";
import { referenceSubject } from "../../app/adapters/reference.js";
import { check, smoke } from "../../app/api/check.js";

const sound = referenceSubject();
const quick = { families: ["plain", "wide", "tiny", "constant-column"], runs: 60 };

/** The reference, with its replies passed through `change`. */
const altered = (change, description = {}) => ({
  ...sound,
  ...description,
  fit: (request) => change(sound.fit(request), request),
});

const lawsOf = (report) => [...new Set(report.failures.map((failure) => failure.law))];

describe("a run", () => {
  test("repeats exactly with one seed, and draws other inputs with another", async () => {
    const [first, again, other] = [1, 1, 2].map((seed) => check(sound, { ...quick, seed }));
    expect(await again).toEqual(await first);
    expect((await other).laws).not.toEqual((await first).laws);
  });

  test("is the sum of its shards", async () => {
    const seen = async (shard) => {
      const requests = new Set();
      const watcher = altered((reply, request) => (requests.add(JSON.stringify(request)), reply));
      return { cases: (await check(watcher, { ...quick, shard })).cases, requests };
    };
    const [whole, ...parts] = await Promise.all(
      [undefined, { index: 1, count: 2 }, { index: 2, count: 2 }].map(seen),
    );
    expect([whole.cases, parts[0].cases + parts[1].cases]).toEqual([60, 60]);
    expect(new Set([...parts[0].requests, ...parts[1].requests])).toEqual(whole.requests);
  });

  test.each([
    [{ runs: 0 }, /runs must be/],
    [{ seed: 0.5 }, /seed must be/],
    [{ timeout: -1 }, /timeout must be/],
    [{ shard: { index: 3, count: 2 } }, /shard/],
    [{ laws: ["spectre"] }, /no law "spectre".*spectrum/],
    [{ law: "spectrum" }, /no option "law"/],
    [{ laws: "spectrum" }, /a list/],
    [{ families: [] }, /at least one family/],
  ])("refuses %j", (options, message) => expect(check(sound, options)).rejects.toThrow(message));

  test("takes a law and a family of the caller's own", async () => {
    const measure = ({ problem }) => [noComplaint(problem.n > 2 && "Too many rows.")];
    const table = [[1, 2], [3, 1], [3, 5], [5, 4]]; // prettier-ignore
    const report = await check(sound, {
      laws: [law({ id: "short", title: "", statement: "", formula: "", why: "", measure })],
      families: [
        family({ id: "own", description: "", cases: 2, variants: () => [fc.constant(table)] }),
      ],
    });
    expect(report.failures).toMatchObject([{ law: "short", family: "own", count: 2 }]);
    expect(report.causes[0].counterexample.data).toHaveLength(3);
  });
});

describe("limits", () => {
  test("are never overstepped, and cost no inputs", async () => {
    const limits = {
      wide: false,
      fullK: false,
      missing: false,
      minColumns: 3,
      maxColumns: 5,
      maxRows: 9,
    };
    const strict = altered(
      (reply, { data }) => {
        const [n, d, k] = [data.length, data[0].length, reply.components.length];
        return n >= d && k < d && d >= 3 && d <= 5 && n <= 9 ? reply : { error: "out of bounds" };
      },
      { limits },
    );
    expect(await check(strict, { runs: 100 })).toMatchObject({ verdict: "conforms", cases: 100 });
  });

  test("that leave no input make the verdict incomplete", async () => {
    const report = await check({ ...sound, limits: { maxColumns: 1, fullK: false } }, { runs: 10 });
    expect(report).toMatchObject({ verdict: "incomplete", cases: 0 });
    expect(report.reason).toMatch(/limits/);
  });

  test("are pointed to where one would cover an error", async () => {
    const refusing = altered((reply, { data }) =>
      data.length < data[0].length ? { error: "no" } : reply,
    );
    expect((await check(refusing, quick)).causes[0].diagnosis.remedy).toMatch(/wide: false/);
  });
});

describe("conventions", () => {
  test("a divisor is detected, and one that fits neither way is left open", async () => {
    const overN = { ...referenceSubject({ divisor: "n" }), divisor: undefined };
    expect(await check(overN, quick)).toMatchObject({
      verdict: "conforms",
      conventions: { divisor: "n" },
    });

    const doubled = altered(({ components, variances }) => ({
      components,
      variances: variances.map((variance) => 2 * variance),
    }));
    const report = await check(doubled, quick);
    expect(report.conventions.divisor).toBeNull();
    expect(report.failures[0]).toMatchObject({
      law: "spectrum",
      diagnosis: expect.stringMatching(/2\.000 times/),
    });
  });

  test("a field given for ordinary data must be given throughout", async () => {
    const forgetful = altered((reply, { data }) =>
      data.length === 2 ? { ...reply, mean: undefined } : reply,
    );
    expect((await check(forgetful, quick)).causes[0].observation).toMatch(/no `mean`/);
  });

  test("a subject that is wrong only on its first call fails", async () => {
    let calls = 0;
    const cold = altered((reply) => (calls++ === 0 ? { error: "not ready" } : reply));
    expect((await check(cold, quick)).causes).toMatchObject([{ dependsOnEarlierCalls: true }]);
  });
});

describe("laws", () => {
  const reversed = altered(({ components, variances }) => ({
    components: components.toReversed(),
    variances: variances.toReversed(),
  }));

  test("one whose premise failed is not reported again, unless it was asked for alone", async () => {
    expect(lawsOf(await check(reversed, quick))).not.toContain("spectrum");
    expect(lawsOf(await check(reversed, { ...quick, laws: ["spectrum"] }))).toEqual(["spectrum"]);
  });

  test("one that lacks a field says which to add", async () => {
    const { laws } = await check(
      altered(({ components }) => ({ components })),
      quick,
    );
    expect(laws.find(({ id }) => id === "new-data")).toMatchObject({
      status: "not run",
      hint: "Return `newScores`.",
    });
  });

  test("an error on valid input fails under a chosen law too", async () => {
    const mostlyRefusing = altered((reply, { k }) => (k === 1 ? reply : { error: "no" }));
    const report = await check(mostlyRefusing, { ...quick, laws: ["spectrum"] });
    expect([report.verdict, lawsOf(report)]).toEqual(["fails", ["answers"]]);
    expect(report.laws.map(({ id, status }) => [id, status])).toEqual([
      ["answers", "fails"],
      ["spectrum", "holds"],
    ]);
  });

  test("every counterexample breaks its law when replayed", async () => {
    const { failures } = await check(reversed, quick);
    for (const { law, counterexample } of failures) {
      expect(lawsOf(await check(reversed, { replay: [{ request: counterexample }] }))).toContain(
        law,
      );
    }
    expect(failures.length).toBeGreaterThan(1);
  });
});

describe("a subject that never answers some inputs", () => {
  const hangsOn = (condition) =>
    altered((reply, { data }) => (condition(data) ? new Promise(() => {}) : reply));

  test("fails, and the family is given up", async () => {
    const report = await check(
      hangsOn((data) => data.length < data[0].length),
      { ...quick, timeout: 0.05 },
    );
    expect(lawsOf(report)).toEqual(["answers"]);
    expect(report.cutShort).toMatch(/wide/);
  });

  const large = { families: ["large"], runs: 2, timeout: 0.25 };

  test("hangs on a large one, if smaller tables take no time", async () => {
    const report = await check(
      hangsOn((data) => data.length * data[0].length > 1500),
      large,
    );
    expect([report.verdict, lawsOf(report)]).toEqual(["fails", ["answers"]]);
  });

  test("is only too slow for a large one, if smaller tables are slow too", async () => {
    const slow = altered(async (reply, { data }) => {
      if (data.length > 200) await new Promise(() => {});
      if (data.length > 50) await sleep(50);
      return reply;
    });
    const report = await check(slow, large);
    expect(report).toMatchObject({ verdict: "conforms", cases: 1 });
    expect(report.notes[0]).toMatch(/263×7.*--timeout/);
    expect(report.coverage.limitedBy).toContain("time-outs");
  });

  test("is not accused if the code for large ones has only to warm up", async () => {
    let warmUp;
    const compiling = altered(async (reply, { data }) => {
      if (data.length > 200) await (warmUp ??= sleep(600));
      return reply;
    });
    expect((await check(compiling, large)).verdict).toBe("conforms");
  });
});

test("smoke gives the true values in the subject's own conventions", async () => {
  const { exchange, report } = await smoke(referenceSubject({ divisor: "n" }));
  const { outcome, expected } = exchange;
  expect(report.verdict).toBe("conforms");
  for (const field of ["variances", "singularValues", "mean"]) {
    expect(outcome.reply[field]).toEqual(expected[field].map((x) => expect.closeTo(x, 10)));
  }
});

test("a divisor is detected where only whitening the first component shows it", async () => {
  const overN = referenceSubject({ divisor: "n" });
  const fit = (request) => {
    const { components, scores } = overN.fit(request);
    return { components, scores };
  };
  const report = await check({ ...overN, divisor: undefined, tolerance: 8e-4, fit }, quick);
  expect(report).toMatchObject({ verdict: "conforms", conventions: { divisor: "n" } });
});

test("shrinking keeps a kernel suited to the data's scale", async () => {
  const kernel = referenceSubject({ features: ["kernel"], kernelOnly: true });
  const fit = (request) =>
    request.options.kernel.gamma > 1e60 && request.options.kernel.type === "polynomial"
      ? { error: "no" }
      : kernel.fit(request);
  expect((await check({ ...kernel, fit }, { families: ["units"], runs: 60 })).verdict).toBe(
    "fails",
  );
});

test.each([
  ["scores", true],
  ["newScores", false],
])("whether a failure of `%s` ignores the new rows is %s", async (field, ignoresNewData) => {
  const fit = (request) => {
    const reply = sound.fit(request);
    return { components: reply.components, [field]: reply[field].map((row) => row.map(() => 7)) };
  };
  const { causes } = await check({ name: "sevens", fit }, { families: ["plain"], runs: 10 });
  expect(causes[0].ignoresNewData).toBe(ignoresNewData);
});

test("a law of one's own may give a claim the name of a field, but must need real fields", async () => {
  const measure = ({ Θ }) => [claim("mean", Θ.number(3)).equals("two", 2, 0)];
  const { causes } = await check(sound, { laws: [law({ id: "own", measure })], runs: 1 });
  expect(causes[0].comparisons[0]).toMatchObject({
    quantity: "mean",
    returned: [[3]],
    expected: [[2]],
  });
  expect(() => law({ id: "own", needs: ["score"], measure })).toThrow('not "score"');
});
