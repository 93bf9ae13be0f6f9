import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../testing/command.js";
import { B, conformingReport, failingReport } from "../../testing/reports.js";
import { jsonText } from "../../io/text/json.js";
import { readReplays } from "./replay.js";

const read = (json) => readReplays(join(scratchFolder({ "a.json": jsonText(json) }), "a.json"));

test("a report gives back its counterexamples, NaN cells and earlier calls included", () => {
  const request = { data: [[NaN, 0.1], ...B], k: 1, newData: [[1e-300, 2]], options: {} };
  const earlierCalls = [{ data: B, newData: B, options: { varianceTarget: 0.5, scale: true } }];
  expect(read(failingReport({ counterexample: request, earlierCalls }))).toEqual([
    { request, family: "plain", diagnosis: "divisor", earlierCalls },
  ]);
});

test("a bare request needs only its data, which may be decimal strings", () => {
  const data = [
    ["0.1", "2"],
    ["1e-3", "4"],
    ["5", "7"],
  ];
  expect(read({ data })).toEqual([{ request: { data, k: 2, newData: [data[0]], options: {} } }]);
});

test.each([
  [B, /not a counterexample, a --json report or a request/],
  [null, /not a counterexample/],
  [conformingReport(), /the report has no counterexample/],
  [{ schemaVersion: 2, request: { data: B } }, /reads version 1/],
  [{ data: [[1, 2]] }, /at least 2 rows/],
  [{ data: [...B, [1]] }, /must have 2 cells/],
  [{ data: [...B, [1, "x"]] }, /data\[4\]\[1\]: expected a number/],
  [{ data: B, k: 3 }, /k is 3, but can be at most 2/],
  [{ data: B, k: 1, options: { varianceTarget: 0.5 } }, /not both/],
  [{ data: B, options: { batches: [2, 3] } }, /add up to the 4 rows/],
  [{ data: B, options: { scaled: true } }, /"scaled"/],
  [{ data: B, options: { kernel: { type: "rbf", gamma: -1, degree: 2, coef0: 0 } } }, /gamma/],
  [{ data: B, options: { kernel: { type: "rbf", gamma: 1, degree: 2.5, coef0: 0 } } }, /degree/],
  [{ data: B, scale: true }, /"scale"/],
])("a file that cannot be replayed is refused with the cause: %#", (json, message) => {
  expect(() => read(json)).toThrow(message);
});
