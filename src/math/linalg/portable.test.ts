import { expect, test } from "vitest";
import { cosPi, decadeOf, exp, log, octaveOf, power, powerOfTwo, sinPi } from "./portable.js";

const points = Array.from({ length: 1000 }, (_, i) => (i + 0.5) / 1000);

test.each([
  ["log", (t) => log(t ** 9), (t) => Math.log(t ** 9)],
  ["exp", (t) => exp(20 * t - 10), (t) => Math.exp(20 * t - 10)],
  ["power", (t) => power(10, 9 * t), (t) => 10 ** (9 * t)],
  ["sinPi", (t) => sinPi(2 * t - 1), (t) => Math.sin(Math.PI * (2 * t - 1))],
  ["cosPi", (t) => cosPi(2 * t), (t) => Math.cos(2 * Math.PI * t)],
])("%s agrees with the engine's own", (_, portable, native) => {
  const errors = points.map((t) => (portable(t) - native(t)) / Math.max(1, Math.abs(native(t))));
  expect(Math.max(...errors.map(Math.abs))).toBeLessThan(2e-14);
});

test("whole exponents are exact", () => {
  expect([-1022, -1, 0, 52].map(powerOfTwo)).toEqual([2.2250738585072014e-308, 0.5, 1, 1 / Number.EPSILON]); // prettier-ignore
  expect([5e-324, 0.7, 1.4, 1.5, Number.MAX_VALUE].map(octaveOf)).toEqual([-1074, -1, 0, 1, 1024]);
  expect([1e-5, 0, 999.9999999999999, 1000].map(decadeOf)).toEqual([-5, 0, 2, 3]);
});
