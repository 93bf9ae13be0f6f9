import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../core/errors.js";
import { counterexampleOf } from "../../testing/instances.js";
import { matrix, shaped } from "../../../properties/inputs/matrices.js";
import { assume, claim, theorem } from "../../../properties/notation.js";
import { statements } from "../../../properties/contents.js";
import { run, workExample } from "./run.js";

const named = (id) => statements.find((statement) => statement.id === id);

const running = (measure, options, inputs = shaped(({ n, d }) => ({ X: matrix(n, d) }))) =>
  run(theorem({ id: "made-up", inputs, measure }), { seed: 1, ...options });

test.each([
  ["a NaN in an equation", ({ X }) => [claim("a", X.times(NaN)).equals("X", X, 1)]],
  ["a NaN in an inequality", ({ X }) => [claim("a", X.times(NaN)).atMost("X", X, 1)]],
  ["a bound that is NaN", ({ X }) => [claim("X", X).equals("X", X, NaN)]],
  ["a bound that is infinite", ({ X }) => [claim("X", X).equals("X", X, Infinity)]],
  ["a measure that claims nothing", () => []],
])("%s fails", async (_, measure) => {
  expect((await running(measure)).passed).toBe(false);
});

test("shapes that do not fit fail, and the counterexample says so", async () => {
  const outcome = await running(({ X }) => [claim("X", X).equals("Xᵀ", X.T, 100)]);
  expect(counterexampleOf(outcome)).toMatchObject({
    given: [{ name: "X", cells: [["0"], ["0"]] }],
    problem: "The shapes 2×1 and 1×2 do not fit.",
  });
});

test("premises that no input meets are an error, and no pass", async () => {
  await expect(running(() => [assume(false)], { runs: 2 })).rejects.toThrow("Too few inputs");
});

test("a failure shows as many digits as it takes to see it", async () => {
  const off = ({ X }) => [claim("a", X.plus(X.number(1e-9))).equals("X", X, 1e-12)];
  const outcome = await running(off, {}, fc.constant({ X: [[2]] }));
  const [{ sides }] = counterexampleOf(outcome).claims;
  expect(sides.map(({ cells }) => cells[0][0])).toEqual(["2.000000001", "2"]);
});

test.each([{ fault: "constructor" }, { digits: 3 }, { runs: 0 }])(
  "%o is refused",
  async (options) => {
    await expect(running(() => [], options)).rejects.toThrow(InputError);
  },
);

test("a law's example shows the values found beside the true ones", async () => {
  const [{ sides }] = (await workExample(named("spectrum"))).claims;
  expect(sides.map(({ cells }) => cells)).toEqual([[["108", "48"]], [["108", "48"]]]);
});

test.each([
  ["spectrum", { fault: "nope" }, "Try divides-by-columns"],
  ["spectrum", { fault: "one-pass", digits: 50 }, "leave out the digits"],
  ["spectrum", { fault: "ridge-inverse" }, "only theorems call"],
  ["rayleigh", { fault: "first-component-skipped" }, "returns none"],
  ["rayleigh", { fault: "centres-unasked" }, "centred PCA in float64"],
])("%s with %o is refused with the reason", async (id, options, reason) => {
  await expect(run(named(id), { seed: 1, ...options })).rejects.toThrow(reason);
});

test("a fault planted for the laws can be run on a theorem, which need not fail", async () => {
  const runOn = (fault) => run(named("rayleigh"), { seed: 1, fault });
  expect((await runOn("divides-by-columns")).passed).toBe(false);
  expect((await runOn("ratios-in-percent")).passed).toBe(true);
});
