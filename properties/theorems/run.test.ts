import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/core/errors.js";
import { counterexampleOf } from "../../src/testing/instances.js";
import { assume, claim, matrix, shaped, theorem } from "./notation.js";
import { entryOf } from "./run.js";

const stating = (measure, inputs = shaped(({ n, d }) => ({ X: matrix(n, d) }))) =>
  entryOf(
    theorem({
      ...{ id: "trial", title: "", statement: "", formula: "", why: "" },
      ...{ inputs, example: { X: [[1]] }, measure, catches: ["not-centred"] },
    }),
    "trials",
  );

test.each([
  ["a NaN in an equation", ({ X }) => [claim("a", X.times(NaN)).equals("X", X, 1)]],
  ["a NaN in an inequality", ({ X }) => [claim("a", X.times(NaN)).atMost("X", X, 1)]],
  ["a bound that is NaN", ({ X }) => [claim("X", X).equals("X", X, NaN)]],
  ["a bound that is infinite", ({ X }) => [claim("X", X).equals("X", X, Infinity)]],
  ["a measure that claims nothing", () => []],
])("%s fails", async (_, measure) => {
  expect((await stating(measure).run({ seed: 1 })).passed).toBe(false);
});

test("shapes that do not fit fail, and the counterexample says so", async () => {
  const run = await stating(({ X }) => [claim("X", X).equals("Xᵀ", X.T, 100)]).run({ seed: 1 });
  expect(counterexampleOf(run)).toMatchObject({
    given: [{ name: "X", cells: [["0"], ["0"]] }],
    problem: "The shapes 2×1 and 1×2 do not fit.",
  });
});

test("premises that no input meets are an error, and no pass", async () => {
  const never = stating(() => [assume(false)]);
  await expect(never.run({ seed: 1, runs: 2 })).rejects.toThrow("Too few inputs");
});

test("a failure shows as many digits as it takes to see it", async () => {
  const off = ({ X }) => [claim("a", X.plus(X.number(1e-9))).equals("X", X, 1e-12)];
  const run = await stating(off, fc.constant({ X: [[2]] })).run({ seed: 1 });
  const [{ sides }] = counterexampleOf(run).findings;
  expect(sides.map(({ cells }) => cells[0][0])).toEqual(["2.000000001", "2"]);
});

test.each([{ fault: "constructor" }, { digits: 3 }, { runs: 0 }])(
  "%o is refused",
  async (options) => {
    await expect(stating(() => []).run({ seed: 1, ...options })).rejects.toThrow(InputError);
  },
);
