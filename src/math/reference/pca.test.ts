import { Decimal } from "decimal.js";
import { describe, expect, it } from "vitest";
import { InputError } from "../../core/errors.js";
import { decimal, float64, scaled, seededRandom, transposeTimes } from "../linalg/index.js";
import { exactPca } from "../oracle/exact-pca.js";
import {
  distance,
  families,
  near,
  separated,
  skew,
  withSingularValues,
} from "../../testing/linalg-cases.js";
import { ConvergenceError } from "./method.js";
import { METHODS } from "./options.js";
import { pca } from "./pca.js";

const B = [
  [1, 2],
  [3, 1],
  [3, 5],
  [5, 4],
];

/** The errors of a fit against the oracle, in units of ε·λ₁. */
function errors(F, data, options) {
  const { center, scale } = options;
  const truth = exactPca(data, { digits: 60, center, scale });
  const fit = pca(data, options);
  const largest = truth.variances[0].isZero() ? 1 : truth.variances[0];
  const exact = F.vector(truth.variances.map((value) => value.div(largest).toString()));
  const found = F.vector(fit.variances.map((x) => F.div(F.from(x), F.from(largest.toString()))));

  const axes = F.matrix(truth.components.map((axis) => axis.map(String)));
  const C = transposeTimes(
    F,
    axes,
    axes.map((axis, i) => scaled(F, exact[i], axis)),
  );
  const V = F.matrix(fit.components);
  return {
    orthonormality: skew(F, V),
    spectrum: distance(F, [found], [exact.slice(0, options.k)]),
    residual: distance(
      F,
      F.dots(V, C),
      V.map((v, i) => scaled(F, found[i], v)),
    ),
  };
}

describe.each(METHODS)("by %s", (method) => {
  const suitable = method === "als" ? separated : families;

  it.each(Object.keys(suitable))("is right to a few ε on %s", (family) => {
    const random = seededRandom(1);
    for (const [n, d] of [
      [2, 1],
      [2, 3],
      [6, 6],
      [40, 4],
      [5, 16],
      [24, 14],
    ]) {
      const data = suitable[family](n, d, random);
      const all = Math.min(n, d);
      const requests = [
        { k: 1 },
        { k: Math.ceil(all / 2) },
        { k: all },
        { k: all, scale: true },
        { k: all, scale: true, center: false },
      ];
      for (const request of requests) {
        const measured = errors(float64, data, { ...request, method });
        const what = JSON.stringify({ n, d, ...request, ...measured });
        expect(Math.max(...Object.values(measured)), what).toBeLessThan(30 + 10 * d);
      }
    }
  });

  it("is right to a few ε at 50 digits", () => {
    const random = seededRandom(2);
    for (const family of ["rank two", "condition 1e12", "identical"]) {
      for (const [n, d] of [
        [7, 4],
        [4, 6],
      ]) {
        const data = families[family](n, d, random);
        const measured = errors(decimal(50), data, { k: 2, method, digits: 50 });
        expect(Math.max(...Object.values(measured))).toBeLessThan(30 + 10 * d);
      }
    }
  });

  it("whitens, gives an axis without variance the score 0, and undoes it all", () => {
    const data = families["rank two"](9, 4, seededRandom(3));
    const fit = pca(data, { method, whiten: true, scale: true, divisor: "n" });
    const Z = float64.matrix(fit.scores);
    const squares = transposeTimes(float64, Z, Z).map((row, j) => row[j] / 9);
    expect(squares).toEqual([...near([1, 1]), 0, 0]);
    expect(fit.inverseTransform(fit.scores)).toEqual(near(data));
  });
});

describe("pca", () => {
  it("gives every field of a reply, in plain arrays", () => {
    const fit = pca(B, { k: 1 });
    const [variance, axis] = [4.3743685418725535, [0.6154122094026356, 0.7882054380161092]];
    const expected = {
      components: near([axis]),
      variances: near([variance]),
      singularValues: near([Math.sqrt(3 * variance)]),
      varianceRatios: near([variance / 6]),
      totalVariance: expect.closeTo(6, 12),
      mean: [3, 3],
      scale: [1, 1],
      scores: near(B.map(([x, y]) => [(x - 3) * axis[0] + (y - 3) * axis[1]])),
    };
    expect(JSON.parse(JSON.stringify(fit))).toEqual(expected);
    expect({ ...fit }).toMatchObject(expected);
    expect(fit.scores).toBe(fit.scores);
  });

  it("makes the largest entry of each component positive", () => {
    for (const axis of pca(families.plain(20, 9, seededRandom(1))).components) {
      expect(Math.max(...axis)).toBeGreaterThan(-Math.min(...axis));
    }
  });

  it("leaves the data alone, and does not follow later changes to it", () => {
    const data = B.map((row) => Float64Array.from(row));
    const fit = pca(data, { scale: true });
    expect(data.map((row) => [...row])).toEqual(B);
    data[0][0] = 100;
    expect(fit.scores).toEqual(near(fit.transform(B)));
  });

  it("projects new rows with the fitted mean and scale", () => {
    const { transform, inverseTransform } = pca(B, { scale: true });
    expect(transform([[3, 3]])).toEqual([[0, 0]]);
    expect(inverseTransform(transform([[10, -4]]))).toEqual(near([[10, -4]]));
    expect(inverseTransform(transform([]))).toEqual([]);
  });

  it("uses one divisor throughout", () => {
    const column = [[0], [2], [4]];
    expect(pca(column, { divisor: "n" }).variances).toEqual(near([8 / 3]));
    expect(pca(column, { divisor: "1" }).variances).toEqual(near([8]));
    expect(pca(column, { divisor: "n", scale: true })).toMatchObject({
      variances: near([1]),
      scale: near([Math.sqrt(8 / 3)]),
    });
  });

  it("lets a constant column contribute nothing", () => {
    const fit = pca(
      [
        [0.1, 1],
        [0.1, 2],
        [0.1, 4],
      ],
      { scale: true },
    );
    expect(fit).toMatchObject({
      variances: [...near([1]), 0],
      components: [
        [0, 1],
        [1, 0],
      ],
    });
    expect([fit.mean[0], fit.scale[0]]).toEqual([0.1, 1]);
  });

  it("keeps the fewest components that reach a variance target", () => {
    const data = withSingularValues((i) => Math.sqrt([5, 3, 2, 0][i]))(9, 4, seededRandom(1));
    const kept = (varianceTarget) => pca(data, { varianceTarget }).variances.length;
    expect([0.1, 0.49, 0.51, 0.79, 0.81, 0.999].map(kept)).toEqual([1, 1, 2, 2, 3, 3]);
    expect(
      pca(
        [
          [1, 1],
          [1, 1],
        ],
        { varianceTarget: 0.5 },
      ).varianceRatios,
    ).toEqual([0]);
  });

  it("reads a number as its binary value and a string as its decimal value", () => {
    const variance = (cell) => pca([[0], [cell]], { digits: 40 }).variances[0];
    expect(variance("0.1")).toBeInstanceOf(Decimal);
    expect(variance("0.1").toPrecision(30)).toBe("0.00500000000000000000000000000000");
    expect(variance(0.1).toPrecision(30)).toBe("0.00500000000000000055511151231258");
    expect(pca([["0"], [new Decimal(2)]]).variances).toEqual(near([2]));
  });

  it("keeps the digits of small variances by SVD", () => {
    for (const [family, digits] of [
      ["condition 1e12", 9],
      ["graded", 13],
      ["60 decades", 13],
    ]) {
      const data = families[family](40, 16, seededRandom(1));
      const truth = exactPca(data, { digits: 20 }).variances;
      const ratios = pca(data).variances.map((variance, i) => variance / truth[i].toNumber());
      expect(ratios).toEqual(near(Array(16).fill(1), digits));
    }
  });

  it("finds the axes where the variances underflow, and scales away any unit", () => {
    const times = (unit) => B.map((row) => row.map((x) => x * unit));
    expect(pca(times(1e-300)).components).toEqual(near(pca(B).components));
    for (const unit of [1e-300, 1e300]) {
      expect(pca(times(unit), { scale: true }).scores).toEqual(
        near(pca(B, { scale: true }).scores),
      );
    }
    expect(pca(times(1e-312), { whiten: true }).scores).toEqual(
      near(pca(B, { whiten: true }).scores, 9),
    );
    expect(() => pca(times(1e160))).toThrow("The variance is too large for float64");
  });
});

describe("iterative methods", () => {
  const data = families["1% gaps"](60, 40, seededRandom(1));

  it.each(["als", "deflation", "randomized"])("%s converges or throws", (method) => {
    const fit = pca(data, { k: 2, method });
    expect(fit.converged).toBe(true);
    expect(pca(data, { k: 2, method, tolerance: 0.05 }).iterations).toBeLessThan(fit.iterations);
    expect(() => pca(data, { k: 2, method, maxIterations: 2 })).toThrow(ConvergenceError);
  });

  it.each(["deflation", "randomized"])("%s misses no copy of a repeated variance", (method) => {
    for (const gap of [0, 1e-15, 1e-12, 1e-9, 1e-6]) {
      const spectrum = (i) => (i === 0 ? 3 : i <= 6 ? 2 - i * gap : i <= 12 ? 2.6 - i / 10 : 0);
      const tied = withSingularValues(spectrum)(130, 120, seededRandom(1));
      const expected = Array.from({ length: 9 }, (_, i) => spectrum(i));
      expect(pca(tied, { k: 9, method }).singularValues).toEqual(near(expected));
    }
  });
});

describe("bad input", () => {
  it.each([
    [[], {}, "The data is empty: it has no rows."],
    [[[], []], {}, "The data is empty: it has no columns."],
    [[[1, 2]], {}, "The data has one row"],
    [null, {}, "The data must be an array of rows, not null."],
    [[1, 2], {}, "Row 1 must be an array of numbers, not 1."],
    [[[1, 2], [3]], {}, "Row 2 has length 1, but rows have length 2."],
    [
      [
        [1, 2],
        [3, NaN],
      ],
      {},
      "Row 2, column 2 must be a finite number, not NaN.",
    ],
    [[[1], [Infinity]], { digits: 20 }, "not Infinity."],
    [[[1], [null]], {}, "not null."],
    [[[1], Array(1)], {}, "not undefined."],
    [[[1], [""]], {}, 'not "".'],
    [[[1], ["0x10"]], { digits: 20 }, 'not "0x10".'],
    [[[1], ["1e999"]], {}, 'not "1e999".'],
    [[[1e308], [-1e308]], { scale: true }, "too large for float64"],
    [B, { k: 3 }, "For 4×2 data, k must be a whole number from 1 to 2, not 3."],
    [B, { k: 0 }, "not 0."],
    [B, { k: 1.5 }, "not 1.5."],
    [B, { k: 1, varianceTarget: 0.5 }, "either k or varianceTarget"],
    [B, { varianceTarget: 95 }, "varianceTarget must be a number strictly between 0 and 1"],
    [B, { method: "qr" }, 'method must be one of "svd", "covariance"'],
    [B, { divisor: 3 }, "divisor must be one of"],
    [B, { scale: "false" }, "scale must be one of true, false"],
    [B, { digits: 1e6 }, "digits must be a whole number from 5 to 1000"],
    [B, { centre: false }, 'There is no option "centre".'],
    [B, 2, "The options must be an object, not 2."],
  ])("%j with %j is refused", (data, options, message) => {
    expect(() => pca(data, options)).toThrow(message);
    expect(() => pca(data, options)).toThrow(InputError);
  });

  it("is refused by transform and its inverse too", () => {
    const fit = pca(B, { k: 1 });
    expect(() => fit.transform([[1, 2, 3]])).toThrow("length 3, but rows have length 2");
    expect(() => fit.inverseTransform([[1, 2]])).toThrow("length 2, but rows have length 1");
  });
});
