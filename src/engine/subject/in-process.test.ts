import { Decimal } from "decimal.js";
import { expect, test } from "vitest";
import { connected, request } from "../../testing/subjects.js";

const outcomeOf = async (fit, seconds = 10) =>
  (await connected({ name: "mine", fit })).fit(request, seconds);

test("hands over typed arrays and Decimals as plain values", async () => {
  const outcome = await outcomeOf(async () => ({
    components: [Float32Array.of(1, NaN)],
    variances: [new Decimal("0.1234567890123456789012345")],
    transform() {},
  }));
  expect(outcome).toEqual({
    kind: "reply",
    log: "",
    reply: {
      components: [[1, NaN]],
      variances: ["0.1234567890123456789012345"],
      inputMutated: false,
    },
  });
});

test.each([
  ["a cell", ({ data }) => data[0][0]++],
  ["a new cell", ({ newData }) => newData[0][0]++],
  ["the order of rows", ({ data }) => data.reverse()],
  ["a row's length", ({ data }) => data[1].push(0)],
  ["the number of rows", ({ data }) => data.pop()],
])("sees a change to %s, which the caller is spared", async (_, change) => {
  const before = structuredClone(request);
  const outcome = await outcomeOf((given) => (change(given), { components: [] }));
  expect(outcome).toMatchObject({ reply: { inputMutated: true } });
  expect(request).toEqual(before);
});

test.each([
  [() => Promise.reject(new RangeError("singular")), "singular"],
  [() => ({ error: "singular" }), "singular"],
  [() => undefined, "fit returned undefined, not { components, … }"],
  [() => [[1, 0]], "fit returned an array, not { components, … }"],
])("turns a failure into an error (%#)", async (fit, error) => {
  expect(await outcomeOf(fit)).toMatchObject({ kind: "reply", reply: { error } });
});

test("a promise that never settles is a hang", async () => {
  expect(await outcomeOf(() => new Promise(() => {}), 0.05)).toMatchObject({ kind: "hang" });
});

test("an object may have methods and private state", async () => {
  class Counting {
    name = "counting";
    _calls = 0;
    fit() {
      return { variances: [++this._calls] };
    }
  }
  const connection = await connected(new Counting());
  await connection.fit(request, 10);
  expect(await connection.fit(request, 10)).toMatchObject({ reply: { variances: [2] } });
});

test("says what a subject is", async () => {
  await expect(connected((() => {}) as never)).rejects.toThrow("{ name, fit(request) }");
});
