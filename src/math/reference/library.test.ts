import { describe, expect, it } from "vitest";
import {
  float64,
  frobenius,
  gaussianMatrix,
  multiply,
  seededRandom,
  subtract,
} from "../linalg/index.js";
import { families, near } from "../../testing/linalg-cases.js";
import { alsSteps } from "./als.js";
import { deflationRounds } from "./deflation.js";
import {
  anomalyScores,
  denoise,
  distanceToSubspace,
  elbow,
  kernelPca,
  kMeans,
  project,
  pseudoInverse,
} from "./library.js";
import { ConvergenceError } from "./method.js";
import { pca } from "./pca.js";

const magnitudes = (rows) => rows.map((row) => row.map(Math.abs));

describe("subspaces", () => {
  it("inverts a matrix of any rank", () => {
    expect(
      pseudoInverse([
        [1, 2],
        [2, 4],
        [0, 0],
      ]),
    ).toEqual(
      near([
        [0.04, 0.08, 0],
        [0.08, 0.16, 0],
      ]),
    );
    expect(pseudoInverse([[0, 0]])).toEqual([[0], [0]]);
    expect(String(pseudoInverse([[3]], { digits: 30 }))).toBe(`0.${"3".repeat(30)}`);
  });

  it("projects on dependent vectors", () => {
    const plane = [
      [1, -1, 0],
      [0, 1, -1],
      [1, 0, -1],
    ];
    expect(project(plane, [3, 0, 0])).toEqual(near([2, -1, -1]));
    expect(distanceToSubspace(plane, [3, 0, 0], { digits: 40 }).toPrecision(30)).toBe(
      "1.73205080756887729352744634151",
    );
    expect(project([[0, 0]], [1, 2])).toEqual([0, 0]);
    expect(() => project(plane, [1, 2])).toThrow("The point must be an array of 3 numbers");
  });
});

describe("kernelPca", () => {
  const random = seededRandom(1);
  const newRows = families.plain(3, 2, random);

  it.each([8, 150])("is PCA of the explicit features of %d rows", (n) => {
    const data = families.plain(n, 2, random);
    const features = (rows) =>
      rows.map(([x, y]) => [x * x, y * y, Math.SQRT2 * x * y, 2 * x, 2 * y]);
    const kernel = { type: "polynomial", gamma: 1, degree: 2, coef0: 2 };
    const fit = kernelPca(data, { kernel, k: 3, divisor: "n" });
    const explicit = pca(features(data), { k: 3, divisor: "n" });
    expect(fit.variances).toEqual(near(explicit.variances));
    expect(magnitudes(fit.scores)).toEqual(near(magnitudes(explicit.scores), 10));
    expect(fit.transform(data)).toEqual(near(fit.scores, 10));
    expect(magnitudes(fit.transform(newRows))).toEqual(
      near(magnitudes(explicit.transform(features(newRows))), 10),
    );
  });

  it("loses nothing to an offset with the linear kernel, and scores 0 past the rank", () => {
    const data = families.offset(5, 2, random);
    const fit = kernelPca(data, { kernel: { type: "linear" } });
    expect(fit.variances).toEqual([...near(pca(data).variances), 0, 0]);
    expect(fit.transform([[0, 0]])[0].slice(2)).toEqual([0, 0]);
  });

  it("gives two points the RBF variance 1 − exp(−γ‖x − y‖²), at any precision", () => {
    const { variances } = kernelPca(
      [
        [0, 0],
        [1, 1],
      ],
      { kernel: { type: "rbf" }, digits: 40 },
    );
    expect(variances[0].toPrecision(30)).toBe("0.632120558828557678404476229839");
  });

  it.each([
    [undefined, "kernel must be an object"],
    [{ kernel: { type: "sigmoid" } }, "kernel.type must be one of"],
    [{ kernel: { type: "rbf", gamma: -1 } }, "gamma must be positive"],
    [{ kernel: { type: "polynomial", coef0: -1 } }, "coef0 must be zero or positive"],
    [{ kernel: { type: "polynomial", degree: 500 } }, "The kernel is too large for float64"],
    [{ kernel: { type: "linear" }, k: 2 }, "k must be a whole number from 1 to 1"],
  ])("refuses %j", (options, message) => {
    expect(() => kernelPca([[1], [9]], options)).toThrow(message);
  });
});

describe("uses", () => {
  const line = [
    [0, 1],
    [1, 3],
    [2, 5],
    [3, 7],
  ];

  it("counts the components before the elbow", () => {
    expect(elbow([9, 8, 7, 1, 0.9, 0.8, 0.7])).toBe(3);
    expect([[5], [5, 1], [2, 2, 2], [9, 1, 1]].map((values) => elbow(values))).toEqual([
      1, 1, 1, 1,
    ]);
    expect(() => elbow([1, 2])).toThrow("descending");
  });

  it("moves rows onto the subspace, and scores them by how far they moved", () => {
    const rows = [
      [1, 3],
      [3, 2],
    ];
    expect(denoise(pca(line, { k: 1 }), rows)).toEqual(
      near([
        [1, 3],
        [1, 3],
      ]),
    );
    expect(anomalyScores(pca(line, { k: 1, whiten: true }), rows)).toEqual(near([0, 5]));
    expect(anomalyScores(pca(line, { k: 1, scale: true }), rows)).toEqual(near([0, 1.875]));
    const [, loss] = anomalyScores(pca(line, { k: 1, digits: 40 }), rows);
    expect(loss.minus(5).abs().toNumber()).toBeLessThan(1e-37);
  });
});

describe("kMeans", () => {
  it("finds clusters that are far apart", () => {
    const data = [[0], [2], [100], [102], [500], [504]];
    const { centers, labels, loss, converged } = kMeans(data, { k: 3 });
    expect(labels.map((label) => centers[label][0])).toEqual([1, 1, 101, 101, 502, 502]);
    expect([loss, converged]).toEqual([12, true]);
    expect(kMeans(data, { k: 3, digits: 20 }).loss.toString()).toBe("12");
  });

  it("tells rows apart whose squared distances underflow", () => {
    const { labels } = kMeans([[0], [1e-200], [9e-200]], { k: 2 });
    expect(labels.map((label) => label === labels[0])).toEqual([true, true, false]);
  });

  it("copes with more centres than distinct rows", () => {
    expect(kMeans([[0.1], [0.1], [0.1]], { k: 2 }).loss).toBe(0);
  });

  it("refuses an impossible k, and an unfinished answer", () => {
    const data = families.plain(200, 2, seededRandom(1));
    expect(() => kMeans(data, { k: 201 })).toThrow("from 1 to 200");
    expect(() => kMeans(data, { k: 5, maxIterations: 1 })).toThrow(ConvergenceError);
  });
});

describe("steps", () => {
  const random = seededRandom(1);
  const X = gaussianMatrix(float64, 9, 4, random);
  const { singularValues } = pca(X, { center: false });

  it("of ALS lower the loss to that of the truncated SVD", () => {
    const steps = alsSteps(float64, X, gaussianMatrix(float64, 2, 4, random));
    const losses = Array.from({ length: 400 }, () => {
      const { Z, W } = steps.next().value;
      return frobenius(float64, subtract(float64, X, multiply(float64, Z, W)));
    });
    expect(losses.every((loss, i) => i === 0 || loss < losses[i - 1] + 1e-14)).toBe(true);
    expect(losses.at(-1)).toEqual(near(Math.hypot(...singularValues.slice(2))));
  });

  it("of deflation each leave what the later axes explain", () => {
    const rounds = [...deflationRounds(float64, X)];
    expect(rounds.map(({ sigma }) => sigma)).toEqual(near(singularValues));
    expect(rounds.map(({ residual }) => frobenius(float64, residual))).toEqual(
      near(rounds.map((_, i) => Math.hypot(...singularValues.slice(i + 1)))),
    );
  });
});
