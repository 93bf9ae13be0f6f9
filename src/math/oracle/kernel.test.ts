import { Decimal } from "decimal.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decimal, float64, symmetricEigen } from "../linalg/index.js";
import { enclosedEigenpairs, provenRadius } from "./enclosure.js";
import { kernelMatrices, negativeExp } from "./kernel.js";

const Long = Decimal.clone({ precision: 90 });

test("the exponential is off by less than two units", () => {
  const bits = 100;
  const unit = new Long(2).pow(bits);
  const property = fc.property(fc.bigInt(0n, 1n << 108n), fc.nat(100), (top, shift) => {
    const x = top >> BigInt(shift);
    const truth = new Long(String(x)).div(unit).neg().exp().times(unit);
    expect(
      truth
        .minus(String(negativeExp(x, bits)))
        .abs()
        .toNumber(),
    ).toBeLessThan(2);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

const rows = [[1, 2.5], [3, 1], [3, 5], [-5, 4], [1, 2.5]]; // prettier-ignore
const newRows = [[0.5, 7]];
const dot = (x, y) => Long.sum(...x.map((value, j) => new Long(value).times(y[j])));
const κ = {
  linear: dot,
  polynomial: (x, y) => dot(x, y).div(8).plus(0.5).pow(3),
  rbf: (x, y) => dot(x, y).times(2).minus(dot(x, x)).minus(dot(y, y)).div(8).exp(),
};

test.each(Object.keys(κ))("a %s kernel is centred as its definition says", (type) => {
  const kernel = { type, gamma: 1 / 8, degree: 3, coef0: 0.5 };
  const average = (f) => Long.sum(...rows.map(f)).div(rows.length);
  const towardsMean = (x) => average((y) => κ[type](x, y));
  const centred = (x, y) =>
    κ[type](x, y).minus(towardsMean(x)).minus(towardsMean(y)).plus(average(towardsMean));

  for (const [F, accuracy, error] of [
    [float64, 62, 1e-15],
    [decimal(50), 170, 1e-48],
  ]) {
    // prettier-ignore
    const { K, newK, largest } = kernelMatrices(F, kernel, rows, newRows, { center: true, accuracy });
    const errors = [...rows, ...newRows].flatMap((x, i) =>
      rows.map((y, j) =>
        centred(x, y)
          .minus([...K, ...newK][i][j])
          .abs()
          .toNumber(),
      ),
    );
    expect(Math.max(...errors)).toBeLessThan(error * largest);
  }
});

const S = [[4, 1, 2], [1, 3, 0.5], [2, 0.5, 1]]; // prettier-ignore
const trueValues = symmetricEigen(decimal(40), decimal(40).matrix(S)).values;
const farthest = (values) =>
  Math.max(...values.map((x, i) => trueValues[i].minus(x).abs().toNumber()));

test("the radius covers the error, and is near rounding", () => {
  const { values, radius } = enclosedEigenpairs(float64, float64.matrix(S));
  expect(farthest(values)).toBeLessThan(radius);
  expect(radius).toBeLessThan(1e-13);
});

test("no wrong guess is proven to be nearer than it is", () => {
  const matrix = float64.matrix(S);
  const { values, vectors } = symmetricEigen(float64, matrix);
  for (const guess of [
    { values: values.with(1, values[1] + 1e-6), vectors },
    // A true eigenpair, twice over, leaves no residual.
    { values: values.with(1, values[0]), vectors: vectors.with(1, vectors[0]) },
  ]) {
    expect(provenRadius(float64, matrix, guess)).toBeGreaterThan(farthest(guess.values));
  }
});
