import { describe, expect, test } from "vitest";
import { covariance, identityFor, orthonormal, squaredNorm } from "./algebra.js";
import { claim, ratioOf } from "./claim.js";
import { Matrix } from "./matrix.js";
import { condition, eigenvalues, rank, spectralNorm } from "./spectra.js";

describe.each([
  [undefined, 1e-14],
  [60, 1e-57],
])("with the digits %s", (digits, rounding) => {
  const of = (...rows) => Matrix.of(rows, digits);
  const distance = (A, B) => A.minus(B).largest;

  test("products and covariances are those worked by hand", () => {
    expect(
      of([1, 2], [3, 4])
        .times(of([5], [6]))
        .toNumbers(),
    ).toEqual([[17], [39]]);
    expect(covariance(of([0, 0], [1, 2], [2, 1])).toNumbers()).toEqual([[1, 0.5], [0.5, 1]]); // prettier-ignore
  });

  test("projecting on no axes leaves the whole residual", () => {
    const [X, Θ] = [of([1, 2], [3, 4]), of([1], [0]).first(0)];
    expect(squaredNorm(X.minus(X.times(Θ).times(Θ.T))).value).toBe(30);
  });

  test("singular values and eigenvalues have all their digits", () => {
    const A = of([3, 0], [4, 5]);
    expect(distance(spectralNorm(A), of([45]).sqrt())).toBeLessThan(rounding);
    expect(distance(eigenvalues(of([1, 2], [2, 1])), of([3, -1]))).toBeLessThan(rounding);
    expect(condition(A)).toBeCloseTo(3, 14);
    expect([A, of([1, 2], [2, 4]), of([0, 0])].map(rank)).toEqual([2, 1, 0]);
  });

  test("dependent and zero columns still give an orthonormal basis", () => {
    const Q = orthonormal(of([1, 2, 0], [1, 2, 0], [0, 0, 0]));
    expect(distance(Q.T.times(Q), identityFor(Q))).toBeLessThan(rounding);
  });

  test("a claim measures by how much it is broken, and NaN breaks any", () => {
    const left = claim("a", of([3, 0], [4, -1]));
    const errors = Object.values(left).map((related) => related("0", 0, 1).error);
    expect(errors).toEqual([4, 5, 4, 1]);
    expect(ratioOf(claim("a", spectralNorm(of([NaN]))).atMost("1", 1, 1))).toBe(Infinity);
  });
});

test("a size is right where the squares of the cells would vanish or overflow", () => {
  for (const unit of [2 ** -700, 2 ** 700]) {
    expect(Matrix.of([[3 * unit, 4 * unit]]).size).toBe(5 * unit);
  }
});

test("it makes no difference whether a matrix is stored by rows or by columns", () => {
  const byRows = Matrix.of([[1, 2, 3], [4, 5, 6]]); // prettier-ignore
  const byColumns = Matrix.of(byRows.T.cells).T;
  const uses = (A) => [
    A.times(byRows.T),
    byRows.minus(A.squared()).plus(A),
    A.minus(byRows).first(2),
    A.after(1).map((x, i, j) => x + 10 * i + 100 * j),
    A.with([[A.size, A.largest, A.rows, A.columns, spectralNorm(A.after(3)).value]]),
  ];
  expect(uses(byColumns).map((A) => A.cells)).toEqual(uses(byRows).map((A) => A.cells));
  expect(() => byRows.over(byColumns)).toThrow("do not fit");
});

test("sizes see NaN, tiny differences and extreme scales", () => {
  expect(Matrix.of([[1, NaN, 2]]).largest).toBeNaN();
  expect(Matrix.of([[1e-20, 3e-20, 2e-20]]).largest).toBe(3e-20);
  expect(Matrix.of([[3e-200, 4e-200]]).size / 5e-200).toBeCloseTo(1, 14);
  expect(Matrix.of([[0, NaN]]).size).toBeNaN();
});
