/** Subjects that are slow to warm up, slow for good, or interrupted. */
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { referenceSubject } from "../../app/adapters/reference.js";
import { check, smoke } from "../../app/api/check.js";
import { Deadlines } from "./deadlines.js";

const sound = referenceSubject({ features: ["scale"] });
const timeout = 0.1;
const quick = { families: ["plain"], runs: 20, timeout };
const never = () => new Promise(() => {});

const doubled = (request) => {
  const reply = sound.fit(request);
  return { components: reply.components, variances: reply.variances.map((λ) => 2 * λ) };
};

/** After every start, the first use of each set of options takes longer than the time-out. */
const compiling = (fit) => () => {
  const compiled = new Set();
  return {
    ...sound,
    async fit(request) {
      const options = Object.keys(request.options).join();
      if (!compiled.has(options)) await sleep(1200 * timeout);
      compiled.add(options);
      return fit(request);
    },
  };
};

describe.concurrent("a subject that warms up after every start", () => {
  const request = { data: [[1, 2], [3, 1], [3, 5]], k: 1, newData: [[2, 2]], options: {} }; // prettier-ignore
  const earlierCalls = [{ ...request, options: { scale: true } }];

  test("conforms in a run, a replay and a smoke test", async () => {
    const reports = await Promise.all([
      check(compiling(sound.fit), quick),
      check(compiling(sound.fit), { timeout, replay: [{ request }, { request, earlierCalls }] }),
      smoke(compiling(sound.fit), { timeout }).then(({ report }) => report),
    ]);
    expect(reports.map(({ verdict }) => verdict)).toEqual(Array(3).fill("conforms"));
  });

  test("is accused only of the fault that it has, after shrinking and a repeat", async () => {
    expect((await check(compiling(doubled), quick)).causes).toMatchObject([
      { laws: expect.not.arrayContaining(["answers"]), dependsOnEarlierCalls: false },
    ]);
  });
});

test("a subject that is slow for good is not taken to be warming up, nor accused", async () => {
  let calls = 0;
  // Counted in turns of a timer, as the time-out is, so that a busy machine delays both alike.
  async function fit(request) {
    calls++;
    for (let turn = 0; turn < 25; turn++) await sleep(100 * timeout);
    return sound.fit(request);
  }
  const report = await check({ ...sound, features: [], fit }, quick);
  expect(report).toMatchObject({ verdict: "incomplete", failures: [] });
  expect([report.reason, calls]).toEqual([expect.stringContaining("--timeout"), 4]);
});

test("the waits at the default time-out", () => {
  const [bare, scaled] = [{ options: {} }, { options: { scale: true } }];
  const waitsAfter = (...events) => {
    const deadlines = new Deadlines(10);
    for (const [outcome, seconds] of events) deadlines.learn(bare, outcome, seconds);
    return [bare, scaled].map((request) => deadlines.secondsFor(request, false));
  };
  const [reply, hang] = [{ kind: "reply", reply: {} }, { kind: "hang" }];
  expect(waitsAfter()).toEqual([60, 60]);
  expect(waitsAfter([reply, 0.01])).toEqual([10, 60]);
  expect(waitsAfter([{ kind: "reply", reply: { error: "no" } }, 0.01])).toEqual([60, 60]);
  expect(waitsAfter([reply, 4], [hang, 20])).toEqual([20, 20]);
  expect(waitsAfter([reply, 50])).toEqual([60, 60]);
  expect(waitsAfter([hang, 60])).toEqual([1, 1]);
});

describe("an aborted check", () => {
  test.each([
    ["judging", ({ done }) => done === 10],
    ["diagnosis", ({ done, total }) => done === total],
    ["shrinking", ({ stage }) => stage === "shrinking"],
  ])("keeps the failures found, when stopped in %s", async (_, isTime) => {
    const controller = new AbortController();
    const { signal } = controller;
    const fit = (request) => (signal.aborted ? never() : doubled(request));
    const onProgress = (progress) => isTime(progress) && controller.abort();
    const report = await check({ ...sound, fit }, { ...quick, timeout: 3600, signal, onProgress });
    expect(report).toMatchObject({ verdict: "incomplete", reason: "the run was interrupted" });
    expect(report.failures[0].law).toBe("spectrum");
  });

  test.each([
    ["never lets the event loop turn", sound],
    ["never says hello", { command: ["sleep", "600"] }],
  ])("stops a subject that %s", async (_, subject) => {
    const report = await check(subject, { runs: 100_000, signal: AbortSignal.timeout(50) });
    expect(report).toMatchObject({ verdict: "incomplete", reason: "the run was interrupted" });
  });
});
