import { expect, test } from "vitest";
import { readAnswer } from "./answer.js";

const read = (reply) => readAnswer({ kind: "reply", reply, log: "" }, Number);

test("a scalar and a one-element array are the same", () => {
  expect(read({ components: 1, variances: 2, scores: [3, [4]], mean: [[5]] }).fields).toEqual({
    components: [[1]],
    variances: [2],
    scores: [[3], [4]],
    mean: [5],
  });
  expect(read({ error: ["no"] }).error).toBe("no");
  expect(read({ inputMutated: [true] }).inputMutated).toBe(true);
});

test("null, false and {} are absent fields", () => {
  const { fields, error } = read({
    components: [],
    scale: [false],
    mean: {},
    scores: null,
    error: "",
  });
  expect([fields, error]).toEqual([{ components: [] }, undefined]);
});

test("whatever is not a number reads as NaN, never as 0", () => {
  const { variances } = read({
    variances: [null, "NA", "Inf", "", true, [], {}, "0x10", " 1e3"],
  }).fields;
  expect(variances).toEqual([...Array(8).fill(NaN), 1000]);
});
