import { describe, expect, it } from "vitest";
import { HARD_DATA } from "../../testing/hard-data.js";
import { distance, near, skew } from "../../testing/linalg-cases.js";
import {
  decimal,
  float64,
  frobenius,
  gaussianMatrix,
  orthonormalize,
  rescaled,
  residualOf,
  scaled,
  seededRandom,
  singularAxes,
  svd,
  symmetricEigen,
  transposeTimes,
  triangularFactor,
} from "./index.js";

const arithmetics = [
  { name: "float64", F: float64, shapes: "1×1 1×4 5×1 2×2 7×7 30×6 5×19 40×23 530×9" },
  { name: "40 digits", F: decimal(40), shapes: "2×2 7×4 3×5" },
];

/** Σ wᵢ·aᵢbᵢᵀ */
const weightedSum = (F, weights, A, B) =>
  transposeTimes(
    F,
    A,
    B.map((b, i) => scaled(F, weights[i], b)),
  );

const descends = (F, values) => values.every((x, i) => i === 0 || F.atMost(x, values[i - 1]));

describe.each(arithmetics)("in $name", ({ F, shapes }) => {
  /** Runs `test` on every hard matrix, with a check that an error is a few ε for each column. */
  function onEveryMatrix(test) {
    const random = seededRandom(1);
    for (const [family, make] of Object.entries(HARD_DATA)) {
      for (const shape of shapes.split(" ")) {
        const [n, d] = shape.split("×").map(Number);
        const A = rescaled(F, F.matrix(make(Math.max(n, 2), d, random).slice(0, n))).B;
        const small = (error) => expect(error, `${family}, ${shape}`).toBeLessThan(20 + 5 * d);
        test(A, small, frobenius(F, A));
      }
    }
  }

  it("svd gives A = UΣVᵀ with orthonormal U and V", () =>
    onEveryMatrix((A, small, size) => {
      const { Ut, sigma, Vt } = svd(F, A);
      expect(sigma.length).toBe(Math.min(A.length, A[0].length));
      expect(descends(F, [...sigma, F.zero])).toBe(true);
      small(skew(F, Ut));
      small(skew(F, Vt));
      small(distance(F, weightedSum(F, sigma, Ut, Vt), A, size));
    }));

  it("singularAxes gives AᵀA = VΣ²Vᵀ", () =>
    onEveryMatrix((A, small, size) => {
      const { sigma, Vt } = singularAxes(F, A, Math.min(A.length, A[0].length));
      const squares = sigma.map((value) => F.mul(value, value));
      const rebuilt = weightedSum(F, squares, Vt, Vt);
      small(skew(F, Vt));
      small(distance(F, rebuilt, transposeTimes(F, A, A), F.mul(size, size)));
    }));

  it("triangularFactor gives a triangle with RᵀR = AᵀA", () =>
    onEveryMatrix((A, small, size) => {
      const R = triangularFactor(F, A);
      expect(R.every((row, i) => [...row.slice(0, i)].every((x) => F.isZero(x)))).toBe(true);
      small(distance(F, transposeTimes(F, R, R), transposeTimes(F, A, A), F.mul(size, size)));
    }));

  it("symmetricEigen gives S = Σλvvᵀ, for indefinite S too", () =>
    onEveryMatrix((A, small) => {
      const corner = A.slice(0, A[0].length);
      const S = F.matrix(corner.map((_, i) => corner.map((_, j) => F.add(A[i][j], A[j][i]))));
      const { values, vectors } = symmetricEigen(F, S);
      expect(descends(F, values)).toBe(true);
      small(skew(F, vectors));
      small(distance(F, weightedSum(F, values, vectors, vectors), S, frobenius(F, S)));
    }));

  it("orthonormalize spans the leading rows, whatever their rank", () =>
    onEveryMatrix((A, small, size) => {
      const rows = A.slice(0, A[0].length);
      const Q = orthonormalize(F, rows);
      const half = Math.ceil(rows.length / 2);
      const missed = residualOf(F, rows.slice(0, half), Q.slice(0, half));
      expect(Q.length).toBe(rows.length);
      small(skew(F, Q));
      small(distance(F, missed, F.zeroMatrix(half, A[0].length), size));
    }));
});

it("finds the eigenvalues of large projections, which are all 1 or rounding", () => {
  const random = seededRandom(1);
  for (const rank of [20, 75, 140]) {
    const Q = orthonormalize(float64, gaussianMatrix(float64, rank, 150, random));
    const { values } = symmetricEigen(float64, transposeTimes(float64, Q, Q));
    expect(values).toEqual(near(values.map((_, i) => Number(i < rank))));
  }
});

it("works in any unit", () => {
  for (const unit of [1e-300, 1e300]) {
    const S = float64.matrix([
      [2 * unit, unit],
      [unit, 2 * unit],
    ]);
    for (const values of [svd(float64, S).sigma, symmetricEigen(float64, S).values]) {
      expect(values.map((value) => value / unit)).toEqual([3, 1].map((x) => expect.closeTo(x, 13)));
    }
  }
});

it("refuses what has no answer", () => {
  expect(() => orthonormalize(float64, float64.zeroMatrix(3, 2))).toThrow("No 3 vectors");
  const S = float64.matrix([
    [1, NaN],
    [NaN, 1],
  ]);
  expect(() => symmetricEigen(float64, S)).toThrow("did not converge");
});
