import { Decimal } from "decimal.js";
import { describe, expect, it } from "vitest";
import { distance } from "../../testing/linalg-cases.js";
import {
  decimal,
  exactString,
  float64,
  gaussian,
  gaussianMatrix,
  multiply,
  seededRandom,
  toArrays,
} from "./index.js";

describe("exactString", () => {
  it("spells out the value of a double, not its shortest name", () => {
    expect(new Decimal(exactString(-0.1)).toString()).toBe(
      "-0.1000000000000000055511151231257827021181583404541015625",
    );
    expect(exactString(1e23)).toBe("99999999999999991611392");
    expect(exactString(-7)).toBe("-7");
    expect(exactString(Number.MIN_VALUE)).toBe(`${5n ** 1074n}e-1074`);
  });
});

describe("decimal", () => {
  it("keeps every digit of an input and rounds results", () => {
    const F = decimal(10);
    expect(F.sub(F.from("1000000000000.25"), F.from(1e12)).toString()).toBe("0.25");
    expect(F.div(F.one, F.from(3)).toString()).toBe("0.3333333333");
    expect(F.epsilon.toString()).toBe("1e-9");
  });

  it("ignores the global settings of decimal.js", () => {
    Decimal.set({ maxE: 3 });
    const F = decimal(11);
    Decimal.set({ defaults: true });
    expect(F.from(1e9).toString()).toBe("1000000000");
  });
});

describe("float64", () => {
  it.each([1e-310, 1e-170, 1, 1e200, 1e307])("measures lengths in units of %d", (unit) => {
    const x = float64.vector([3 * unit, 4 * unit]);
    expect(float64.norm(x) / unit).toBeCloseTo(5, 10);
    expect(float64.hypot(x[0], x[1]) / unit).toBeCloseTo(5, 10);
    expect(float64.frobenius([x, x, x, x]) / unit).toBeCloseTo(10, 10);
  });

  it("multiplies as the plain decimal loops do, whatever is left over by its tiles", () => {
    const [random, exact] = [seededRandom(1), decimal(30)];
    for (let n = 1; n <= 9; n++) {
      for (let d = 1; d <= 9; d++) {
        const A = gaussianMatrix(float64, n, d, random);
        const B = gaussianMatrix(float64, d, 1 + ((n + d) % 7), random);
        const product = multiply(exact, exact.matrix(A), exact.matrix(B));
        const expected = float64.matrix(product.map((row) => Array.from(row, Number)));
        expect(distance(float64, multiply(float64, A, B), expected)).toBeLessThan(50);
        expect(distance(float64, float64.dots(A, float64.transpose(B)), expected)).toBeLessThan(50);
      }
    }
  });

  it("hands out vectors that share no cells", () => {
    const rows = float64.zeroMatrix(3000, 7);
    rows.forEach((row, i) => float64.axpy(i, float64.vector(Array(7).fill(1)), row));
    expect(toArrays(rows)).toEqual(rows.map((_, i) => Array(7).fill(i)));
  });
});

describe("seededRandom", () => {
  it("repeats for a seed, and gives standard normal draws", () => {
    const draws = (seed) => {
      const random = seededRandom(seed);
      return Array.from({ length: 20_000 }, () => gaussian(random));
    };
    const x = draws(1);
    expect(draws(1)).toEqual(x);
    expect(draws(2)[0]).not.toBe(x[0]);
    const moment = (power) => x.reduce((sum, value) => sum + value ** power, 0) / x.length;
    expect(Math.abs(moment(1))).toBeLessThan(0.03);
    expect(Math.abs(moment(2) - 1)).toBeLessThan(0.04);
    expect(Math.abs(moment(4) - 3)).toBeLessThan(0.3);
  });
});
