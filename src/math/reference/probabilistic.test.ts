import { expect, test } from "vitest";
import { probabilisticPca, tSquared } from "./library.js";
import { pca } from "./pca.js";

/** It has the variances 108, 48 and 12. */
const data = [[19, 16, 14], [7, 16, 20], [9, 8, 0], [5, 0, 10]]; // prettier-ignore

test("the density integrates to 1", () => {
  const model = probabilisticPca(pca([[0, 0], [2, 1], [1, 3], [4, 4]], { k: 1 })); // prettier-ignore
  const steps = Array.from({ length: 121 }, (_, i) => (i - 60) / 4);
  const grid = steps.flatMap((x) => steps.map((y) => [x, y]));
  const integral = model.logLikelihood(grid).reduce((sum, each) => sum + Math.exp(each) / 16, 0);
  expect(integral).toBeCloseTo(1, 9);
});

test("under the divisor n, no other noise variance makes the data likelier", () => {
  const fit = pca(data, { k: 1, divisor: "n" });
  const likelihood = (change) =>
    probabilisticPca({ ...fit, totalVariance: fit.totalVariance + change })
      .logLikelihood(data)
      .reduce((a, b) => a + b);
  expect(likelihood(0)).toBeGreaterThan(Math.max(likelihood(-0.1), likelihood(0.1)));
});

test("a model without variance in some direction has no density, and T² leaves that direction out", () => {
  const line = [[0, 0], [1, 2], [2, 4]]; // prettier-ignore
  expect(() => probabilisticPca(pca(line, { k: 1 })).precision()).toThrow("no density");
  expect(tSquared(pca(line), line)).toEqual([1, 0, 1].map((x) => expect.closeTo(x, 12)));
});

test.each([
  [{ weights: [1, 2] }, "The number of weights must be 4"],
  [{ weights: [1, 0, 1, 1] }, "weights must be a list of positive numbers"],
  [{ weights: [0.25, 0.25, 0.25, 0.25] }, "must add up to more than 1"],
  [{ mean: [1] }, "The length of mean must be 3"],
  [{ mean: [1, "", 3] }, "mean must be a list of numbers"],
  [{ mean: [1, 2, 3], center: false }, "not both"],
])("%j is refused", (options, message) => {
  expect(() => pca(data, options)).toThrow(message);
});
