import { describe, expect, test } from "vitest";
import { run, workExample } from "../src/app/statements/run.js";
import { cellCount, counterexampleOf, seeds } from "../src/testing/instances.js";
import { statements } from "./contents.js";
import { partFaults } from "./planted/parts.js";

const truths = statements.filter(({ kind }) => kind !== "myth");
const myths = statements.filter(({ kind }) => kind === "myth");

describe.each(truths)("the $kind $id", (statement) => {
  const isLaw = statement.kind === "law";

  test("holds in float64", async () => {
    const runs = isLaw ? 25 : 100;
    for (const seed of seeds(isLaw ? 1 : 3)) {
      expect(await run(statement, { seed, runs })).toMatchObject({ passed: true, cases: runs });
    }
  });

  test("holds at 50 digits", async () => {
    for (const seed of seeds(1)) {
      const outcome = await run(statement, { seed, digits: 50, runs: 6 });
      expect(outcome).toMatchObject({ passed: true, cases: 6 });
      if (isLaw) expect(outcome.worst).toBeLessThan(0.1);
    }
  });

  test.each([
    { digits: undefined, most: 1e-6 },
    { digits: 50, most: 1e-40 },
  ])("has an example whose errors and bounds are below $most", async ({ digits, most }) => {
    const { claims, problem } = await workExample(statement, digits);
    expect(problem).toBeUndefined();
    expect(claims).not.toHaveLength(0);
    for (const { error, bound } of claims) {
      expect(error).toBeLessThanOrEqual(bound);
      expect(bound).toBeLessThan(most);
    }
  });

  test("names a planted fault", () => expect(statement.catches).not.toHaveLength(0));

  test.each(statement.catches)("fails on %s, on a small input", async (fault) => {
    // The bound of `denoising` is above the noise itself on anything smaller than 13×13.
    const most = fault === "inverse-returns-input" ? 13 * 13 : isLaw ? 24 : 12;
    for (const seed of seeds(1)) {
      const counterexample = counterexampleOf(await run(statement, { seed, fault }));
      expect(counterexample.claims.filter(({ holds }) => !holds)).not.toHaveLength(0);
      expect(cellCount(counterexample)).toBeLessThanOrEqual(most);
    }
  });
});

test("every fault in a part of the reference is caught by a theorem", () => {
  const caught = truths.flatMap(({ catches }) => catches);
  expect(partFaults.filter(({ id }) => !caught.includes(id))).toEqual([]);
});

/** By a wide margin: neither rounding nor an exception refutes anything. */
const refutes = ({ claims }) =>
  claims.some(({ error, bound }) => error > 1e4 * bound && bound < 1e-6);

describe.each(myths)("the myth $id", (myth) => {
  test("is refuted by fast-check, on a small input", async () => {
    for (const seed of seeds(10)) {
      const counterexample = counterexampleOf(await run(myth, { seed }));
      expect(counterexample).toSatisfy(refutes);
      expect(cellCount(counterexample)).toBeLessThanOrEqual(12);
    }
  });

  test("is refuted by its example, in float64 and at 50 digits", async () => {
    expect(await workExample(myth)).toSatisfy(refutes);
    expect(await workExample(myth, 50)).toSatisfy(refutes);
  });
});
